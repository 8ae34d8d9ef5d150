package rastros

import (
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
	"tabuleiro/internal/solver/moveorder"
)

type prover struct {
	frame
	worker     *solver.Worker
	table      *solver.Packed
	ease, odds *moveorder.Net
	seen       [8]moveorder.Features // of the children that are being ranked
	dominoes   pairing
	descent    descent
	_          [64]byte // keeps all this out of the next thread's cache line
}

// search is one of the two ways to ask whether the mover wins.
type search uint8

const (
	proof search = iota
	hunch
)

// AtLeast implements solver.Prover. There are no draws, so any floor asks for a win.
func (s *prover) AtLeast(position game.Position, _ game.Value) bool {
	root := s.rootOf(position.(Position))
	if myPorch&only(int(root.white)) != 0 {
		return true
	}
	if known := s.table.Find(root.slot); known != solver.Unproven {
		return known == solver.Yes
	}
	return s.wins(&root)
}

// recall says whether the mover wins, if the table has it.
func (s *prover) recall(p Position) solver.Verdict { return s.table.Find(s.rootOf(p).slot) }

func (s *prover) rootOf(p Position) child {
	free, white := s.view(p)
	region := s.region(free, white)
	return child{region: region, slot: s.slotOf(region, white), white: uint8(white)}
}

// wins proves whether the mover wins a position that the table lacks.
func (s *prover) wins(node *child) bool {
	if !s.worker.Visit() {
		return false
	}
	before := s.worker.Nodes
	var room [8]child
	var steps ranking
	children, won := s.expand(node, &room, &s.dominoes)
	if won || len(children) == 0 {
		return won
	}
	return s.rank(node, children, &steps) || s.settle(proof, node, children, &steps, before)
}

// settle searches the ranked steps until one wins, and stores the answer.
func (s *prover) settle(by search, node *child, children []child, steps *ranking, before uint64) (won bool) {
	own := true
	if s.worker.InParallel() && count(node.region) >= smallestShared {
		won, own = s.anyLosesInParallel(by, node, children, steps)
	} else {
		for place := 0; place < steps.count && !won; place++ {
			won = !s.ask(by, &children[steps.at(place)])
		}
	}
	if own && s.worker.MayStore() {
		s.table.Store(node.slot, won, s.worker.Nodes-before)
	}
	return won
}

func (s *prover) ask(by search, node *child) bool {
	if by == hunch {
		return s.seemsWon(*node)
	}
	return s.wins(node)
}

// file finds the children's places in the table, and starts to bring their buckets into the cache.
func (s *prover) file(children []child) {
	for i := range children {
		children[i].slot = s.slotOf(children[i].region, int(children[i].white))
		s.table.Prefetch(children[i].slot)
	}
}

// slotOf files a position near the start together with its mirror image. Later ones
// seldom meet theirs.
func (s *prover) slotOf(region cells, white int) solver.Slot {
	if count(region) >= s.opening {
		region, white = leastImage(region, white)
	}
	return solver.SlotOf(region, white)
}
