package velha

// pairing looks for disjoint pairs of empty cells with a whole pair on every line. A defender
// who answers each cell of a pair with the other then blocks every line.
type pairing[S, L bitboard] struct {
	lines   []S // the cells of each line
	through []L // the lines through each cell
	scratch [maxSide]int
	steps   int // left before giving up
	cells   S   // those of the pairs found
}

const (
	pairedLines  = 64 // the most lines that a pairing is tried on
	lineBits     = 11 // of a line's number
	pairingSteps = 60 // the most pairs that it lays, counting those taken back
)

// covers reports whether it found a pairing. It may miss one, which only costs a search.
func (p *pairing[S, L]) covers(lines L, empty S) bool {
	p.steps, p.cells = pairingSteps, empty
	return size(lines) <= pairedLines && p.cover(lines, empty)
}

// cover pairs the line with the fewest free cells, trying first the pair that covers most
// lines and takes the fewest cells from others.
func (p *pairing[S, L]) cover(open L, free S) bool {
	if none(open) {
		p.cells = without(p.cells, free)
		return true
	}
	var tight L                    // the lines with no cell to spare
	fewest := maxCells << lineBits // free cells, and the line that has them
	for line := range members(open) {
		count := size(both(p.lines[line], free))
		fewest = min(fewest, count<<lineBits|line)
		tight[uint(line)/64%uint(len(tight))] |= uint64(count-3) >> 63 << (line & 63)
	}
	p.steps--
	if fewest>>lineBits < 2 || p.steps < 0 {
		return false
	}
	var best, second int // each a merit and two cells
	cells, count := &p.scratch, 0
	for b := range members(both(p.lines[fewest%(1<<lineBits)], free)) {
		onB := both(open, p.through[b])
		for _, a := range cells[:count] {
			onA := both(open, p.through[a])
			covered := both(onA, onB)
			robbed := without(either(onA, onB), covered)
			merit := 4*pairedLines + 2*size(covered) - size(robbed)
			pair := (merit<<cellBits|a)<<cellBits | b
			if !none(both(robbed, tight)) {
				pair = 0
			}
			best, second = max(best, pair), max(second, min(best, pair))
		}
		cells[count] = b
		count++
	}
	for _, pair := range [2]int{best, second} {
		if pair == 0 {
			continue
		}
		a, b := cellOf(int64(pair>>cellBits)), cellOf(int64(pair))
		covered, used := both(p.through[a], p.through[b]), either(only[S](a), only[S](b))
		if p.cover(without(open, covered), without(free, used)) {
			return true
		}
	}
	return false
}
