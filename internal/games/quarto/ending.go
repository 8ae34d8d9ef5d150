package quarto

import (
	"encoding/binary"
	"math/bits"
)

// endingLeft is the number of pieces left at which the search hands over to an ending.
const endingLeft = 6

// An ending forgets where its cells are. It numbers them from 0 and keeps a byte for each
// set of them: the traits alive on the lines that lack exactly those cells. Three cells
// fit in a word:
//
//	byte   7    6    5    4   3    2   1   0
//	cells  012  12   02   2   01   1   0   -
//
// and each further cell doubles the words. Placing a piece on the last cell folds the upper
// half onto the lower: what lacked that cell keeps only the piece's traits.
//
// Pieces are their traits, a byte each, in one word. Each function proves whether the
// player about to give can force a win, or else at least a draw.
type ending [8]uint64

const everyByte = 0x0101010101010101

// traitsOf lists the traits of up to eight pieces, a byte each.
func traitsOf(pieces pieceSet) (traits uint64) {
	for ; pieces != 0; pieces &= pieces - 1 {
		traits = traits<<8 | uint64(pieceTraits[lowest(pieces)])
	}
	return traits
}

// portableEnding solves the ending that follows when a piece with some traits is put on a cell.
func (l *layout) portableEnding(from *node, traits uint8, cell int, pieces uint64, win bool) bool {
	var sets [4]uint64 // for each line, a byte with the set that it lacks
	for empty := from.empty &^ (1 << cell); empty != 0; empty &= empty - 1 {
		through := &l.through[lowest(empty)]
		for i := range sets {
			sets[i] = sets[i]<<1 | binary.LittleEndian.Uint64(through[8*i:])&everyByte
		}
	}
	var e ending
	for _, line := range l.lanes {
		at := line.number % 32
		set, alive := sets[at/8]>>(at%8*8), from.lines[at]&(traits|^l.through[cell&15][at])
		e[set/8%8] |= uint64(alive) << (set % 8 * 8)
	}
	return e.withSix(pieces, win)
}

// withoutCell marks the bytes whose set lacks cell 0, 1 or 2.
var withoutCell = [3]uint64{0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff}

// exchange swaps the roles of a cell and of the last one, which tells low from high.
func exchange(low, high uint64, cell int) (uint64, uint64) {
	shift := 8 << (cell & 3) & 63
	moved := (low>>shift ^ high) & withoutCell[cell]
	return low ^ moved<<shift, high ^ moved
}

// deadlyIn gathers the traits of the lines that lack just one of the first three cells.
func deadlyIn(word uint64) uint64 { return word>>8 | word>>16 | word>>32 }

func (e *ending) withSix(pieces uint64, win bool) bool {
	var last [6]ending // with each cell as the last
	for cell := range 3 {
		for i := range 4 {
			last[cell][i], last[cell][i+4] = exchange(e[i], e[i+4], cell)
		}
	}
	last[3] = ending{e[0], e[4], e[2], e[6], e[1], e[5], e[3], e[7]}
	last[4] = ending{e[0], e[1], e[4], e[5], e[2], e[3], e[6], e[7]}
	last[5] = *e
	var o outlook
	for cell := range last {
		w := &last[cell]
		o.add(cell, deadlyIn(w[0])|w[1]|w[2], deadlyIn(w[4])|w[5]|w[6])
	}
	var g gifts
	g.rank(o, (deadlyIn(e[0])|e[1]|e[2]|e[4])&0xff, pieces, 6)
	for ; g.order != 0; g.order >>= 8 {
		gift := &g.list[g.order&7-1]
		traits, order := gift.piece*everyByte, fewestFirst(gift.counts, 6)
		for ; order != 0; order &= order - 1 {
			w := &last[bits.TrailingZeros64(order)%8]
			if withFive(w[0]|w[4]&traits, w[1]|w[5]&traits, w[2]|w[6]&traits, w[3]|w[7]&traits, gift.others, !win) {
				break
			}
		}
		if order == 0 {
			return true
		}
	}
	return false
}

func withFive(a, b, c, d, pieces uint64, win bool) bool {
	last := [5][4]uint64{3: {a, c, b, d}, 4: {a, b, c, d}}
	for cell := range 3 {
		last[cell][0], last[cell][2] = exchange(a, c, cell)
		last[cell][1], last[cell][3] = exchange(b, d, cell)
	}
	var o outlook
	for cell := range last {
		w := &last[cell]
		o.add(cell, deadlyIn(w[0])|w[1], deadlyIn(w[2])|w[3])
	}
	var g gifts
	g.rank(o, (deadlyIn(a)|b|c)&0xff, pieces, 5)
	for ; g.order != 0; g.order >>= 8 {
		gift := &g.list[g.order&7-1]
		traits, order := gift.piece*everyByte, fewestFirst(gift.counts, 5)
		for ; order != 0; order &= order - 1 {
			w := &last[bits.TrailingZeros64(order)%8]
			if withFour(w[0]|w[2]&traits, w[1]|w[3]&traits, gift.others, !win) {
				break
			}
		}
		if order == 0 {
			return true
		}
	}
	return false
}

func withFour(low, high, pieces uint64, win bool) bool {
	deadly := (deadlyIn(low) | high) & 0xff
	low0, high0 := exchange(low, high, 0)
	low1, high1 := exchange(low, high, 1)
	low2, high2 := exchange(low, high, 2)
	for range 4 {
		piece, rest := pieces&0xff, pieces>>8
		pieces = rest | piece<<24
		traits := piece * everyByte
		if piece&deadly == 0 &&
			!withThree(low|high&traits, rest, !win) && !withThree(low0|high0&traits, rest, !win) &&
			!withThree(low1|high1&traits, rest, !win) && !withThree(low2|high2&traits, rest, !win) {
			return true
		}
	}
	return false
}

// withThree looks at all the placings of a piece at once. Bytes 0 to 2 stand for the cell
// that it goes on, and bytes 4 to 6 for the same with the other two pieces swapped.
func withThree(word, pieces uint64, win bool) bool {
	const (
		three   = 0xffffff
		twice   = 1 | 1<<32
		allSix  = 0x808080 * twice
		inThree = 0x010101
	)
	deadly := deadlyIn(word) & 0xff
	if nonZero(deadly*inThree&pieces) == 0x808080 {
		return false
	}
	singles := word>>8&0xffff | word>>16&0xff0000                // 0, 1, 2
	pairs := word>>24&0xff | word>>40&0xff00 | word>>24&0xff0000 // 01, 12, 02
	singles, pairs = singles|singles<<24, pairs|pairs<<24
	// The two cells that stay empty are x and y, and c is the one filled.
	x, y := singles>>8&three*twice, singles>>16&three*twice
	cx, xy, cy := pairs&three*twice, pairs>>8&three*twice, pairs>>16&three*twice
	cxy := word >> 56 * inThree * twice
	for range 3 {
		piece, rest := pieces&0xff, pieces>>8
		pieces = rest | piece<<16
		if piece&deadly != 0 {
			continue
		}
		traits := piece * everyByte
		second := (rest&0xff | rest>>8<<32) * inThree
		third := bits.RotateLeft64(second, 32)
		onX, onY := x|cx&traits, y|cy&traits
		unsafe := nonZero((onX | onY) & second)
		if win {
			if unsafe == allSix {
				return true
			}
			continue
		}
		// The opponent wins by giving a safe second piece, if the third then wins on either cell.
		onBoth := (xy | cxy&traits) & second
		if nonZero((onX|onBoth)&third)&nonZero((onY|onBoth)&third)&^unsafe == 0 {
			return true
		}
	}
	return false
}

// nonZero sets the top bit of each byte that is not zero, and clears the rest.
func nonZero(word uint64) uint64 {
	const low = 0x7f * everyByte
	return (word&low + low | word) &^ low
}
