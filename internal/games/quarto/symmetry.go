package quarto

import (
	"slices"
	"sync"
)

// symmetry is a way to move the cells that keeps every line a line. It holds the image of
// each half of a set.
type symmetry [2][256]cells

func (s *symmetry) of(set cells) cells { return s[0][uint8(set)] | s[1][set>>8] }

// symmetriesOf finds the 32 symmetries of the ten lines, or the 8 that also keep the
// squares. Each reorders the rows and the columns, and may swap rows for columns.
func symmetriesOf(lines []cells) func() []symmetry {
	return sync.OnceValue(func() (found []symmetry) {
		// These orders keep opposite rows opposite, as the diagonals need.
		orders := [][Side]int{
			{0, 1, 2, 3}, {3, 2, 1, 0}, {0, 2, 1, 3}, {3, 1, 2, 0},
			{1, 0, 3, 2}, {2, 3, 0, 1}, {1, 3, 0, 2}, {2, 0, 3, 1},
		}
		for choice := range 2 * len(orders) * len(orders) {
			rows, columns := orders[choice/2%len(orders)], orders[choice/2/len(orders)]
			var s symmetry
			for cell := range cellCount {
				row, column := rows[cell/Side], columns[cell%Side]
				if choice%2 == 1 {
					row, column = column, row
				}
				half, bit := &s[cell/8], 1<<(cell%8)
				for set := range bit {
					half[bit+set] = half[set] | 1<<(row*Side+column)
				}
			}
			if !slices.ContainsFunc(lines, func(line cells) bool { return !slices.Contains(lines, s.of(line)) }) {
				found = append(found, s)
			}
		}
		return found
	})
}

// leastImage returns the same taken cells and planes for all the boards that differ only by
// a symmetry, by the order of the attributes, and by which trait of each comes first. If a
// piece is in hand, it becomes piece 0.
func leastImage(b board, hand Piece, symmetries []symmetry) (taken cells, planes uint64) {
	taken = ^cells(0)
	planes = ^uint64(0)
	for i := range symmetries {
		s := &symmetries[i]
		image := s.of(b.taken)
		if image > taken {
			continue
		}
		var moved [attributeCount]cells
		for attribute, plane := range &b.planes {
			plane = s.of(plane)
			if hand == noPiece {
				plane = min(plane, plane^image)
			} else if hand>>attribute&1 != 0 {
				plane ^= image
			}
			moved[attribute] = plane
		}
		if sorted := packSorted(moved); image < taken || sorted < planes {
			taken, planes = image, sorted
		}
	}
	return taken, planes
}

func packSorted(planes [attributeCount]cells) uint64 {
	a, b := min(planes[0], planes[1]), max(planes[0], planes[1])
	c, d := min(planes[2], planes[3]), max(planes[2], planes[3])
	a, c = min(a, c), max(a, c)
	b, d = min(b, d), max(b, d)
	return uint64(a)<<48 | uint64(min(b, c))<<32 | uint64(max(b, c))<<16 | uint64(d)
}
