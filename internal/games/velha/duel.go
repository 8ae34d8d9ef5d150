package velha

import "tabuleiro/internal/search"

// duel is a position of the real game, from the side of the player to move.
type duel[S bitboard] struct {
	empty         S
	mover, waiter []S // each side's live lines
	attacking     bool
}

func (s *prover[S]) after(d duel[S], cell S) duel[S] {
	return duel[S]{without(d.empty, cell), s.avoiding(d.waiter, cell), d.mover, !d.attacking}
}

// threats returns the cells that would complete one of the lines, and all the lines' cells.
func threats[S bitboard](lines []S, empty S) (completing, all S) {
	for _, line := range lines {
		all = either(all, line)
		if lacking := both(line, empty); size(lacking) == 1 {
			completing = either(completing, lacking)
		}
	}
	return completing, all
}

// succeeds proves whether the mover wins, if it is the attacker, or else does not lose.
func (s *prover[S]) succeeds(d duel[S]) bool {
	if !s.worker.Visit() {
		return false
	}
	defer s.release(s.mark())
	wins, moverCells := threats(d.mover, d.empty)
	blocks, waiterCells := threats(d.waiter, d.empty)
	switch {
	case !none(wins), !d.attacking && len(d.waiter) == 0:
		return true
	case size(blocks) > 1, d.attacking && len(d.mover) == 0:
		return false
	case !none(blocks):
		return !s.succeeds(s.after(d, blocks))
	}
	// Marks on dead lines, and empty cells that nobody can use, make no difference to the key.
	// An empty cell is in both its sets, and a mark in its owner's.
	var e entry
	since, useful, kind := s.worker.Nodes, both(d.empty, either(moverCells, waiterCells)), uint8(defenderMoves)
	if d.attacking {
		kind = attackerMoves
	}
	file(&e, either(moverCells, useful), either(waiterCells, useful), kind)
	if known := s.find(&e); known != search.Unproven {
		return known == search.Yes
	}
	if _, found := s.forcingRun(d.empty, d.mover, d.waiter, s.longestRun); found {
		return true
	}
	if d.attacking && !s.makerWins(d.empty, d.mover) {
		return s.remember(&e, false, since)
	}
	choices := s.distinct(s.duelChoices(d), d.empty, moverCells, waiterCells)
	top := s.mark()
	for turn := s.worker.Share(len(choices)); turn.Next() && !s.worker.Stopped; s.release(top) {
		cell := cellOf(choices[turn.Index])
		if turn.Enter(e.question.Hash()+uint64(cell)) && !turn.Leave(s.succeeds(s.after(d, only[S](cell)))) {
			return s.remember(&e, true, since)
		}
	}
	return s.remember(&e, false, since)
}

// How much the mover's lines and the opponent's count in the order of the moves.
const (
	attackerOwn, attackerOthers = 4, 1
	defenderOwn, defenderOthers = 3, 4
)

func (s *prover[S]) duelChoices(d duel[S]) []int64 {
	var live S
	if d.attacking {
		live = s.weigh(d.waiter, d.empty, s.weigh(d.mover, d.empty, live, attackerOwn), attackerOthers)
	} else {
		live = s.weigh(d.waiter, d.empty, s.weigh(d.mover, d.empty, live, defenderOwn), defenderOthers)
	}
	// If the opponent has a run after a pass, only the moves that could spoil it can help.
	if spoilers, threatened := s.forcingRun(d.empty, d.waiter, d.mover, s.longestRun); threatened {
		live = both(live, spoilers)
	}
	return s.choose(live)
}
