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

// region returns the free cells that can still matter: those in reach, less dead ends and nooks.
func (f *frame) region(free cells, white int) cells {
	part := reachable(white, free) | only(white)
	return f.reduced(part, f.slackOf(part), white)
}

// slack is the cells that a set could do without, wherever the white piece is not in the way.
//
// A dead end is an ordinary cell with one free neighbour and not beside the white piece.
// Whoever steps on that neighbour is answered there and has no move, so both can go.
//
// A nook is two ordinary cells, side by side, whose other neighbours all touch one another.
// Whoever steps on one is answered on the other, and comes out where one step would have led.
type slack struct {
	lonely cells
	// lying has the left cell of each nook in a row, and standing the lower cell of each in a column.
	lying, standing cells
}

func (f *frame) slackOf(set cells) slack {
	ordinary := set &^ f.porches
	level, upright := leftOf(set)|rightOf(set), set<<8|set>>8
	row, column := level|set, upright|set
	// Cells all touch if they lie within two columns and two rows. A pair's neighbours are in four
	// lines across it: before it, beside each of its cells, and beyond it.
	before, beyond, along := rightOf(column), leftOf(leftOf(column)), row|leftOf(row)
	apart := before&(leftOf(upright)|beyond) | upright&beyond | along<<8&(along>>8)
	lying := ordinary & leftOf(ordinary) &^ apart
	before, beyond, along = row<<8, row>>16, column|column>>8
	apart = before&(level>>8|beyond) | level&beyond | leftOf(along)&rightOf(along)
	standing := ordinary & (ordinary >> 8) &^ apart
	return slack{ordinary &^ besideTwo(set), lying, standing}
}

// clearOf returns what can go with the white piece on a cell.
func (loose slack) clearOf(white int) (deadEnds, lying, standing cells) {
	piece := only(white)
	deadEnds = loose.lonely &^ neighbours[white&63] &^ piece
	return deadEnds, loose.lying &^ (piece | piece>>1), loose.standing &^ (piece | piece>>8)
}

// reduced returns the region that is left of a connected part, with its slack, once the white piece is in it.
func (f *frame) reduced(part cells, loose slack, white int) cells {
	for piece := only(white); ; loose = f.slackOf(part) {
		// Nooks go one at a time, since they may overlap.
		switch deadEnds, lying, standing := loose.clearOf(white); {
		case deadEnds|lying|standing == 0:
			return f.withoutShutPorches(part&^piece, white)
		case deadEnds != 0:
			part = reachable(white, part&^spread(deadEnds)) | piece
		case lying != 0:
			part &^= (1 | 1<<1) << lowest(lying)
		default:
			part &^= (1 | 1<<8) << lowest(standing)
		}
	}
}

// withoutShutPorches drops the porch cells that their owner can never step on: a porch is
// entered from an ordinary cell, or the mover's from the white piece.
func (f *frame) withoutShutPorches(free cells, white int) cells {
	return free &^ (f.porches &^ spread(free&^f.porches) &^ (neighbours[white&63] & myPorch))
}

// besideTwo returns the cells that have at least two neighbours in a set.
func besideTwo(set cells) cells {
	left, right := leftOf(set), rightOf(set)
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
