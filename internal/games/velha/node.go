package velha

import "tabuleiro/internal/solver"

// node is a position of the real game, from the side of the player to move.
type node[S, L bitboard] struct {
	mover, waiter *side[S, L]
	marks         int
	attacking     bool
}

// after makes a move on the stack. A side with no live line through the cell stays as it is.
func (s *prover[S, L]) after(n node[S, L], cell int) node[S, L] {
	if holds(n.mover.empty, cell) {
		n.mover = s.clone(n.mover)
		s.mark(n.mover, cell)
	}
	if holds(n.waiter.empty, cell) {
		n.waiter = s.clone(n.waiter)
		s.block(n.waiter, cell)
	}
	return node[S, L]{n.waiter, n.mover, n.marks + 1, !n.attacking}
}

// succeeds proves whether the mover wins, if it is the attacker, or else does not lose.
// Its caller releases the stacks.
func (s *prover[S, L]) succeeds(n node[S, L]) bool {
	if !s.worker.Visit() {
		return false
	}
	switch blocks := s.emptyOn(n.waiter, n.waiter.threats); {
	case !none(n.mover.threats), !n.attacking && none(n.waiter.live):
		return true
	case size(blocks) > 1, n.attacking && none(n.mover.live):
		return false
	case !none(blocks):
		return !s.succeeds(s.after(n, lowest(blocks)))
	}
	if _, found := s.forcingRun(n.mover, n.waiter, s.longestRun); found {
		return true
	}
	// Marks on dead lines, and empty cells that nobody can use, make no difference to the key.
	// An empty cell is in both its sets, and a mark in its owner's.
	var e entry[S]
	since, useful, kind := s.worker.Nodes, either(n.mover.empty, n.waiter.empty), uint8(defenderMoves)
	if n.attacking {
		kind = attackerMoves
	}
	e.file(either(n.mover.cells, useful), either(n.waiter.cells, useful), kind)
	s.table.Prefetch(e.question)
	if n.attacking && s.worthBlocking(n.mover) && s.breakerHolds(s.clone(n.mover), n.marks) {
		return false
	}
	if known := s.find(&e); known != solver.Unproven {
		return known == solver.Yes
	}
	choices := s.duelChoices(n, useful)
	top := s.top()
	for loop := s.worker.Share(len(choices)); loop.Next() && !s.worker.Stopped; s.release(top) {
		cell := pick(choices, loop.Index)
		if loop.Enter(e.question.Hash()+uint64(cell)) && !loop.Leave(s.succeeds(s.after(n, cell))) {
			return s.remember(&e, true, since)
		}
	}
	return s.remember(&e, false, since)
}

func (s *prover[S, L]) duelChoices(n node[S, L], useful S) []int64 {
	cells := useful
	// If the opponent has a run after a pass, only the moves that could spoil it can help.
	if spoilers, threatened := s.forcingRun(n.waiter, n.mover, s.longestRun); threatened {
		cells = both(cells, spoilers)
	}
	cells = s.undominated(cells, either(n.mover.live, n.waiter.live))
	cells = s.distinct(cells, n.marks, useful, n.mover.cells, n.waiter.cells)
	return s.list(cells, s.appraise(n, cells))
}
