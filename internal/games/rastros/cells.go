package rastros

import (
	"math/bits"

	"tabuleiro/internal/game"
)

// A set of cells has one bit for each, in the same place on every size of board:
//
//	8 | 56 57 58 59 60 61 62 63
//	  | ..
//	2 |  8  9 10 11 12 13 14 15
//	1 |  0  1  2  3  4  5  6  7
//	     a  b  c  d  e  f  g  h
type cells = uint64

const (
	notColumnA cells = 0xfefefefefefefefe
	notColumnH cells = 0x7f7f7f7f7f7f7f7f
)

var cellNames = game.CellNames(maxSize, maxSize)

func cellAt(column, row int) int { return row*maxSize + column }

func only(cell int) cells { return 1 << (cell & 63) }

// leftOf and rightOf move a set by one column.
func leftOf(set cells) cells  { return set >> 1 & notColumnH }
func rightOf(set cells) cells { return set << 1 & notColumnA }

// beside returns the cells that have a neighbour in a set.
func beside(set cells) cells {
	level := leftOf(set) | rightOf(set)
	return level | (level|set)<<8 | (level|set)>>8
}

// spread returns the cells of a set together with their neighbours.
func spread(set cells) cells {
	set |= set<<1&notColumnA | set>>1&notColumnH
	return set | set<<8 | set>>8
}

// neighbours holds the cells around each cell.
var neighbours = func() (around [64]cells) {
	for cell := range around {
		around[cell] = spread(only(cell)) &^ only(cell)
	}
	return around
}()

// reachable returns the free cells that some path from a cell leads to.
func reachable(from int, free cells) cells {
	found := neighbours[from&63] & free
	for {
		more := spread(found) & free
		if more == found {
			return found
		}
		found = more
	}
}

func lowest(set cells) int { return bits.TrailingZeros64(set) }
func count(set cells) int  { return bits.OnesCount64(set) }
