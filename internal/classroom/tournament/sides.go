package tournament

import "slices"

// sides says who is to start each game that those present at an all-play-all have yet to play.
type sides struct {
	// starts[a][b] is true if there is such a game between two of them, and a starts it.
	starts [][]bool
	// balance is each one's games as player 1 less those as player 2, once these have been played too.
	balance []int
}

// planSides starts from the schedule's sides, which are even only if everybody plays everybody. It then evens them
// out among those present, since whoever is away may not come back.
func (t *Tournament) planSides(present []int, records []record) sides {
	s := sides{starts: make([][]bool, len(present)), balance: make([]int, len(present))}
	for b, high := range present {
		s.starts[b] = make([]bool, len(present))
		s.balance[b] = records[high].balance
		for a, low := range present[:b] {
			if records[low].met[high] > 0 {
				continue
			}
			if _, lowStarts := t.scheduled(low, high); lowStarts {
				s.add(a, b)
			} else {
				s.add(b, a)
			}
		}
	}
	for s.evenOnce() {
		continue
	}
	return s
}

func (s sides) add(first, second int) {
	s.starts[first][second], s.starts[second][first] = true, false
	s.balance[first]++
	s.balance[second]--
}

// evenOnce hands one first move to somebody who has fewer, and reports whether it could. When it cannot, no sides
// are more even.
func (s sides) evenOnce() bool {
	for giver := range s.balance {
		chain := s.chainFrom(giver)
		for i := 1; i < len(chain); i++ {
			first, second := chain[i-1], chain[i]
			s.balance[first]--
			s.balance[second]++
			s.add(second, first)
		}
		if chain != nil {
			return true
		}
	}
	return false
}

// chainFrom finds players who each start against the next, from a giver to one who needs a first move more.
// Turning all their games round changes the balance of those two alone.
func (s sides) chainFrom(giver int) []int {
	const closeEnough = 2
	if s.balance[giver]-slices.Min(s.balance) <= closeEnough {
		return nil
	}
	chains := make([][]int, len(s.balance))
	chains[giver] = []int{giver}
	for queue := []int{giver}; len(queue) > 0; queue = queue[1:] {
		last := queue[0]
		if s.balance[giver]-s.balance[last] > closeEnough {
			return chains[last]
		}
		for next, starts := range s.starts[last] {
			if starts && chains[next] == nil {
				chains[next] = append(slices.Clip(chains[last]), next)
				queue = append(queue, next)
			}
		}
	}
	return nil
}
