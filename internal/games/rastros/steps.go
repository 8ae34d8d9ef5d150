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
	steps &^= beside(traps(free, myPorch, f.theirPorch)) | twins(steps&^f.porches, free)
	// Steps into one connected part share its flood and its slack.
	var part cells
	var loose slack
	for ; steps != 0; steps &= steps - 1 {
		to := lowest(steps)
		if part&only(to) == 0 {
			part = partOf(to, free, neighbours[from&63]&free)
			loose = f.slackOf(part)
		}
		region := f.reduced(part, loose, to)
		replies := neighbours[to&63] & region &^ f.theirPorch
		if node.odds <= 0 { // or else the mover is likely to lose, and the look to be in vain
			replies &^= beside(traps(region, f.theirPorch, myPorch))
		}
		if replies == 0 {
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

// traps returns the cells that one player can enter and from which the other has at most one way on.
// The other loses by stepping beside one, since that step was the way on.
func traps(free, trappersPorch, othersPorch cells) cells {
	return free &^ othersPorch &^ besideTwo(free&^trappersPorch)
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
