package tournament

import "tabuleiro/internal/classroom/tournament/matching"

// pairRoundRobin seats as many as it can of those who have not met, and prefers the games that
// the schedule has earliest. With nobody away, that is the schedule itself.
func (t *Tournament) pairRoundRobin() (round Round) {
	const anyGame = MostPlayers * MostPlayers // worth more than any change of order
	records, present := t.records(), t.present()
	mates := matching.Heaviest(len(present), func(a, b int) int64 {
		if records[present[a]].met[present[b]] > 0 {
			return 0
		}
		due, _ := t.scheduled(present[a], present[b])
		return int64(anyGame - due)
	})
	planned := t.planSides(present, records)
	for at, mate := range mates {
		if at > mate {
			continue
		}
		first, second := present[at], present[mate]
		if planned.starts[mate][at] {
			first, second = second, first
		}
		round.Tables = append(round.Tables, Table{Players: [2]int{first + 1, second + 1}})
	}
	round.Bye = t.leftOver(round)
	return round
}

// scheduled gives the round of a game in Berger's tables, and whether the lower index starts it.
// Each player starts half of their games, to within one.
func (t *Tournament) scheduled(low, high int) (round int, lowStarts bool) {
	rounds := (len(t.Players) - 1) | 1 // one less than an even number of players, and as many as an odd number
	if high == rounds {                // the last of an even number meets whoever would otherwise rest
		return 2 * low % rounds, 2*low < rounds
	}
	return (low + high) % rounds, (low+high)%2 == 1
}
