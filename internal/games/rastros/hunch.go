package rastros

import (
	"tabuleiro/internal/solver"
	"tabuleiro/internal/solver/moveorder"
)

// A hunch is a search that takes the network's word wherever its odds are beyond a margin. It
// costs a small part of a proof and is seldom wrong, so it spares the proof most of the steps
// that fail. It only ever decides which step is tried first.

// hunchMark files a hunch apart from the proof of its position. It is a goal, which no region has.
const hunchMark cells = 1

// marginOf is the odds that count as sure. The larger the region, the more a mistake costs.
func marginOf(size int) int32 { return int32(max(size-9, 0)) * (moveorder.One / 8) }

// promoteByHunch puts first the best step that seems to win, and last the better ones that seem
// to lose. It corrects the odds of those that it looks at.
func (s *prover) promoteByHunch(children []child, steps *ranking, margin int32) {
	for range steps.count {
		next := &children[steps.at(0)]
		if next.odds > margin || next.odds > -margin && !s.seemsWon(*next) {
			next.odds = max(next.odds, margin)
			return
		}
		next.odds = min(next.odds, -margin)
		steps.demoteFirst()
	}
}

// seemsWon guesses whether the mover wins.
func (s *prover) seemsWon(node child) bool {
	if !s.worker.Visit() {
		return false
	}
	before := s.worker.Nodes
	node.slot = s.slotOf(node.region|hunchMark, int(node.white))
	if known := s.table.Find(node.slot); known != solver.Unproven {
		return known == solver.Yes
	}
	var room [8]child
	var steps ranking
	children, won := s.expand(&node, &room, &s.dominoes)
	if won || len(children) == 0 {
		return won
	}
	s.file(children)
	s.describeAll(children)
	margin := marginOf(count(node.region))
	for i := range children {
		next := &children[i]
		switch s.table.Find(next.slot) {
		case solver.No:
			return true
		case solver.Yes:
			continue
		}
		next.odds = s.odds.Score(&s.seen[i&7])
		if next.odds > margin {
			return true
		} else if next.odds > -margin {
			steps.add(i, next.odds)
		}
	}
	return steps.count > 0 && s.settle(hunch, &node, children, &steps, before)
}
