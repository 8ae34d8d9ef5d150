package tournament

import (
	"cmp"
	"slices"

	"tabuleiro/internal/base/lists"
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

// Points are what a result gives to the side of an index.
func (r Result) Points(side int) float64 { return points(halfPoints[r][side]) }

func (t *Tournament) records() []record {
	records := make([]record, len(t.Players))
	for i := range records {
		records[i].met = map[int]int{}
	}
	for _, round := range t.Rounds[:t.Regular()] {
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

// Place is one player's line of the standings. Other programs read its JSON, which may only gain fields.
type Place struct {
	Place          int     `json:"place"`
	Number         int     `json:"number"`
	Points         float64 `json:"points"`
	Buchholz       float64 `json:"buchholz"`
	Cumulative     float64 `json:"cumulative"`
	MedianBuchholz float64 `json:"median_buchholz"`
	// PlayOffs has their points in each play-off that was played out.
	PlayOffs []float64 `json:"play_offs,omitempty"`
}

// Standings lists the players from the best. Only the Swiss system breaks ties without a play-off.
func (t *Tournament) Standings() (standings []Place) {
	for _, level := range t.ties() {
		standings = append(standings, level.lines...)
	}
	return standings
}

// ties has the players of each place, from the first.
func (t *Tournament) ties() []tie {
	ties, place := t.settle(rank(t.scores(), t.compare)), 1
	for _, level := range ties {
		for i := range level.lines {
			level.lines[i].Place = place
		}
		place += len(level.lines)
	}
	return ties
}

// scores has each player's line, with no place yet.
func (t *Tournament) scores() []Place {
	records, standings := t.records(), make([]Place, len(t.Players))
	for i, r := range records {
		against := lists.Map(r.opponents, func(opponent int) int { return records[opponent].score })
		if !t.BareByes {
			// A bye is nobody's choice, so it counts as a game against an equal.
			against = append(against, slices.Repeat([]int{r.score}, r.byes)...)
		}
		slices.Sort(against)
		standings[i] = Place{
			Number:     i + 1,
			Points:     points(r.score),
			Buchholz:   points(against...),
			Cumulative: points(r.cumulative),
		}
		if len(against) > 2 {
			standings[i].MedianBuchholz = points(against[1 : len(against)-1]...)
		}
	}
	return standings
}

func (t *Tournament) compare(a, b Place) int {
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
