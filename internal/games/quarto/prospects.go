package quarto

import "math/bits"

const maxLines = 19

// liveLine is a line that the pieces left can still complete.
type liveLine struct {
	empty  cells
	traits uint8 // those that its pieces share, and enough of the pieces left have
	number uint8 // its place in Game.lines
}

// prospects is all that matters of a position in which a piece is to be given. Which piece
// stands where does not, so many boards have the same prospects.
type prospects struct {
	lines [maxLines]liveLine
	count uint8
	left  pieceSet
	empty cells
}

func (g *Game) prospects(b board, left pieceSet) prospects {
	p := prospects{left: left, empty: ^b.taken}
	supply := supplyOf(left)
	for number, line := range g.lines {
		empty := line &^ b.taken
		if traits := b.shared(line) & supply.of(empty); traits != 0 && empty != 0 {
			p.lines[p.count] = liveLine{empty, traits, uint8(number)}
			p.count++
		}
	}
	return p
}

func (p *prospects) live() []liveLine { return p.lines[:p.count] }

// place fills next with the prospects after a safe piece is placed. Supply is that of the
// pieces then left.
func (p *prospects) place(piece Piece, cell cells, supply supply, next *prospects) {
	next.left, next.empty = p.left&^(1<<piece), p.empty&^cell
	count, traits := uint8(0), pieceTraits[piece&15]
	for _, line := range p.live() {
		// No branches here: they would be mispredicted half of the time.
		missed := uint8((uint32(line.empty&cell) - 1) >> 24)
		line.empty &^= cell
		line.traits &= (traits | missed) & supply.of(line.empty)
		next.lines[count] = line
		count += uint8((uint32(line.traits) + 255) >> 8)
	}
	next.count = count
}

// supply has, in byte n, the traits that at least n of some pieces have.
type supply uint64

// traitCounts counts each trait, in a byte of its own, for each half of a pieceSet.
var traitCounts = func() (counts [2][256]uint64) {
	for piece := range Piece(pieceCount) {
		for trait := range traitCount {
			for set := range 256 {
				if piece.Has(trait) && set>>(piece%8)&1 != 0 {
					counts[piece/8][set] += 1 << (8 * trait)
				}
			}
		}
	}
	return counts
}()

func supplyOf(pieces pieceSet) (s supply) {
	const gather = 0x0102040810204080 // brings the low bit of each byte into the top one
	counts := traitCounts[0][uint8(pieces)] + traitCounts[1][pieces>>8]
	for n := uint64(1); n <= Side; n++ {
		enough := (counts + (128-n)*everyByte) >> 7 & everyByte
		s |= supply(enough * gather >> 56 << (8 * n))
	}
	return s
}

// of returns the traits that there are enough pieces of to fill some cells.
func (s supply) of(empty cells) uint8 { return uint8(s >> (8 * bits.OnesCount16(empty) & 63)) }

// spell writes the prospects in three words. The ten lines of the classic game fill two.
func (p *prospects) spell(words *[3]uint64) {
	var all survey
	*words = [3]uint64{}
	for _, line := range p.live() {
		const header = 4 // bytes
		at := line.number + header
		words[at/8] |= uint64(line.traits) << (at % 8 * 8)
		all.traits |= line.traits
		all.cells |= line.empty
	}
	_, left := all.fold(p.left)
	words[0] |= uint64(all.cells) | uint64(left)<<cellCount
}
