package quarto

import (
	"math"
	"math/bits"

	"tabuleiro/internal/solver"
)

// node is a position in which a piece is to be given, and what the search knows of it.
type node struct {
	// lines has the traits alive on each line: its pieces share them, and enough of those left have them.
	lines perLine
	// gifts has cost<<4 | piece for each safe piece left, and noGift for the others. A piece is cheap if
	// the opponent, wherever it goes, has few replies: that keeps the proof narrow, and often wins. At a
	// cost of 0 it wins for certain.
	gifts [pieceCount]uint16
	// replies counts, by place and safe piece, the pieces that are safe to give once the one is on the other.
	replies [cellCount][pieceCount]uint16
	// staying has the traits that are deadly once any piece is on a cell, and arming those that
	// become so if the piece has them.
	staying, arming [cellCount]uint8

	left   pieceSet
	empty  cells
	places cells    // those worth trying: the cells on no live line are all alike
	safe   pieceSet // of those left
	best   uint16   // the least of gifts
	traits uint8    // alive on some line

	// The rest is kept only in nodes that the table files.
	board    board
	key      [keyWords]uint64
	question solver.Question
}

const noGift = math.MaxUint16

// survey makes n the position as it was before any piece in hand was given.
func (p Position) survey(n *node) {
	l := p.game.layout()
	n.board, n.left, n.empty = p.board, ^p.used|pieceSet(1)<<p.hand, ^p.board.taken
	for _, line := range l.lanes {
		n.lines[line.number] = p.board.shared(line.cells)
	}
	const everyTrait = 0xff // such a piece changes no line
	l.survey(n, n, everyTrait, 0, supplyOf(n.left))
}

// firstTrait has the pieces with the first trait of each attribute.
var firstTrait = [attributeCount]pieceSet{0x5555, 0x3333, 0x0f0f, 0x00ff}

// kinds returns one safe piece of each kind. Pieces are alike when they differ only in
// attributes that no live line cares for.
func (n *node) kinds() pieceSet {
	kinds := n.safe
	for dead := ^(n.traits | n.traits>>1) & 0x55; dead != 0; dead &= dead - 1 {
		attribute := lowest(uint16(dead)) / 2 % attributeCount
		kinds &^= kinds & firstTrait[attribute] << (1 << attribute & 15)
	}
	return kinds
}

// cheapest returns the piece of least cost among some safe ones.
func (n *node) cheapest(pieces pieceSet) Piece {
	best := uint32(noGift)
	for ; pieces != 0; pieces &= pieces - 1 {
		best = min(best, uint32(n.gifts[lowest(pieces)]))
	}
	return Piece(best & 15)
}

// placings are up to eight cells in the order to try them.
type placings struct {
	order uint64 // a bit for each: 8*replies + its byte in cells
	cells uint64
}

// placings puts first the place that leaves the fewest replies. It leaves out those with none, which lose.
func (n *node) placings(piece Piece) placings {
	var order, cells uint64
	for at, places := uint16(0), n.places; places != 0; at, places = at+1, places&(places-1) {
		cell := lowest(places)
		order |= 1 << ((8*n.replies[cell][piece&15] + at) & 63)
		cells |= uint64(cell) << (8 * at & 63)
	}
	return placings{order &^ 0xff, cells}
}

func (p placings) any() bool        { return p.order != 0 }
func (p placings) first() int       { return int(p.cells >> (bits.TrailingZeros64(p.order) % 8 * 8) & 15) }
func (p placings) others() placings { return placings{p.order & (p.order - 1), p.cells} }

// insert adds a number to a sorted list, and returns its new length.
func insert(list *[16]int32, length int, number int32) int {
	at := length
	for ; at > 0 && list[(at-1)&15] > number; at-- {
		list[at&15] = list[(at-1)&15]
	}
	list[at&15] = number
	return length + 1
}
