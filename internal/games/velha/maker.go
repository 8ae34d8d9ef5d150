package velha

import "tabuleiro/internal/solver"

// In the Maker-Breaker game the defender only blocks: its own lines count for nothing.
// If the attacker cannot win that game, it cannot win the real one. It is far easier to
// search, since it has one side and many more ways to simplify it.
//
// Only a hold is a proof. Breaker tries a few answers to each move and then gives up, which
// leaves the position to the real game.

// triedAnswers is how many answers Breaker tries. With two, it gives up large positions that it could hold.
const triedAnswers = 3

// worthBlocking reports whether the attacker's lines are light enough for Breaker to try. Against
// more, a defender does better by threats of its own, and the sooner the shorter the lines.
func (s *prover[S, L]) worthBlocking(attacker *side[S, L]) bool {
	return attacker.potential>>s.game.length < lineWeight(0)/10
}

// breakerHolds reports whether it proved that Maker, to move, cannot win. It changes b.
func (s *prover[S, L]) breakerHolds(b *side[S, L], marks int) bool {
	if verdict := s.settle(b); verdict != solver.Unproven {
		return verdict == solver.Yes
	}
	return s.answersEveryMove(b, marks)
}

// answersEveryMove is breakerHolds for a side that settle left open.
func (s *prover[S, L]) answersEveryMove(b *side[S, L], marks int) bool {
	if !s.worker.Visit() {
		return false
	}
	defer s.release(s.top())
	var e entry[S]
	since := s.worker.Nodes
	e.file(b.cells, b.empty, makerMoves)
	if s.pairUp(b) {
		return s.remember(&e, true, since)
	}
	var room [previewedBlocks]preview[S]
	previews, unanswered := s.previewBlocks(b, room[:0])
	choices := s.list(s.distinct(unanswered, marks, b.empty, b.cells), b.weights)
	top := s.top()
	for loop := s.worker.Share(len(choices)); loop.Next() && !s.worker.Stopped; s.release(top) {
		cell := pick(choices, loop.Index)
		if loop.Enter(e.question.Hash()+uint64(cell)) && !loop.Leave(s.answers(b, cell, previews, marks)) {
			return s.remember(&e, false, since)
		}
	}
	return s.remember(&e, true, since)
}

// answers reports whether it proved that Breaker holds after one of Maker's moves. Its caller
// releases the stacks.
func (s *prover[S, L]) answers(before *side[S, L], move int, previews []preview[S], marks int) bool {
	b := s.clone(before)
	s.mark(b, move)
	choices := s.list(s.urgent(b), s.appraiseAnswers(b, move, previews))
	// An answer that holds with no search comes before any that needs one.
	open := make([]*side[S, L], 0, triedAnswers)
	for i := range min(triedAnswers, len(choices)) {
		next := s.clone(b)
		s.block(next, pick(choices, i))
		verdict := s.settle(next)
		if verdict == solver.Yes {
			return true
		}
		if verdict == solver.Unproven {
			open = append(open, next)
		}
	}
	for _, next := range open {
		if s.answersEveryMove(next, marks+2) {
			return true
		}
	}
	return false
}

// urgent returns the cells that stop Maker's threat or run of threats, or all of them if there is neither.
func (s *prover[S, L]) urgent(b *side[S, L]) S {
	if !none(b.threats) {
		return s.emptyOn(b, b.threats)
	}
	if spoilers, threatened := s.forcingRun(b, &s.nobody, s.longestRun); threatened {
		return spoilers
	}
	return b.empty
}
