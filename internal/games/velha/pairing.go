package velha

import "math/bits"

// pairing looks for disjoint pairs of empty cells with a whole pair on every line. A defender
// who answers each cell of a pair with the other then blocks every line.
type pairing[S bitboard] struct {
	lacking [pairedLines]S   // the empty cells of each line
	through [maxCells]uint64 // a bit for each line through a cell
	steps   int              // left before giving up
	cells   S                // those of the pairs found
}

const (
	pairedLines  = 64 // the most lines that a pairing is tried on
	pairingSteps = 60 // the most pairs that it lays, counting those taken back
)

// covers reports whether it found a pairing. It may miss one, which only costs a search.
func (p *pairing[S]) covers(lines []S, empty S) bool {
	if len(lines) > pairedLines {
		return false
	}
	for rest := empty; !none(rest); {
		var cell int
		cell, rest = split(rest)
		p.through[cell] = 0
	}
	for i, line := range lines {
		p.lacking[i] = both(line, empty)
		for rest := p.lacking[i]; !none(rest); {
			var cell int
			cell, rest = split(rest)
			p.through[cell] |= 1 << i
		}
	}
	p.steps, p.cells = pairingSteps, empty
	return p.cover(1<<len(lines)-1, empty)
}

// cover pairs the line with the fewest free cells, trying first the pair that covers most
// lines and takes the fewest cells from others.
func (p *pairing[S]) cover(open uint64, free S) bool {
	if open == 0 {
		p.cells = without(p.cells, free)
		return true
	}
	var tightest S
	var tight uint64 // the lines with no cell to spare
	fewest := maxCells
	for rest := open; rest != 0; rest &= rest - 1 {
		cells := both(p.lacking[bits.TrailingZeros64(rest)%pairedLines], free)
		count := size(cells)
		if count < fewest {
			fewest, tightest = count, cells
		}
		if count == 2 {
			tight |= rest & -rest
		}
	}
	if p.steps--; fewest < 2 || p.steps < 0 {
		return false
	}
	var best, second int // each a merit and two cells
	for firsts := tightest; !none(firsts); {
		var a int
		a, firsts = split(firsts)
		for seconds := firsts; !none(seconds); {
			var b int
			b, seconds = split(seconds)
			covered, robbed := p.through[a]&p.through[b]&open, (p.through[a]^p.through[b])&open
			if robbed&tight == 0 {
				merit := 4*pairedLines + 2*bits.OnesCount64(covered) - bits.OnesCount64(robbed)
				pair := (merit<<cellBits|a)<<cellBits | b
				best, second = max(best, pair), max(second, min(best, pair))
			}
		}
	}
	for _, pair := range [2]int{best, second} {
		a, b := cellOf(int64(pair>>cellBits)), cellOf(int64(pair))
		if pair != 0 && p.cover(open&^(p.through[a]&p.through[b]), without(free, either(only[S](a), only[S](b)))) {
			return true
		}
	}
	return false
}
