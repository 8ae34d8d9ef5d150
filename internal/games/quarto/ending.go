package quarto

import (
	"encoding/binary"
	"math/bits"
)

const (
	// An ending takes over from the search where so many pieces are left, besides the one in hand.
	mostInEnding  = 7
	leastInEnding = 5
	// endingNodes is the nodes that an ending counts for.
	endingNodes = 8
)

// An ending forgets where its cells are, and numbers them from 0. Its pieces are their traits, a byte each, in one
// word. Its functions answer the prover's question, whose deadline is last.
type ending struct {
	outlook
	lines [len(perLine{})]lacking
	live  uint8 // how many of the lines are in use
	cells int
}

// lacking is a line: the set of its empty cells, and the traits alive on it.
type lacking struct{ set, traits uint8 }

const everyByte = 0x0101010101010101

// traitsOf lists the traits of up to eight pieces, a byte each.
func traitsOf(pieces pieceSet) (traits uint64) {
	for ; pieces != 0; pieces &= pieces - 1 {
		traits = traits<<8 | uint64(pieceTraits[lowest(pieces)])
	}
	return traits
}

// portableEnding answers for the player given a safe piece with some traits, which leaves the rest.
func (l *layout) portableEnding(n *node, traits uint8, rest pieceSet, last int) bool {
	var sets [4]uint64 // for each line, a byte with the set that it lacks
	for empty := n.empty; empty != 0; empty &= empty - 1 {
		through := &l.through[lowest(empty)]
		for i := range sets {
			sets[i] = sets[i]<<1 | binary.LittleEndian.Uint64(through[8*i:])&everyByte
		}
	}
	e := ending{cells: count(n.empty)}
	for _, line := range l.lanes {
		at := line.number % 32
		e.add(uint8(sets[at/8]>>(at%8*8)), n.lines[at])
	}
	if e.cells > mostInEnding {
		return e.anyMoveGets(traits, traitsOf(rest), last)
	}
	return e.placerGets(traits, traitsOf(rest), last)
}

// add keeps a line if it is alive.
func (e *ending) add(set, traits uint8) {
	alone := &outlooks[set%uint8(len(outlooks))]
	e.stay |= alone.stay * uint64(traits)
	e.arm |= alone.arm * uint64(traits)
	e.lines[e.live%32] = lacking{set, traits}
	e.live += uint8((uint(traits) + 0xff) >> 8)
}

// after is the line once a piece with some traits is on a cell. The cells above that one move down.
func (l lacking) after(piece uint8, cell int) (set, traits uint8) {
	below := uint8(1)<<(cell&7) - 1
	return l.set&below | l.set>>1&^below, l.traits & (piece | (l.set>>(cell&7)&1 - 1))
}

// follow makes an empty ending the one after a piece is put on a cell of another.
func (e *ending) follow(from *ending, piece uint8, cell int) {
	e.cells = from.cells - 1
	for _, line := range from.lines[:from.live] {
		e.add(line.after(piece, cell))
	}
}

// take splits some pieces into the one at an index, and the rest.
func take(pieces uint64, index int) (piece uint8, rest uint64) {
	shift := 8 * index & 63
	below := uint64(1)<<shift - 1
	return uint8(pieces >> shift), pieces&below | pieces>>8&^below
}

// anyMoveGets is placerGets for eight cells, where it pays to price every move first.
func (e *ending) anyMoveGets(piece uint8, pieces uint64, last int) bool {
	var children [mostInEnding + 1]ending
	moves := make([]move, 0, len(children)*mostInEnding)
	for cell := range children {
		next := &children[cell]
		next.follow(e, piece, cell)
		for safe := safeAmong(pieces, next.deadly()); safe != 0; safe &= safe - 1 {
			index := firstByte(safe)
			moves = append(moves, move(costOf(next.replies(take(pieces, index)))<<8|index<<4|cell))
		}
	}
	for len(moves) > 0 {
		var m move
		m, moves = takeCheapest(moves)
		gift, rest := take(pieces, int(m.piece()))
		if !children[m.cell()].placerGets(gift, rest, last) {
			return true
		}
	}
	return false
}

// placerGets answers for the player given a safe piece, with seven cells or six.
func (e *ending) placerGets(piece uint8, pieces uint64, last int) bool {
	for order := fewestFirst(e.replies(piece, pieces), e.cells); order != 0; order &= order - 1 {
		if e.cells-1 == last || e.giverGets(piece, bits.TrailingZeros64(order)%8, pieces, last) {
			return true
		}
	}
	return false
}

// giverGets answers for the player who has put a piece on a cell. This late, the order of the gifts hardly matters.
func (e *ending) giverGets(piece uint8, cell int, pieces uint64, last int) bool {
	if e.cells-1 == leastInEnding {
		var table [4]uint64
		for _, line := range e.lines[:e.live] {
			set, traits := line.after(piece, cell)
			table[set/8%4] |= uint64(traits) << (set % 8 * 8)
		}
		return withFive(table[0], table[1], table[2], table[3], pieces, last)
	}
	var next ending
	next.follow(e, piece, cell)
	for safe := safeAmong(pieces, next.deadly()); safe != 0; safe &= safe - 1 {
		gift, rest := take(pieces, firstByte(safe))
		if !next.placerGets(gift, rest, last) {
			return true
		}
	}
	return false
}

func firstByte(word uint64) int { return bits.TrailingZeros64(word) / 8 }
