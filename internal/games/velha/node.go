package velha

import "tabuleiro/internal/solver"

// node is a position of the real game, from the side of the player to move.
type node[S bitboard] struct {
	empty         S
	mover, waiter []S // each side's live lines
	attacking     bool
}

func (s *prover[S]) after(n node[S], cell S) node[S] {
	return node[S]{without(n.empty, cell), s.avoiding(n.waiter, cell), n.mover, !n.attacking}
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
func (s *prover[S]) succeeds(n node[S]) bool {
	if !s.worker.Visit() {
		return false
	}
	defer s.release(s.mark())
	wins, moverCells := threats(n.mover, n.empty)
	blocks, waiterCells := threats(n.waiter, n.empty)
	switch {
	case !none(wins), !n.attacking && len(n.waiter) == 0:
		return true
	case size(blocks) > 1, n.attacking && len(n.mover) == 0:
		return false
	case !none(blocks):
		return !s.succeeds(s.after(n, blocks))
	}
	// Marks on dead lines, and empty cells that nobody can use, make no difference to the key.
	// An empty cell is in both its sets, and a mark in its owner's.
	var e entry
	since, useful, kind := s.worker.Nodes, both(n.empty, either(moverCells, waiterCells)), uint8(defenderMoves)
	if n.attacking {
		kind = attackerMoves
	}
	file(&e, either(moverCells, useful), either(waiterCells, useful), kind)
	if known := s.find(&e); known != solver.Unproven {
		return known == solver.Yes
	}
	if _, found := s.forcingRun(n.empty, n.mover, n.waiter, s.longestRun); found {
		return true
	}
	if n.attacking && !s.makerWins(n.empty, n.mover) {
		return s.remember(&e, false, since)
	}
	choices := s.distinct(s.duelChoices(n), n.empty, moverCells, waiterCells)
	top := s.mark()
	for turn := s.worker.Share(len(choices)); turn.Next() && !s.worker.Stopped; s.release(top) {
		cell := cellOf(choices[turn.Index])
		if turn.Enter(e.question.Hash()+uint64(cell)) && !turn.Leave(s.succeeds(s.after(n, only[S](cell)))) {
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

func (s *prover[S]) duelChoices(n node[S]) []int64 {
	var live S
	if n.attacking {
		live = s.weigh(n.waiter, n.empty, s.weigh(n.mover, n.empty, live, attackerOwn), attackerOthers)
	} else {
		live = s.weigh(n.waiter, n.empty, s.weigh(n.mover, n.empty, live, defenderOwn), defenderOthers)
	}
	// If the opponent has a run after a pass, only the moves that could spoil it can help.
	if spoilers, threatened := s.forcingRun(n.empty, n.waiter, n.mover, s.longestRun); threatened {
		live = both(live, spoilers)
	}
	return s.choose(live)
}
