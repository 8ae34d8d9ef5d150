package rastros

import (
	"tabuleiro/internal/solver"
	"tabuleiro/internal/solver/moveorder"
)

const (
	// smallestWithOdds is the least region in which the odds and hunches save more than they cost.
	smallestWithOdds = 30
	// smallestLookedInto is the least region in which looking up the replies to a step does.
	smallestLookedInto = 34
	// beyondDoubt is the excess over the margin at which a position is taken for lost.
	beyondDoubt = moveorder.One / 2
	// closeRival is how far a step may score below the best, and still have its replies looked up.
	closeRival = 3 * moveorder.One
	// refutedBonus is what a step's score gains if the table has refuted all its replies.
	refutedBonus = 4 * moveorder.One
)

// rank orders the steps that the table leaves open, or reports that it has one that wins.
func (s *prover) rank(node *child, children []child, steps *ranking) (won bool) {
	size := count(node.region)
	s.file(children)
	// In a lost position every step must be refuted, in whatever order.
	matters := len(children) > 1 && node.odds < marginOf(size)+beyondDoubt
	if matters {
		s.describeAll(children) // meanwhile the buckets arrive
	}
	for i := range children {
		next, seen := &children[i], &s.seen[i&7]
		switch known := s.table.Find(next.slot); {
		case known == solver.No:
			return true
		case known == solver.Yes:
		case !matters:
			next.odds = -node.odds
			steps.add(i, 0)
		case size < smallestWithOdds:
			steps.add(i, s.ease.Score(seen))
		default:
			next.odds = s.odds.Score(seen)
			steps.add(i, merit(s.ease.Score(seen), next.odds))
		}
	}
	switch {
	case !matters || steps.count == 0:
	case size < smallestWithOdds:
		children[steps.at(0)].odds = -node.odds // all that is known of them
	case steps.count > 1:
		if size >= smallestLookedInto && node.odds <= 0 {
			s.preferBegun(children, steps)
		}
		s.promoteByHunch(children, steps, marginOf(size))
	}
	return false
}

func (s *prover) describeAll(children []child) {
	for i := range children {
		s.describe(children[i].region, int(children[i].white), &s.seen[i&7])
	}
}

// preferBegun raises each of the best steps by the share of its replies that the table has refuted,
// since that much of its proof is done.
func (s *prover) preferBegun(children []child, steps *ranking) {
	old, floor := *steps, steps.score(0)-closeRival
	if old.score(1) < floor {
		return
	}
	steps.count = 0
	for place := range old.count {
		score := old.score(place)
		if score >= floor {
			var room [8]child
			replies, _ := s.expand(&children[old.at(place)], &room, &s.dominoes)
			s.file(replies)
			for i := range replies {
				if s.table.Find(replies[i].slot) == solver.Yes {
					score += refutedBonus / int32(len(replies))
				}
			}
		}
		steps.add(old.at(place), score)
	}
}
