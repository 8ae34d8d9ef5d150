package rastros

import "math/bits"

// The solver sees every position from the mover's side, with the board turned so that the
// mover's goal is a1. It drops both goals. Whoever steps beside the opponent's goal loses
// at once, so the three cells around a goal are a porch that only its owner enters.
const myPorch cells = 1<<1 | 1<<8 | 1<<9

// frame is what the solver needs to know of a board's size.
type frame struct {
	corner     int // the opponent's goal
	theirPorch cells
	porches    cells
	opening    int // the smallest region that counts as near the start
	largest    int // 1 on the largest board, and else 0
}

func (g *Game) frame() frame {
	theirs := neighbours[g.goals[1]] & g.board
	return frame{
		corner: g.goals[1], theirPorch: theirs, porches: theirs | myPorch,
		opening: count(g.board) - 14, largest: g.size / maxSize,
	}
}

// turned is a set of cells as the other player sees it.
func (f *frame) turned(set cells) cells { return bits.Reverse64(set) >> ((63 - f.corner) & 63) }

// view returns the free cells but for the goals, and the white piece, as the mover sees them.
func (f *frame) view(p Position) (free cells, white int) {
	free = p.free() &^ only(0) &^ only(f.corner)
	if p.Ply()%2 == 1 {
		return f.turned(free), f.corner - p.white
	}
	return free, p.white
}

// region returns the free cells that can still matter: those in reach, less dead ends.
//
// A dead end is an ordinary cell with one free neighbour and not beside the white piece.
// Whoever steps on that neighbour is answered there and has no move, so both can go.
func (f *frame) region(free cells, white int) cells {
	for {
		free = reachable(white, free)
		deadEnds := f.lonely(free) &^ neighbours[white&63]
		if deadEnds == 0 {
			return f.withoutShutPorches(free, white)
		}
		free &^= spread(deadEnds)
	}
}

// lonely returns the ordinary cells of a set that have at most one neighbour in it.
func (f *frame) lonely(set cells) cells { return set &^ besideTwo(set) &^ f.porches }

// withoutShutPorches drops the porch cells that their owner can never step on: a porch is
// entered from an ordinary cell, or the mover's from the white piece.
func (f *frame) withoutShutPorches(free cells, white int) cells {
	return free &^ (f.porches &^ spread(free&^f.porches) &^ (neighbours[white&63] & myPorch))
}

// besideTwo returns the cells that have at least two neighbours in a set.
func besideTwo(set cells) cells {
	left, right := set<<1&notColumnA, set>>1&notColumnH
	level, levelTwo := left|right, left&right
	row, rowTwo := level|set, levelTwo|level&set
	above, below := row<<8, row>>8
	return levelTwo | rowTwo<<8 | rowTwo>>8 | above&below | level&(above|below)
}

// mirrored reflects a set in the diagonal that joins the goals.
func mirrored(set cells) cells {
	set = swapped(set, 0x00aa00aa00aa00aa, 7)
	set = swapped(set, 0x0000cccc0000cccc, 14)
	return swapped(set, 0x00000000f0f0f0f0, 28)
}

// swapped exchanges some cells of a set with those a number of bits higher.
func swapped(set, lower cells, shift uint) cells {
	moved := (set ^ set>>shift) & lower
	return set ^ (moved | moved<<shift)
}

func mirroredCell(cell int) int { return cellAt(cell>>3, cell&7) }

// leastImage picks one of a position and its mirror image.
func leastImage(set cells, white int) (cells, int) {
	image, imageWhite := mirrored(set), mirroredCell(white)
	if image < set || image == set && imageWhite < white {
		return image, imageWhite
	}
	return set, white
}
