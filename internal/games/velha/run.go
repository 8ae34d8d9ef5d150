package velha

// forcingRun looks for a win by the mover in which every move threatens to complete a line.
// Neither side may have such a threat yet. It also returns the cells where one more mark of
// the opponent's could spoil that run.
func (s *prover[S, L]) forcingRun(mover, opponent *side[S, L], length int) (spoilers S, found bool) {
	// No two live lines lack the same two cells, so a cell on two pairs makes two threats.
	var once, forks S
	for line := range members(mover.pairs) {
		pair := s.lacking(mover, line)
		once, forks = either(once, pair), either(forks, both(once, pair))
	}
	if !none(forks) {
		return either(s.forkSpoilers(mover, forks), s.emptyOn(opponent, opponent.pairs)), true
	}
	if length <= 1 || none(mover.pairs) {
		return spoilers, false
	}
	return s.longerRun(mover, opponent, length)
}

// longerRun is forcingRun for a mover who has no fork yet.
func (s *prover[S, L]) longerRun(mover, opponent *side[S, L], length int) (spoilers S, found bool) {
	top := s.top()
	defer s.release(top)
	for line := range members(mover.pairs) {
		pair := s.lacking(mover, line)
		for _, cells := range [2][2]int{{lowest(pair), highest(pair)}, {highest(pair), lowest(pair)}} {
			if !s.worker.Visit() {
				return spoilers, false
			}
			threat, block := cells[0], cells[1]
			if counters := both(opponent.pairs, s.through[block]); !none(without(counters, s.through[threat])) {
				continue
			}
			s.release(top)
			mine, theirs := s.clone(mover), s.clone(opponent)
			s.block(mine, block)
			s.mark(mine, threat)
			s.block(theirs, threat)
			s.mark(theirs, block)
			if later, found := s.forcingRun(mine, theirs, length-1); found {
				return either(either(later, pair), s.emptyOn(opponent, opponent.pairs)), true
			}
		}
	}
	return spoilers, false
}

// forkSpoilers returns the cells that, taken by the opponent, leave none of some forks.
func (s *prover[S, L]) forkSpoilers(b *side[S, L], forks S) S {
	spoilers := b.empty
	for fork := range members(forks) {
		lines := both(b.pairs, s.through[fork])
		if size(lines) > 2 {
			spoilers = both(spoilers, only[S](fork))
		} else {
			spoilers = both(spoilers, s.emptyOn(b, lines))
		}
	}
	return spoilers
}
