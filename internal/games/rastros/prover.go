package rastros

import (
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
	"tabuleiro/internal/solver/moveorder"
)

type prover struct {
	frame
	worker   *solver.Worker
	table    *solver.Packed
	order    *moveorder.Net
	dominoes pairing
	descent  descent
	_        [64]byte // keeps all this out of the next thread's cache line
}

// child is a position after a step, as the opponent sees it.
type child struct {
	region cells
	slot   solver.Slot
	white  int16
	// likelyLost says that the parent was expected to be won by this step.
	likelyLost bool
	score      int32
}

// AtLeast implements solver.Prover. There are no draws, so any floor asks for a win.
func (s *prover) AtLeast(position game.Position, _ game.Value) bool {
	free, white := s.view(position.(Position))
	if myPorch&only(white) != 0 {
		return true
	}
	region := s.region(free, white)
	root := child{region: region, slot: s.slotOf(region, white), white: int16(white)}
	return s.wins(&root)
}

// wins proves whether the mover wins.
func (s *prover) wins(node *child) bool {
	if !s.worker.Visit() {
		return false
	}
	before := s.worker.Nodes
	// Most positions are decided by one step, for less than a probe of the table costs.
	var room [8]child
	children, won := s.expand(node, &room)
	if won || len(children) == 0 {
		return won
	}
	if known := s.table.Find(node.slot); known != solver.Unproven {
		return known == solver.Yes
	}
	for i := range children {
		children[i].slot = s.slotOf(children[i].region, int(children[i].white))
		s.table.Prefetch(children[i].slot)
	}
	if len(children) > 1 {
		s.sort(children) // meanwhile the buckets arrive
		for i := range children {
			if s.table.Find(children[i].slot) == solver.No {
				return true
			}
		}
	}
	own := true
	if s.worker.InParallel() && count(node.region) >= smallestShared {
		won, own = s.anyLosesInParallel(node, children)
	} else {
		won = s.anyLoses(children)
	}
	if own && s.worker.MayStore() {
		s.table.Store(node.slot, won, s.worker.Nodes-before)
	}
	return won
}

// slotOf files a position near the start together with its mirror image. Later ones
// seldom meet theirs.
func (s *prover) slotOf(region cells, white int) solver.Slot {
	if count(region) >= s.opening {
		region, white = leastImage(region, white)
	}
	return solver.SlotOf(region, white)
}

// expand lists the steps whose result is still open, or reports one that is known to win.
func (s *prover) expand(node *child, room *[8]child) (open []child, won bool) {
	// From here on the board is the opponent's, so the mover's porch is "theirs".
	free, listed := s.turned(node.region), 0
	// Steps into one connected part share its flood and its lonely cells.
	var part, lonely cells
	for steps := neighbours[(s.corner-int(node.white))&63] & free &^ myPorch; steps != 0; steps &= steps - 1 {
		to := lowest(steps)
		if part&only(to) == 0 {
			part = reachable(to, free) | only(to)
			lonely = s.lonely(part)
		}
		region := part &^ only(to)
		if deadEnds := lonely & region &^ neighbours[to&63]; deadEnds != 0 {
			region = s.region(region&^spread(deadEnds), to)
		} else {
			region = s.withoutShutPorches(region, to)
		}
		if neighbours[to&63]&region&^s.theirPorch == 0 {
			return nil, true
		}
		if region&myPorch == 0 || region&s.theirPorch == 0 {
			if verdict := s.byPairing(region, to, &s.dominoes); verdict == solver.No {
				return nil, true
			} else if verdict == solver.Yes {
				continue
			}
		}
		room[listed&7].region, room[listed&7].white = region, int16(to)
		listed++
	}
	return room[:listed], false
}

func (s *prover) sort(children []child) {
	var seen features
	for i, next := range children {
		s.describe(next.region, int(next.white), &seen)
		next.score = int32(s.order.Score(seen[:]))
		at := i
		for ; at > 0 && children[at-1].score < next.score; at-- {
			children[at] = children[at-1]
		}
		children[at] = next
	}
}

func (s *prover) anyLoses(children []child) bool {
	for i := range children {
		if !s.wins(&children[i]) {
			return true
		}
	}
	return false
}
