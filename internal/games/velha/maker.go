package velha

import "tabuleiro/internal/solver"

// In the Maker-Breaker game the defender only blocks: its own lines count for nothing.
// If the attacker cannot win that game, it cannot win the real one. It is far easier to
// solve, since it has one list of lines and many more ways to shorten it.
//
// A defence is a set of empty cells with which Breaker holds, even if Maker had all the rest.

// board is a position of the Maker-Breaker game.
type board[S bitboard] struct {
	lines []S
	empty S
	all   S // the cells of the lines, once the board is settled
}

// makerWins proves whether the attacker, to move, wins the Maker-Breaker game.
func (s *prover[S]) makerWins(empty S, lines []S) bool {
	defer s.release(s.mark())
	b := board[S]{lines: lines, empty: empty}
	if verdict, _ := s.settle(&b); verdict != solver.Unproven {
		return verdict == solver.Yes
	}
	return s.makerSearches(&b)
}

// makerSearches tries Maker's moves on a board that settle left open.
func (s *prover[S]) makerSearches(b *board[S]) bool {
	defer s.release(s.mark())
	var e entry
	var nothing S
	since := s.worker.Nodes
	file(&e, b.all, b.empty, makerMoves)
	choices := s.distinct(s.choose(s.weigh(b.lines, b.empty, nothing, 1)), b.empty, b.all, b.all)
	// A defence against one move also answers every move outside it.
	unanswered := b.empty
	for turn := s.worker.Share(len(choices)); turn.Next() && !s.worker.Stopped; {
		cell := cellOf(choices[turn.Index])
		if !holds(unanswered, cell) || !turn.Enter(e.question.Hash()+uint64(cell)) {
			continue
		}
		defence, held := s.breakerHolds(without(b.empty, only[S](cell)), b.lines)
		if !turn.Leave(held) {
			return s.remember(&e, true, since)
		}
		unanswered = both(unanswered, defence)
	}
	return s.remember(&e, false, since)
}

// glanced is how many of Breaker's answers are tried for a plain hold before any is searched.
const glanced = 8

// breakerHolds proves whether the defender, to move, holds the Maker-Breaker game.
func (s *prover[S]) breakerHolds(empty S, lines []S) (defence S, held bool) {
	defer s.release(s.mark())
	answers, _ := threats(lines, empty)
	if size(answers) > 1 {
		return empty, false
	} else if none(answers) {
		var threatened bool
		if answers, threatened = s.forcingRun(empty, lines, nil, s.longestRun); !threatened {
			answers = empty
		}
	}
	var nothing S
	choices := s.choose(both(answers, s.weigh(lines, empty, nothing, 1)))
	var open [glanced]struct {
		board[S]
		defence S
	}
	top, waiting := s.mark(), 0
	for i, choice := range choices {
		cell, next := only[S](cellOf(choice)), &open[waiting]
		next.lines, next.empty = s.avoiding(lines, cell), without(empty, cell)
		verdict, defence := s.settle(&next.board)
		if next.defence = either(defence, cell); verdict == solver.No {
			return next.defence, true
		} else if verdict == solver.Unproven {
			waiting++
		}
		if i+1 < min(glanced, len(choices)) {
			continue
		}
		for j := range waiting {
			if !s.makerSearches(&open[j].board) {
				return open[j].defence, true
			}
		}
		waiting = 0
		s.release(top)
	}
	return empty, false
}
