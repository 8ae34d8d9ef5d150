package velha

import "tabuleiro/internal/solver"

// settle simplifies a Maker-Breaker board with Maker to move, and says whether Maker wins
// if that is plain. Unless Maker does, it also returns Breaker's defence, or the cells that
// any defence of what is left lies in.
func (s *prover[S]) settle(b *board[S]) (verdict solver.Verdict, defence S) {
	if !s.worker.Visit() {
		return solver.No, defence
	}
	for {
		potential, onPairs, won := b.survey()
		if won {
			return solver.Yes, defence
		}
		var nothing S
		b.empty = s.weigh(b.lines, b.empty, nothing, 1)
		heaviest, twins := s.inspect(b.empty)
		// Erdős and Selfridge: Breaker holds if the lines weigh less than one after any move.
		if potential+heaviest < urge(0) {
			return solver.No, either(defence, b.empty)
		}
		spent, blocked := twins, twins
		if none(twins) {
			spent, blocked = s.freeThreat(onPairs)
		}
		if none(spent) {
			// Parts that share no cell are games of their own, and Maker must win one of them.
			if spent = b.smallPart(); none(spent) {
				break
			}
			if blocked = spent; s.makerWins(spent, s.avoiding(b.lines, without(b.empty, spent))) {
				return solver.Yes, defence
			}
		}
		b.lines, b.empty, defence = s.avoiding(b.lines, blocked), without(b.empty, spent), either(defence, spent)
	}
	if s.pairs.covers(b.lines, b.empty) {
		return solver.No, either(defence, s.pairs.cells)
	}
	var e entry
	file(&e, b.all, b.empty, makerMoves)
	return s.find(&e), either(defence, b.empty)
}

// survey weighs the lines, and finds the cells of those that lack two and whether any lacks one.
func (b *board[S]) survey() (potential int64, onPairs S, won bool) {
	var all S
	for _, line := range b.lines {
		lacking := both(line, b.empty)
		count := size(lacking)
		if count == 2 {
			onPairs = either(onPairs, lacking)
		}
		potential, all, won = potential+urge(count), either(all, line), won || count == 1
	}
	b.all = all
	return potential, onPairs, won
}

// inspect returns the greatest weight among weighed cells, and pairs of cells that lie on
// exactly the same lines. Breaker answers one twin with the other, which blocks those lines.
func (s *prover[S]) inspect(cells S) (heaviest int64, twins S) {
	for !none(cells) {
		var cell, other int
		cell, cells = split(cells)
		heaviest = max(heaviest, s.weights[cell])
		for others := both(s.common[cell], cells); !none(others); {
			if other, others = split(others); s.weights[other] == s.weights[cell] {
				twins, cells = either(twins, either(only[S](cell), only[S](other))), without(cells, only[S](other))
				break
			}
		}
	}
	return heaviest, twins
}

// freeThreat finds a line that lacks two cells, one of them on no other line. Taking the
// other forces Breaker onto the useless one, so it costs Maker nothing.
func (s *prover[S]) freeThreat(onPairs S) (pair, useless S) {
	for !none(onPairs) {
		var cell int
		if cell, onPairs = split(onPairs); s.weights[cell] == urge(2) {
			return s.common[cell], only[S](cell)
		}
	}
	return pair, useless
}

// smallPart returns empty cells that no line joins to the others: at most half, or none.
func (b *board[S]) smallPart() S {
	var before S
	part := both(b.lines[0], b.empty)
	for part != before && part != b.empty {
		before = part
		for _, line := range b.lines {
			if !none(both(line, part)) {
				part = either(part, both(line, b.empty))
			}
		}
	}
	if rest := without(b.empty, part); size(rest) < size(part) {
		return rest
	}
	return part
}
