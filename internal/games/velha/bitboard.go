package velha

import "math/bits"

// bitboard is a set of cells in as few words as the board needs. The solver is compiled
// once for each length, so on a board of up to 64 cells a set is one register.
type bitboard interface {
	[1]uint64 | [2]uint64 | [len(cellSet{})]uint64
}

func both[S bitboard](a, b S) S {
	for i := range len(a) {
		a[i] &= b[i]
	}
	return a
}

func either[S bitboard](a, b S) S {
	for i := range len(a) {
		a[i] |= b[i]
	}
	return a
}

func without[S bitboard](a, b S) S {
	for i := range len(a) {
		a[i] &^= b[i]
	}
	return a
}

func none[S bitboard](a S) bool {
	var empty S
	return a == empty
}

func only[S bitboard](cell int) (a S) {
	a[uint(cell)/64%uint(len(a))] = 1 << (cell & 63)
	return a
}

func holds[S bitboard](a S, cell int) bool { return a[uint(cell)/64%uint(len(a))]>>(cell&63)&1 != 0 }

func size[S bitboard](a S) (count int) {
	for i := range len(a) {
		count += bits.OnesCount64(a[i])
	}
	return count
}

// split returns the lowest cell of a set that is not empty, and the others.
func split[S bitboard](a S) (cell int, rest S) {
	i := 0
	for i < len(a)-1 && a[i] == 0 {
		i++
	}
	cell = 64*i + bits.TrailingZeros64(a[i])
	a[i] &= a[i] - 1
	return cell, a
}

func bitboardOf[S bitboard](set cellSet) (a S) {
	for i := range len(a) {
		a[i] = set[i]
	}
	return a
}
