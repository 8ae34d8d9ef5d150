package tournament

import (
	"iter"
	"math/bits"
	"slices"
)

// This file keeps a round of a small group from leaving no way on. Large groups have too many ways to run out.

const (
	// mostForeseen is the most places, a bye's among them, for which later rounds are looked at.
	mostForeseen = 16
	// mostSteps bounds the search for one more round, in sets of places. Only a history of latecomers or of rounds
	// paired by hand comes near it, and the look-ahead is then that much shorter.
	mostSteps = 1 << 26
)

// graph has for each place the set of those that it may still meet.
type graph []uint16

// graphOf asks once of each two places, the lower number first.
func graphOf(places int, mayMeet func(a, b int) bool) graph {
	g := make(graph, places)
	for b := range g {
		for a := range b {
			if mayMeet(a, b) {
				g[a] |= 1 << b
				g[b] |= 1 << a
			}
		}
	}
	return g
}

// after is the graph once a round has been played, in which each place met its mate.
func (g graph) after(mates []int) graph {
	rest := slices.Clone(g)
	for place, mate := range mates {
		rest[place] &^= 1 << mate
	}
	return rest
}

// rounds yields every way to give each place a mate. It uses one slice for all of them.
func (g graph) rounds() iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		mates := make([]int, len(g))
		var pair func(free uint16) bool
		pair = func(free uint16) bool {
			if free == 0 {
				return yield(mates)
			}
			a := bits.TrailingZeros16(free)
			for others := g[a] & free; others != 0; others &= others - 1 {
				b := bits.TrailingZeros16(others)
				mates[a], mates[b] = b, a
				if !pair(free &^ (1<<a | 1<<b)) {
					return false
				}
			}
			return true
		}
		pair(uint16(1<<len(g) - 1))
	}
}

// hasRoomFor is true of any graph that has some rounds left in it, and of few others. In each round somebody of a
// set of odd size plays outside it, so every such set needs that many games to the rest.
func (g graph) hasRoomFor(rounds int) bool {
	// A set has the same games to the rest as the rest has to it, so the last place can be left out.
	outward := make([]uint8, 1<<(len(g)-1))
	for set := 1; set < len(outward); set++ {
		added, before := bits.TrailingZeros(uint(set)), set&(set-1)
		games := int(outward[before]) + bits.OnesCount16(g[added]) - 2*bits.OnesCount16(g[added]&uint16(before))
		if games < rounds && bits.OnesCount(uint(set))%2 == 1 {
			return false
		}
		outward[set] = uint8(games)
	}
	return true
}

// search looks for later rounds, until its steps run out.
type search struct{ steps int }

// lasts reports whether it found some rounds in a graph, of which no two have the same pair.
func (s *search) lasts(g graph, rounds int) bool {
	if rounds == 0 {
		return true
	}
	s.steps += 1 << (len(g) - 1)
	if s.steps > mostSteps || !g.hasRoomFor(rounds) {
		return false
	}
	for mates := range g.rounds() {
		// The order of the rounds does not matter, so only that in which the first place's mates rise is tried.
		rest := g.after(mates)
		for passed := range mates[0] {
			rest[0] &^= 1 << passed
			rest[passed] &^= 1
		}
		if s.lasts(rest, rounds-1) {
			return true
		}
		if s.steps > mostSteps {
			break
		}
	}
	return false
}

// cheapest returns the cheapest round that leaves some more, or nil.
func (s *search) cheapest(g graph, more int, cost func(a, b int) int64) []int {
	var best []int
	var least int64
	for mates := range g.rounds() {
		if s.steps > mostSteps {
			break
		}
		var total int64
		for a, b := range mates {
			if a < b {
				total += cost(a, b)
			}
		}
		isCheaper := best == nil || total < least
		if isCheaper && s.lasts(g.after(mates), more) {
			best, least = slices.Clone(mates), total
		}
	}
	return best
}

// lookAhead takes the cheapest round of all, and returns the cheapest that leaves a way through the rounds still to
// come with no repeat, or through as many of them as any does.
func lookAhead(unmet graph, mates []int, toCome int, cost func(a, b int) int64) []int {
	for more := 1; more <= min(toCome, len(unmet)-2); more++ {
		if new(search).lasts(unmet.after(mates), more) {
			continue
		}
		if !unmet.hasRoomFor(more + 1) {
			break
		}
		other := new(search).cheapest(unmet, more, cost)
		if other == nil {
			break
		}
		mates = other
	}
	return mates
}
