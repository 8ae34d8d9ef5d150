package velha

import "tabuleiro/internal/solver"

// In the Maker-Breaker game the defender only blocks: its own lines count for nothing.
// If the attacker cannot win that game, it cannot win the real one. It is far easier to
// solve, since it has one side and many more ways to simplify it.
//
// A defence is a set of empty cells with which Breaker holds, even if Maker had all the rest.

// blockingHolds reports whether it proved that the attacker, to move, loses the Maker-Breaker
// game. It changes b. With many lines left, a defender does better by threats of its own than by
// blocks alone, and the more so the shorter the lines, so then it does not search.
func (s *prover[S, L]) blockingHolds(b *side[S, L], marks int) bool {
	verdict, _ := s.settle(b, marks)
	mostPotential := int32(s.game.length*s.game.length) * lineWeight(0) / 10
	if verdict == solver.Unproven && b.potential < mostPotential {
		return !s.makerSearches(b, marks)
	}
	return verdict == solver.No
}

// makerWins proves whether the attacker, to move, wins the Maker-Breaker game. It changes b.
func (s *prover[S, L]) makerWins(b *side[S, L], marks int) bool {
	if verdict, _ := s.settle(b, marks); verdict != solver.Unproven {
		return verdict == solver.Yes
	}
	return s.makerSearches(b, marks)
}

// makerSearches tries Maker's moves on a side that settle left open.
func (s *prover[S, L]) makerSearches(b *side[S, L], marks int) bool {
	defer s.release(s.top())
	var e entry[S]
	since := s.worker.Nodes
	e.file(b.cells, b.empty, makerMoves)
	choices := s.list(s.distinct(s.undominated(b.empty, b.live), marks, b.empty, b.cells), b.weights)
	// A defence against one move also answers every move outside it.
	unanswered, top := b.empty, s.top()
	for loop := s.worker.Share(len(choices)); loop.Next() && !s.worker.Stopped; s.release(top) {
		cell := pick(choices, loop.Index)
		if !holds(unanswered, cell) || !loop.Enter(e.question.Hash()+uint64(cell)) {
			continue
		}
		next := s.clone(b)
		s.mark(next, cell)
		defence, held := s.breakerHolds(next, marks+1)
		if !loop.Leave(held) {
			return s.remember(&e, true, since)
		}
		unanswered = both(unanswered, defence)
	}
	return s.remember(&e, false, since)
}

// glanced is how many of Breaker's answers are tried for a plain hold before any is searched.
const glanced = 8

// breakerHolds proves whether the defender, to move, holds the Maker-Breaker game. Its caller
// releases the stacks.
func (s *prover[S, L]) breakerHolds(b *side[S, L], marks int) (defence S, held bool) {
	answers := s.emptyOn(b, b.threats)
	if size(answers) > 1 {
		return defence, false
	} else if none(answers) {
		var threatened bool
		if answers, threatened = s.forcingRun(b, &s.nobody, s.longestRun); !threatened {
			answers = b.empty
		}
	}
	choices := s.list(s.undominated(answers, b.live), b.weights)
	var open [glanced]struct {
		*side[S, L]
		defence S
	}
	top, waiting := s.top(), 0
	for i := range choices {
		cell, next := pick(choices, i), &open[waiting]
		next.side = s.clone(b)
		s.block(next.side, cell)
		verdict, defence := s.settle(next.side, marks+1)
		next.defence = either(defence, only[S](cell))
		if verdict == solver.No {
			return next.defence, true
		}
		if verdict == solver.Unproven {
			waiting++
		}
		if i+1 < min(glanced, len(choices)) {
			continue
		}
		for j := range waiting {
			if !s.makerSearches(open[j].side, marks+1) {
				return open[j].defence, true
			}
		}
		waiting = 0
		s.release(top)
	}
	return defence, false
}
