package velha

// lineWeight is what a line weighs. Each cell that it lacks halves that.
func lineWeight(lacking int) int32 { return 1 << maxSide >> (lacking & 31) }

// side is one player's prospects: the lines that the other has not entered, and what they weigh.
// S is a set of cells, and L a set of lines.
type side[S, L bitboard] struct {
	tally[S, L]
	weights []int32 // of each cell, the sum of its lines
}

type tally[S, L bitboard] struct {
	live L
	// threats and pairs are the live lines that lack one cell and two.
	threats, pairs L
	// cells are those of the live lines, marked or not, and empty the ones among them that are not.
	cells, empty S
	// thinned are the cells that have lost a line since the last search for twins.
	thinned   S
	potential int32 // the weight of all the lines
}

// take returns a side from the top of the stack, with nothing set.
func (s *prover[S, L]) take() *side[S, L] {
	if s.taken == len(s.sides) {
		s.growSides()
	}
	s.taken++
	return s.sides[s.taken-1]
}

func (s *prover[S, L]) growSides() {
	cells := s.game.cells()
	sides, weights := make([]side[S, L], len(s.sides)+16), make([]int32, (len(s.sides)+16)*cells)
	for i := range sides {
		sides[i].weights = weights[i*cells:][:cells]
		s.sides = append(s.sides, &sides[i])
	}
}

// clone copies a side onto the stack.
func (s *prover[S, L]) clone(from *side[S, L]) *side[S, L] {
	to := s.take()
	to.tally = from.tally
	copy(to.weights, from.weights)
	return to
}

// start returns a player's side on the empty board.
func (s *prover[S, L]) start() *side[S, L] {
	b := s.take()
	b.tally = tally[S, L]{}
	clear(b.weights)
	for line, cells := range s.game.lines {
		b.live, b.cells = either(b.live, only[L](line)), either(b.cells, s.lines[line])
		b.potential += lineWeight(len(cells))
		for _, cell := range cells {
			b.weights[cell] += lineWeight(len(cells))
		}
	}
	b.empty, b.thinned = b.cells, b.cells
	return b
}

// lacking returns the empty cells of a live line.
func (s *prover[S, L]) lacking(b *side[S, L], line int) S { return both(s.lines[line], b.empty) }

// mark gives the player a cell that completes no line.
func (s *prover[S, L]) mark(b *side[S, L], cell int) {
	b.empty = without(b.empty, only[S](cell))
	touched := both(b.live, s.through[cell])
	if none(touched) {
		return
	}
	b.threats, b.pairs = either(b.threats, both(b.pairs, touched)), without(b.pairs, touched)
	var needless L
	for line := range members(touched) {
		lacking := both(s.lines[line], b.empty)
		count := size(lacking)
		gain, weights := lineWeight(count+1), b.weights
		b.potential += gain
		for _, on := range s.game.lines[line] {
			weights[on] += gain
		}
		if count == 2 {
			b.pairs = either(b.pairs, only[L](line))
		}
		// A line that lacks all these cells, and perhaps more, is never completed before this one.
		needless = either(needless, both(s.through[lowest(lacking)], s.through[highest(lacking)]))
	}
	s.drop(b, without(needless, touched))
}

// block gives a cell to the opponent.
func (s *prover[S, L]) block(b *side[S, L], cell int) { s.drop(b, s.through[cell]) }

// drop removes some lines, and the cells that were on no other.
func (s *prover[S, L]) drop(b *side[S, L], lines L) {
	if lines = both(lines, b.live); none(lines) {
		return
	}
	b.live, b.threats, b.pairs = without(b.live, lines), without(b.threats, lines), without(b.pairs, lines)
	var dead S
	for line := range members(lines) {
		loss, weights := lineWeight(size(both(s.lines[line], b.empty))), b.weights
		b.potential, b.thinned = b.potential-loss, either(b.thinned, s.lines[line])
		for _, on := range s.game.lines[line] {
			weights[on] -= loss
			// With no branch, which would often be mispredicted.
			dead[uint(on)/64%uint(len(dead))] |= uint64(uint32(weights[on]-1)>>31) << (on & 63)
		}
	}
	b.cells, b.empty = without(b.cells, dead), without(b.empty, dead)
}

// emptyOn returns the empty cells of some live lines.
func (s *prover[S, L]) emptyOn(b *side[S, L], lines L) (cells S) {
	for line := range members(lines) {
		cells = either(cells, s.lines[line])
	}
	return both(cells, b.empty)
}
