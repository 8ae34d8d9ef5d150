package quarto

import "math/bits"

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
