package quarto

import "math/bits"

// With five pieces left, an ending becomes a table with a byte for each set of cells: the traits alive on the lines
// that lack exactly those cells. Three cells fit in a word:
//
//	byte   7    6    5    4   3    2   1   0
//	cells  012  12   02   2   01   1   0   -
//
// and each further cell doubles the words. Placing a piece on the last cell folds the upper
// half onto the lower: what lacked that cell keeps only the piece's traits.

// fold puts a piece, whose traits are in every byte, on cell 0, 1 or 2 of a word. High is the word of the same
// sets with the last cell, which takes the filled one's number.
func fold(low, high, traits uint64, cell int) uint64 {
	shift := 8 << cell
	without := ^uint64(0) / (1<<shift + 1) // the bytes whose set lacks the cell
	return (low|low>>shift&traits)&without | (high<<shift|high&traits)&^without
}

// deadlyIn gathers the traits of the lines that lack just one of the first three cells.
func deadlyIn(word uint64) uint64 { return word>>8 | word>>16 | word>>32 }

// withFive and those that follow answer for the player about to give one of so many pieces.
func withFive(a, b, c, d, pieces uint64, last int) bool {
	for safe := safeAmong(pieces, deadlyIn(a)|b|c); safe != 0; safe &= safe - 1 {
		piece, rest := take(pieces, firstByte(safe))
		traits := uint64(piece) * everyByte
		if !withFour(a|c&traits, b|d&traits, rest, last) &&
			!withFour(a|b&traits, c|d&traits, rest, last) &&
			!withFour(fold(a, c, traits, 0), fold(b, d, traits, 0), rest, last) &&
			!withFour(fold(a, c, traits, 1), fold(b, d, traits, 1), rest, last) &&
			!withFour(fold(a, c, traits, 2), fold(b, d, traits, 2), rest, last) {
			return true
		}
	}
	return false
}

func withFour(low, high, pieces uint64, last int) bool {
	safe := safeAmong(pieces, deadlyIn(low)|high)
	if last == 4 {
		return safe != 0
	}
	for ; safe != 0; safe &= safe - 1 {
		piece, rest := take(pieces, firstByte(safe))
		traits := uint64(piece) * everyByte
		if !withThree(low|high&traits, rest, last) &&
			!withThree(fold(low, high, traits, 0), rest, last) &&
			!withThree(fold(low, high, traits, 1), rest, last) &&
			!withThree(fold(low, high, traits, 2), rest, last) {
			return true
		}
	}
	return false
}

// withThree looks at all the placings of a piece at once. Bytes 0 to 2 stand for the cell
// that it goes on, and bytes 4 to 6 for the same with the other two pieces swapped.
func withThree(word, pieces uint64, last int) bool {
	const (
		three   = 0xffffff
		twice   = 1 | 1<<32
		allSix  = 0x808080 * twice
		inThree = 0x010101
	)
	safe := nonZero(deadlyIn(word)&0xff*inThree&pieces) ^ 0x808080
	if safe == 0 || last == 3 {
		return safe != 0
	}
	singles := word>>8&0xffff | word>>16&0xff0000                // 0, 1, 2
	pairs := word>>24&0xff | word>>40&0xff00 | word>>24&0xff0000 // 01, 12, 02
	singles, pairs = singles|singles<<24, pairs|pairs<<24
	// The two cells that stay empty are x and y, and c is the one filled.
	x, y := singles>>8&three*twice, singles>>16&three*twice
	cx, xy, cy := pairs&three*twice, pairs>>8&three*twice, pairs>>16&three*twice
	cxy := word >> 56 * inThree * twice
	for pieces |= pieces << 24; safe != 0; safe &= safe - 1 {
		turned := pieces >> (bits.TrailingZeros64(safe) & 24)
		traits := turned & 0xff * everyByte
		second := (turned>>8&0xff | turned>>16&0xff<<32) * inThree
		third := bits.RotateLeft64(second, 32)
		onX, onY := x|cx&traits, y|cy&traits
		unsafe := nonZero((onX | onY) & second)
		if last == 2 {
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

// safeAmong sets the top bit of each byte of some pieces that has none of the traits in the low byte of deadly.
func safeAmong(pieces, deadly uint64) uint64 {
	return nonZero(pieces) &^ nonZero(deadly&0xff*everyByte&pieces)
}

// nonZero sets the top bit of each byte that is not zero, and clears the rest.
func nonZero(word uint64) uint64 {
	const low = 0x7f * everyByte
	return (word&low + low | word) &^ low
}
