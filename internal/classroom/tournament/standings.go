package tournament

import (
	"cmp"
	"slices"
)

// record is what one player has done so far. Scores are in half points.
type record struct {
	score, cumulative, byes int
	// opponents has the index of the other player of each finished game, and met counts pairings by that index.
	opponents []int
	met       map[int]int
	// balance is the games as player 1 less those as player 2. Run counts likewise the latest games that were
	// all on one side.
	balance, run int
}

// sit notes a game on a side, which is 1 for player 1 and -1 for player 2.
func (r *record) sit(side int) {
	if r.run*side < 0 {
		r.run = 0
	}
	r.run += side
	r.balance += side
}

var halfPoints = map[Result][2]int{FirstWon: {2, 0}, SecondWon: {0, 2}, Drawn: {1, 1}, None: {0, 0}}

func (t *Tournament) records() []record {
	records := make([]record, len(t.Players))
	for i := range records {
		records[i].met = map[int]int{}
	}
	for _, round := range t.Rounds {
		if round.Bye != 0 && t.System == Swiss {
			records[round.Bye-1].score += 2
			records[round.Bye-1].byes++
		}
		for _, table := range round.Tables {
			for side, player := range table.Players {
				r, opponent := &records[player-1], table.Players[1-side]-1
				r.met[opponent]++
				r.sit(1 - 2*side)
				if table.Result != "" {
					r.score += halfPoints[table.Result][side]
					r.opponents = append(r.opponents, opponent)
				}
			}
		}
		for i := range records {
			records[i].cumulative += records[i].score
		}
	}
	return records
}

// Standing is one player's line of the standings.
type Standing struct {
	Place, Number                                int
	Points, Buchholz, Cumulative, MedianBuchholz float64
}

// Standings lists the players from the best. Only the Swiss system breaks ties.
func (t *Tournament) Standings() []Standing {
	records, standings := t.records(), make([]Standing, len(t.Players))
	for i, r := range records {
		var against []int
		for _, opponent := range r.opponents {
			against = append(against, records[opponent].score)
		}
		if !t.BareByes {
			// A bye is nobody's choice, so it counts as a game against an equal.
			against = append(against, slices.Repeat([]int{r.score}, r.byes)...)
		}
		slices.Sort(against)
		standings[i] = Standing{
			Number:     i + 1,
			Points:     points(r.score),
			Buchholz:   points(against...),
			Cumulative: points(r.cumulative),
		}
		if len(against) > 2 {
			standings[i].MedianBuchholz = points(against[1 : len(against)-1]...)
		}
	}
	slices.SortStableFunc(standings, t.compare)
	for i := range standings {
		standings[i].Place = i + 1
		if i > 0 && t.compare(standings[i-1], standings[i]) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}

func (t *Tournament) compare(a, b Standing) int {
	if t.System != Swiss {
		return cmp.Compare(b.Points, a.Points)
	}
	return cmp.Or(
		cmp.Compare(b.Points, a.Points),
		cmp.Compare(b.Buchholz, a.Buchholz),
		cmp.Compare(b.Cumulative, a.Cumulative),
		cmp.Compare(b.MedianBuchholz, a.MedianBuchholz),
	)
}

func points(halves ...int) (sum float64) {
	for _, half := range halves {
		sum += float64(half) / 2
	}
	return sum
}
