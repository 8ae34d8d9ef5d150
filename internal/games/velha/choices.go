package velha

// A choice is a number that sorts by the cell's merit, then by its nearness to the centre.
const (
	centreBits = 6
	cellBits   = 9
)

// rank is the part of a choice that depends on the cell alone.
func (g *Game) rank(cell int) int64 {
	across, down := 2*(cell%g.columns)-(g.columns-1), 2*(cell/g.columns)-(g.rows-1)
	return int64((2*maxSide-max(across, -across)-max(down, -down))<<cellBits | cell)
}

func cellOf(choice int64) int { return int(choice & (1<<cellBits - 1)) }

// undominated drops each cell whose live lines all go through another. Of twins, the last is kept.
func (s *prover[S, L]) undominated(cells S, live L) S {
	for cell := range members(cells) {
		// Lines are numbered by direction and then along it, so all share what the first and the last share.
		others, lines := without(cells, only[S](cell)), both(live, s.through[cell])
		if !none(both(others, both(s.lines[lowest(lines)], s.lines[highest(lines)]))) {
			cells = others
		}
	}
	return cells
}

// list puts some cells on the stack as choices, in no order.
func (s *prover[S, L]) list(cells S, merits []int32) []int64 {
	from, choices := len(s.choices), s.choices
	for cell := range members(cells) {
		choices = append(choices, int64(merits[cell])<<(centreBits+cellBits)|s.ranks[cell])
	}
	s.choices = choices
	return choices[from:]
}

// pick returns the cell of the nth best choice, once those before it have been picked. Most
// nodes need only a few, so this beats a sort.
func pick(choices []int64, n int) int {
	best := choices[n]
	for i := n + 1; i < len(choices); i++ {
		best, choices[i] = max(best, choices[i]), min(best, choices[i])
	}
	choices[n] = best
	return cellOf(best)
}
