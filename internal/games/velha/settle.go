package velha

import "tabuleiro/internal/solver"

// settle simplifies Maker's side with Maker to move, and says whether Maker wins if that is
// plain. Unless Maker does, it also returns Breaker's defence, or the cells that any defence
// of what is left lies in.
func (s *prover[S, L]) settle(b *side[S, L], marks int) (verdict solver.Verdict, defence S) {
	if !s.worker.Visit() {
		return solver.No, defence
	}
	for {
		if _, forks := s.forcingRun(b, &s.nobody, 1); forks || !none(b.threats) {
			return solver.Yes, defence
		}
		// Erdős and Selfridge: Breaker holds if the lines weigh less than one after any move.
		if b.potential < lineWeight(0) && b.potential+b.heaviest() < lineWeight(0) {
			return solver.No, either(defence, b.empty)
		}
		if twins, blocked := s.twins(b); !none(twins) {
			s.drop(b, blocked)
			defence = either(defence, twins)
			continue
		}
		if pair, useless := s.freeThreat(b); !none(pair) {
			s.block(b, useless)
			s.mark(b, lowest(without(pair, only[S](useless))))
			defence = either(defence, pair)
			continue
		}
		// Parts that share no cell are games of their own, and Maker must win one of them.
		part := s.smallPart(b)
		if none(part) {
			break
		}
		alone := s.clone(b)
		s.drop(alone, without(b.live, part))
		defence = either(defence, alone.empty)
		if s.makerWins(alone, marks) {
			return solver.Yes, defence
		}
		s.drop(b, part)
	}
	var e entry[S]
	e.file(b.cells, b.empty, makerMoves)
	s.table.Prefetch(e.question)
	if s.pairs.covers(b.live, b.empty) {
		return solver.No, either(defence, s.pairs.cells)
	}
	return s.find(&e), either(defence, b.empty)
}

// heaviest returns the greatest weight of an empty cell.
func (b *side[S, L]) heaviest() (weight int32) {
	for cell := range members(b.empty) {
		weight = max(weight, b.weights[cell])
	}
	return weight
}

// twins finds two empty cells that lie on exactly the same lines, and those lines. Breaker
// answers one twin with the other, which blocks them.
func (s *prover[S, L]) twins(b *side[S, L]) (twins S, blocked L) {
	for cell := range members(both(b.thinned, b.empty)) {
		b.thinned = without(b.thinned, only[S](cell))
		lines := both(b.live, s.through[cell])
		common := both(s.lines[lowest(lines)], s.lines[highest(lines)])
		for others := without(both(b.empty, common), only[S](cell)); !none(others); {
			other := lowest(others)
			if b.weights[other] == b.weights[cell] {
				return either(only[S](cell), only[S](other)), lines
			}
			others = without(others, only[S](other))
		}
	}
	return twins, blocked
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

// smallPart returns lines that no empty cell joins to the others: at most half, or none.
func (s *prover[S, L]) smallPart(b *side[S, L]) L {
	rest := b.live
	var reached S
	for fresh := only[S](lowest(b.empty)); !none(fresh) && !none(rest); {
		reached = either(reached, fresh)
		var joined L
		for cell := range members(fresh) {
			joined = either(joined, s.through[cell])
		}
		fresh, rest = without(s.emptyOn(b, both(rest, joined)), reached), without(rest, joined)
	}
	if part := without(b.live, rest); size(part) < size(rest) {
		return part
	}
	return rest
}
