package quarto

import (
	"math"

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

// move is a placing and a gift, with the gift's cost: cost<<8 | piece<<4 | cell.
type move uint32

func (m move) cell() int    { return int(m & 15) }
func (m move) piece() Piece { return Piece(m >> 4 & 15) }

// takeCheapest removes the move of least cost from some.
func takeCheapest(moves []move) (cheapest move, others []move) {
	cheapest = moves[0]
	for i, m := range moves[1:] {
		cheapest, moves[i] = min(cheapest, m), max(cheapest, m)
	}
	return cheapest, moves[:len(moves)-1]
}

// insert adds a number to a sorted list, and returns its new length.
func insert(list *[16]int32, length int, number int32) int {
	at := length
	for ; at > 0 && list[(at-1)&15] > number; at-- {
		list[at&15] = list[(at-1)&15]
	}
	list[at&15] = number
	return length + 1
}
