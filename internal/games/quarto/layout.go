package quarto

import "slices"

// perLine has a byte for each line, in a lane of its own: the straight lines from lane 0, and
// the squares from lane 16. It fills one vector register.
type perLine [32]uint8

const halfLanes = 16

// layout is a game's lines, arranged for the search.
type layout struct {
	lanes []lane
	// through is 0xff for the lines through each cell.
	through [cellCount]perLine
	// vectors is nil where the processor has no vector routines.
	vectors *vectors
}

type lane struct {
	cells  cells
	number uint8
}

func newLayout(lines []cells) *layout {
	l := &layout{}
	for _, line := range lines {
		number := slices.Index(straightLines, line)
		if number < 0 {
			number = halfLanes + slices.Index(squareLines, line)
		}
		l.lanes = append(l.lanes, lane{line, uint8(number)})
		for rest := line; rest != 0; rest &= rest - 1 {
			l.through[lowest(rest)][number] = 0xff
		}
	}
	l.vectors = newVectors(l)
	return l
}
