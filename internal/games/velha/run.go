package velha

// forcingRun looks for a win by the mover in which every move threatens to complete a line.
// Neither side may have such a threat yet. It also returns the cells where one more mark of
// the opponent's could spoil that run.
func (s *prover[S]) forcingRun(empty S, mover, opponent []S, length int) (spoilers S, found bool) {
	defer s.release(s.mark())
	from := len(s.lists)
	for _, line := range mover {
		if lacking := both(line, empty); size(lacking) == 2 {
			s.lists = append(s.lists, lacking)
		}
	}
	pairs := s.lists[from:]
	for i, pair := range pairs {
		for _, other := range pairs[:i] {
			if pair != other && !none(both(pair, other)) {
				return either(either(pair, other), counterThreats(opponent, empty)), true
			}
		}
	}
	if length <= 1 {
		return spoilers, false
	}
	top := s.mark()
	for _, pair := range pairs {
		first, rest := split(pair)
		for _, block := range [2]S{rest, only[S](first)} {
			s.release(top)
			if !s.worker.Visit() {
				return spoilers, false
			}
			after, theirs := without(empty, pair), s.avoiding(opponent, without(pair, block))
			if counter, _ := threats(theirs, after); !none(counter) {
				continue
			}
			if later, found := s.forcingRun(after, s.avoiding(mover, block), theirs, length-1); found {
				return either(either(later, pair), counterThreats(opponent, empty)), true
			}
		}
	}
	return spoilers, false
}

// counterThreats returns the empty cells of the lines that one more mark turns into threats.
func counterThreats[S bitboard](lines []S, empty S) (cells S) {
	for _, line := range lines {
		if lacking := both(line, empty); size(lacking) <= 2 {
			cells = either(cells, lacking)
		}
	}
	return cells
}
