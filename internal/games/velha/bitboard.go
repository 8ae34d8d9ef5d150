package velha

import (
	"iter"
	"math/bits"
)

// bitboard is a set of cells, or of lines, in as few words as the board needs. The solver is
// compiled once for each pair of lengths, so on a small board a set is one register.
//
// Each loop's condition has len(a) > 1, so that the compiler drops the loop for a set of one word.
type bitboard interface {
	[1]uint64 | [2]uint64 | ~[len(cellSet{})]uint64 | [10]uint64 | [(maxLines + 63) / 64]uint64
}

func both[S bitboard](a, b S) S {
	a[0] &= b[0]
	for i := 1; len(a) > 1 && i < len(a); i++ {
		a[i] &= b[i]
	}
	return a
}

func either[S bitboard](a, b S) S {
	a[0] |= b[0]
	for i := 1; len(a) > 1 && i < len(a); i++ {
		a[i] |= b[i]
	}
	return a
}

func without[S bitboard](a, b S) S {
	a[0] &^= b[0]
	for i := 1; len(a) > 1 && i < len(a); i++ {
		a[i] &^= b[i]
	}
	return a
}

func none[S bitboard](a S) bool {
	var empty S
	return a == empty
}

func only[S bitboard](member int) (a S) {
	a[uint(member)/64%uint(len(a))] = 1 << (member & 63)
	return a
}

func holds[S bitboard](a S, member int) bool {
	return a[uint(member)/64%uint(len(a))]>>(member&63)&1 != 0
}

func size[S bitboard](a S) int {
	count := bits.OnesCount64(a[0])
	for i := 1; len(a) > 1 && i < len(a); i++ {
		count += bits.OnesCount64(a[i])
	}
	return count
}

// lowest returns the first member of a set that is not empty.
func lowest[S bitboard](a S) int {
	i := 0
	for len(a) > 1 && a[i] == 0 {
		i++
	}
	return 64*i + bits.TrailingZeros64(a[i])
}

// highest returns the last member of a set that is not empty.
func highest[S bitboard](a S) int {
	i := len(a) - 1
	for len(a) > 1 && a[i] == 0 {
		i--
	}
	return 64*i + bits.Len64(a[i]) - 1
}

// members goes through a set in order.
func members[S bitboard](a S) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; ; i++ {
			for word := a[i]; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
			if len(a) == 1 || i == len(a)-1 {
				return
			}
		}
	}
}

func bitboardOf[S bitboard](list []int) (a S) {
	for _, member := range list {
		a = either(a, only[S](member))
	}
	return a
}
