package velha

// urge is what a line weighs, by the cells it lacks: each halves it.
func urge(lacking int) int64 { return 1 << maxSide >> (lacking & 31) }

// weigh adds the lines to the weight of their empty cells, and narrows the cells in common.
// The cells seen so far go in and come out.
func (s *prover[S]) weigh(lines []S, empty, seen S, scale int64) S {
	for _, line := range lines {
		lacking := both(line, empty)
		weight := scale * urge(size(lacking))
		for fresh := without(lacking, seen); !none(fresh); {
			var cell int
			cell, fresh = split(fresh)
			s.weights[cell], s.common[cell] = 0, lacking
		}
		seen = either(seen, lacking)
		for rest := lacking; !none(rest); {
			var cell int
			cell, rest = split(rest)
			s.weights[cell] += weight
			s.common[cell] = both(s.common[cell], lacking)
		}
	}
	return seen
}

// A choice is a number that sorts by the cell's weight, then by its nearness to the centre.
const (
	centreBits = 6
	cellBits   = 9
)

// rank is the part of a choice that depends on the cell alone.
func (g *Game) rank(cell int) int64 {
	across, down := 2*(cell%g.columns)-(g.columns-1), 2*(cell/g.columns)-(g.rows-1)
	return int64((2*maxSide-max(across, -across)-max(down, -down))<<cellBits | cell)
}

// choose lists, on the stack and heaviest first, the weighed cells that no other dominates.
// A cell is dominated by one that is on all its lines; of twins, the last is kept.
func (s *prover[S]) choose(cells S) []int64 {
	from := len(s.choices)
	for rest := cells; !none(rest); {
		var cell int
		cell, rest = split(rest)
		if cells = without(cells, only[S](cell)); !none(both(s.common[cell], cells)) {
			continue
		}
		cells = either(cells, only[S](cell))
		choice, at := s.weights[cell]<<(centreBits+cellBits)|s.ranks[cell], len(s.choices)
		for s.choices = append(s.choices, 0); at > from && s.choices[at-1] < choice; at-- {
			s.choices[at] = s.choices[at-1]
		}
		s.choices[at] = choice
	}
	return s.choices[from:]
}

func cellOf(choice int64) int { return int(choice & (1<<cellBits - 1)) }
