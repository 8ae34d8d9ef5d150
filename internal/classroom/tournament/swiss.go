package tournament

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"tabuleiro/internal/classroom/tournament/matching"
)

// The cost of each fault of a table is more than all the lesser faults of a round can add up to.
const (
	byePlaceCost    = 1
	unevenSidesCost = 1 << 9
	scoreGapCost    = 1 << 21
	lopsidedCost    = 1 << 41
	byeScoreCost    = 1 << 49
	repeatCost      = 1 << 55
	// lastRunCost is for a third game running on one side in the last two rounds, where close scores matter most.
	// It is just less than two tables at which the scores are a point apart.
	lastRunCost = 7 * scoreGapCost
	// schoolCost is for the first round alone, in which nothing can be repeated.
	schoolCost = repeatCost
	// dearest is more than any table costs. The heaviest matching of dearest less each cost is the cheapest.
	dearest = (MostRounds + 1) * repeatCost
)

// swissRound is one to be paired. Its places are those of the ranked players, and one more for a bye if they are odd.
type swissRound struct {
	*Tournament
	records []record
	// ranked has the indexes of those present, from the best.
	ranked []int
}

// pairSwiss puts first that no pair or bye is repeated, now or later, then that the bye goes to a low score, that
// nobody's sides are lopsided, that scores are close, that sides are even, and that the bye goes to a low place.
func (t *Tournament) pairSwiss() Round {
	s := swissRound{Tournament: t, records: t.records(), ranked: t.ranking()}
	places := len(s.ranked) + len(s.ranked)%2
	mates := matching.Heaviest(places, func(a, b int) int64 { return dearest - s.cost(a, b) })
	if places <= mostForeseen {
		unmet := graphOf(places, func(a, b int) bool { return s.repeats(a, b) == 0 })
		mates = lookAhead(unmet, mates, t.Planned-len(t.Rounds)-1, s.cost)
	}
	return s.seat(mates)
}

// ranking follows the standings, and the lot among those who are level. So the lot alone orders the first round.
func (t *Tournament) ranking() []int {
	places := make([]int, len(t.Players))
	for _, standing := range t.Standings() {
		places[standing.Number-1] = standing.Place
	}
	ranked := t.present()
	lot := rand.New(rand.NewPCG(uint64(t.Lot), 0))
	lot.Shuffle(len(ranked), func(a, b int) { ranked[a], ranked[b] = ranked[b], ranked[a] })
	slices.SortStableFunc(ranked, func(a, b int) int { return cmp.Compare(places[a], places[b]) })
	return ranked
}

func (s swissRound) isBye(place int) bool { return place == len(s.ranked) }

// repeats counts the earlier rounds that paired two places, of which the higher comes first.
func (s swissRound) repeats(a, b int) int {
	if s.isBye(b) {
		return s.records[s.ranked[a]].byes
	}
	return s.records[s.ranked[a]].met[s.ranked[b]]
}

// cost is that of pairing two places, of which the higher comes first.
func (s swissRound) cost(a, b int) int64 {
	cost := int64(s.repeats(a, b)) * repeatCost
	if s.isBye(b) {
		return cost + int64(s.records[s.ranked[a]].score)*byeScoreCost + int64(b-a)*byePlaceCost
	}
	if len(s.Rounds) == 0 && s.Players[s.ranked[a]].isSchoolmate(s.Players[s.ranked[b]]) {
		cost += schoolCost
	}
	first, second := s.records[s.ranked[a]], s.records[s.ranked[b]]
	gap := first.score - second.score
	return cost + int64(gap*gap)*scoreGapCost + min(s.sidesCost(first, second), s.sidesCost(second, first))
}

func (p Player) isSchoolmate(other Player) bool {
	return p.School != "" && strings.EqualFold(p.School, other.School)
}

// sidesCost is that of a table at which one player starts against another. Lopsided sides come before the scores:
// in these games the first move wins, so winners would otherwise keep it.
func (s swissRound) sidesCost(first, second record) int64 {
	const most, farApart = 2, 8
	var cost int64
	switch {
	case max(first.balance, -second.balance) >= most:
		cost = lopsidedCost
	case max(first.run, -second.run) >= most && len(s.Rounds)+2 < s.Planned:
		cost = lopsidedCost
	case max(first.run, -second.run) >= most:
		cost = lastRunCost
	}
	// The further apart two balances are, the more their game evens them out. Failing that, each changes sides.
	uneven := 2*(first.balance-second.balance) + cmp.Compare(first.run, 0) - cmp.Compare(second.run, 0)
	return cost + int64(farApart+min(max(uneven, -farApart), farApart))*unevenSidesCost
}

func (s swissRound) seat(mates []int) (round Round) {
	for a, b := range mates {
		if a > b {
			continue
		}
		round.Forced = round.Forced || s.repeats(a, b) > 0
		if s.isBye(b) {
			round.Bye = s.ranked[a] + 1
			continue
		}
		first, second := s.ranked[a], s.ranked[b]
		asRanked := s.sidesCost(s.records[first], s.records[second])
		turned := s.sidesCost(s.records[second], s.records[first])
		if turned < asRanked || turned == asRanked && len(round.Tables)%2 == 1 {
			first, second = second, first
		}
		round.Tables = append(round.Tables, Table{Players: [2]int{first + 1, second + 1}})
	}
	return round
}
