package rastros

import (
	"tabuleiro/internal/solver"
	"tabuleiro/internal/solver/moveorder"
)

const (
	// smallestShared is the least region whose steps are worth dividing among threads.
	smallestShared = 28
	// fairOdds are the least at which a step may well win.
	fairOdds = -moveorder.One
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

// anyLosesInParallel searches the steps as one thread of a team. It also reports whether the
// answer is this thread's own, and so is to be stored.
func (s *prover) anyLosesInParallel(by search, node *child, children []child, steps *ranking) (won, own bool) {
	d := &s.descent
	d.depth++
	d.slots[d.depth&63] = node.slot
	loop := s.worker.Share(steps.count)
	loop.Together = together(children, steps)
	for !won && d.settled == 0 && loop.Next() && !s.overtaken() {
		next := &children[steps.at(loop.Index)]
		won = loop.Enter(next.slot.Hash()+uint64(by)) && !loop.Leave(s.ask(by, next))
	}
	own = d.settled == 0
	if d.settled == d.depth {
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

// together counts the steps, from the first, that may well win. The threads take those
// together, since a win would make the work on any other step a waste.
func together(children []child, steps *ranking) (likely int) {
	for likely < steps.count && children[steps.at(likely)].odds > fairOdds {
		likely++
	}
	return likely
}
