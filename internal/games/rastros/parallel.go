package rastros

import "tabuleiro/internal/solver"

const (
	// smallestShared is the least region whose steps are worth dividing among threads.
	smallestShared = 24
	// likelyWinners is how many steps of a position that may be won the threads take together.
	// Once those have failed it is probably lost, and all the rest are needed.
	likelyWinners = 3
	// nodesBetweenLooks is how often a thread checks whether its work is still wanted.
	nodesBetweenLooks = 256
)

// descent is the shared positions that a thread is inside of, from the root at depth 1.
type descent struct {
	slots    [64]solver.Slot
	depth    int
	nextLook uint64
	// settled is the depth of one that another thread has proven, or 0. The search unwinds
	// to it, and the results on the way mean nothing.
	settled int
	answer  bool
}

// anyLosesInParallel also reports whether the answer is this thread's own, and so is to be stored.
func (s *prover) anyLosesInParallel(node *child, children []child) (won, own bool) {
	d := &s.descent
	d.depth++
	d.slots[d.depth&63] = node.slot
	turn := s.worker.Share(len(children))
	if !node.likelyLost {
		turn.Together = likelyWinners
	}
	for !won && d.settled == 0 && turn.Next() && !s.overtaken() {
		next := &children[turn.Index]
		next.likelyLost = !node.likelyLost && turn.Index < likelyWinners
		won = turn.Enter(next.slot.Hash()) && !turn.Leave(s.wins(next))
	}
	if own = d.settled == 0; d.settled == d.depth {
		won, d.settled = d.answer, 0
	}
	d.depth--
	return won, own
}

// overtaken reports whether another thread has proven the present position or, every so
// often, any of those above it.
func (s *prover) overtaken() bool {
	d := &s.descent
	from := d.depth
	if s.worker.Nodes >= d.nextLook {
		from, d.nextLook = 1, s.worker.Nodes+nodesBetweenLooks
	}
	for depth := from; depth <= d.depth; depth++ {
		if known := s.table.Find(d.slots[depth&63]); known != solver.Unproven {
			d.settled, d.answer = depth, known == solver.Yes
			return true
		}
	}
	return false
}
