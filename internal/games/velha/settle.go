package velha

import "tabuleiro/internal/solver"

// settle simplifies Maker's side with Maker to move, and says whether Breaker holds if that is
// plain or the table has it.
func (s *prover[S, L]) settle(b *side[S, L]) solver.Verdict {
	if !s.worker.Visit() {
		return solver.No
	}
	for {
		if _, forks := s.forcingRun(b, &s.nobody, 1); forks || !none(b.threats) {
			return solver.No
		}
		// Erdős and Selfridge: Breaker holds if the lines weigh less than one after any move.
		if b.potential < lineWeight(0) && b.potential+b.heaviest() < lineWeight(0) {
			return solver.Yes
		}
		if blocked := s.twinned(b); !none(blocked) {
			s.drop(b, blocked)
			continue
		}
		pair, useless := s.freeThreat(b)
		if none(pair) {
			break
		}
		s.block(b, useless)
		s.mark(b, lowest(without(pair, only[S](useless))))
	}
	var e entry[S]
	e.file(b.cells, b.empty, makerMoves)
	return s.find(&e)
}

// heaviest returns the greatest weight of an empty cell.
func (b *side[S, L]) heaviest() (weight int32) {
	for cell := range members(b.empty) {
		weight = max(weight, b.weights[cell])
	}
	return weight
}

// twinned returns the lines of two empty cells that lie on exactly the same ones. Breaker
// answers one twin with the other, which blocks them.
func (s *prover[S, L]) twinned(b *side[S, L]) (blocked L) {
	for cell := range members(both(b.thinned, b.empty)) {
		b.thinned = without(b.thinned, only[S](cell))
		lines := both(b.live, s.through[cell])
		common := both(s.lines[lowest(lines)], s.lines[highest(lines)])
		for others := without(both(b.empty, common), only[S](cell)); !none(others); {
			other := lowest(others)
			if b.weights[other] == b.weights[cell] {
				return lines
			}
			others = without(others, only[S](other))
		}
	}
	return blocked
}

// freeThreat finds a line that lacks two cells, one of them on no other line. Taking the
// other forces Breaker onto the useless one, so it costs Maker nothing.
func (s *prover[S, L]) freeThreat(b *side[S, L]) (pair S, useless int) {
	for cell := range members(s.emptyOn(b, b.pairs)) {
		if b.weights[cell] == lineWeight(2) {
			return s.lacking(b, lowest(both(b.pairs, s.through[cell]))), cell
		}
	}
	return pair, 0
}
