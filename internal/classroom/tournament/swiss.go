package tournament

import (
	"cmp"
	"slices"

	"tabuleiro/internal/classroom/tournament/matching"
)

// The cost of each fault of a table is more than all the lesser faults of a round can add up to.
const (
	unevenSidesCost = 1
	scoreGapCost    = 1 << 12
	lopsidedCost    = 1 << 33
	repeatCost      = 1 << 43
	// dearest is more than any table costs. The heaviest matching of dearest less each cost is the cheapest.
	dearest = (MostRounds + 1) * repeatCost
)

// widestBalance is how many more games on one side than on the other a player gets only if nothing else will do.
// It comes before the scores: in these games the first move wins, so winners would otherwise keep it.
const widestBalance = 2

// pairSwiss puts first that no pair or bye is repeated, then that the bye goes low, that nobody's
// sides are lopsided, that scores are close, and that sides are even.
func (t *Tournament) pairSwiss() (round Round) {
	records := t.records()
	var ranked []int
	for _, standing := range t.Standings() {
		if t.Players[standing.Number-1].Status == Present {
			ranked = append(ranked, standing.Number-1)
		}
	}
	if len(ranked)%2 == 1 {
		at := byeAmong(ranked, records)
		round.Bye, round.Forced = ranked[at]+1, records[ranked[at]].byes > 0
		ranked = slices.Delete(ranked, at, at+1)
	}
	mates := matching.Heaviest(len(ranked), func(a, b int) int64 {
		return dearest - tableCost(records, ranked[a], ranked[b])
	})
	for at, mate := range mates {
		if at < mate {
			round.Forced = round.Forced || records[ranked[at]].met[ranked[mate]] > 0
			round.Tables = append(round.Tables, seat(records, ranked[at], ranked[mate], len(round.Tables)%2 == 0))
		}
	}
	return round
}

// byeAmong returns the lowest place that can have the bye with the fewest repeats. The bye is one more vertex.
func byeAmong(ranked []int, records []record) int {
	bye := len(ranked)
	return matching.Heaviest(bye+1, func(a, b int) int64 {
		if b == bye {
			return dearest - int64(records[ranked[a]].byes)*repeatCost - int64(bye-a)
		}
		return dearest - int64(records[ranked[a]].met[ranked[b]])*repeatCost
	})[bye]
}

func tableCost(records []record, i, j int) int64 {
	a, b := records[i], records[j]
	gap, lopsided := a.score-b.score, 0
	if min(a.balance, b.balance) >= widestBalance || max(a.balance, b.balance) <= -widestBalance {
		lopsided = 1
	}
	// The further apart two balances are, the more their game evens them out.
	const farApart = 8
	uneven := farApart - min(max(a.balance-b.balance, b.balance-a.balance), farApart)
	return int64(a.met[j])*repeatCost + int64(lopsided)*lopsidedCost +
		int64(gap*gap)*scoreGapCost + int64(uneven)*unevenSidesCost
}

// seat gives the first move to whoever has had it less, or else did not have it last, or else as told.
func seat(records []record, a, b int, aFirst bool) Table {
	order := cmp.Or(records[a].balance-records[b].balance, records[a].lastSide-records[b].lastSide)
	if order > 0 || order == 0 && !aFirst {
		a, b = b, a
	}
	return Table{Players: [2]int{a + 1, b + 1}}
}
