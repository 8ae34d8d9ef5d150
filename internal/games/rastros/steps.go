package rastros

import "tabuleiro/internal/solver"

// child is a position after a step, as the opponent sees it.
type child struct {
	region cells
	slot   solver.Slot
	white  uint8
	// odds that the step wins, as oddsNet scores them. They are 0 if nothing is known.
	odds int32
}

// expand lists the steps whose result is still open, or reports one that is known to win.
func (f *frame) expand(node *child, room *[8]child, dominoes *pairing) (open []child, won bool) {
	// From here on the board is the opponent's, so the mover's porch is "theirs".
	free, from, listed := f.turned(node.region), f.corner-int(node.white), 0
	steps := neighbours[from&63] & free &^ myPorch
	steps &^= f.besideTraps(free) | twins(steps&^f.porches, free)
	// Steps into one connected part share its flood and its lonely cells.
	var part, lonely cells
	for ; steps != 0; steps &= steps - 1 {
		to := lowest(steps)
		if part&only(to) == 0 {
			part = partOf(to, free, neighbours[from&63]&free)
			lonely = f.lonely(part)
		}
		region := part &^ only(to)
		if deadEnds := lonely & region &^ neighbours[to&63]; deadEnds != 0 {
			region = f.region(region&^spread(deadEnds), to)
		} else {
			region = f.withoutShutPorches(region, to)
		}
		if neighbours[to&63]&region&^f.theirPorch == 0 {
			return nil, true
		}
		if region&myPorch == 0 || region&f.theirPorch == 0 {
			if verdict := f.byPairing(region, to, dominoes); verdict == solver.No {
				return nil, true
			} else if verdict == solver.Yes {
				continue
			}
		}
		room[listed&7].region, room[listed&7].white = region, uint8(to)
		listed++
	}
	return room[:listed], false
}

// besideTraps returns the steps after which the opponent, whose board it is, can go to where
// the mover has no move: the step itself was the only way on from there.
func (f *frame) besideTraps(free cells) cells {
	traps := free &^ f.theirPorch &^ besideTwo(free&^myPorch)
	row := traps<<1&notColumnA | traps>>1&notColumnH
	return row | (row|traps)<<8 | (row|traps)>>8
}

// twins returns those of some ordinary steps that have the same free neighbours as a later one
// beside them.
func twins(steps, free cells) cells {
	row, column := free|free<<1&notColumnA|free>>1&notColumnH, free|free<<8|free>>8
	// These are the steps with no free cell among the three on one side.
	left, right := steps&^(column<<1&notColumnA), steps&^(column>>1&notColumnH)
	below, above := steps&^(row<<8), steps&^(row>>8)
	return left&(right>>1)&notColumnH | below&(above>>8) |
		left&below&(right&above>>9)&notColumnH | right&below&(left&above>>7)&notColumnA
}

// partOf returns the connected part of the free cells that a cell is in. They all hang on the
// given roots, so a part that has every root is the whole.
func partOf(cell int, free, roots cells) cells {
	part := neighbours[cell&63]&free | only(cell)
	for part&roots != roots {
		more := spread(part) & free
		if more == part {
			return part
		}
		part = more
	}
	return free
}
