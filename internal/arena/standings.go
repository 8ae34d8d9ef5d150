package arena

import (
	"cmp"
	"slices"

	"tabuleiro/internal/game"
)

// Standing is an entrant's line in the table.
type Standing struct {
	// Place is shared by equal points.
	Place                         int
	Name                          string
	Points                        float64
	Wins, Draws, Losses, Forfeits int
	// Elo is relative to the field, and Margin its 95% interval to each side.
	Elo, Margin float64
	// Thrown counts the proven wins given away in the games that were reviewed.
	Thrown int
}

// Points is what a player got from a game.
func (r *Result) Points(player game.Player) float64 {
	return map[game.Player]float64{player: 1, game.Nobody: 0.5}[r.Winner]
}

// Standings ranks the entrants by some results.
func (t *Tournament) Standings(results []*Result) []Standing {
	var table []Standing
	index := map[string]int{}
	for i, e := range t.Playing() {
		table, index[e.Name] = append(table, Standing{Name: e.Name}), i
	}
	for _, r := range results {
		for side, name := range r.Players {
			s, player := &table[index[name]], game.Alternating(side)
			switch s.Points += r.Points(player); {
			case r.Winner == player:
				s.Wins++
			case r.Winner == game.Nobody:
				s.Draws++
			case r.Forfeit != nil:
				s.Forfeits++
				fallthrough
			default:
				s.Losses++
			}
		}
		if r.Review != nil {
			history, _ := t.Replay(r)
			for _, number := range r.Review.Thrown {
				table[index[r.Players[history.At(min(max(number, 1)-1, history.Len())).Turn().Index()]]].Thrown++
			}
		}
	}
	rate(table, index, results)
	slices.SortStableFunc(table, func(a, b Standing) int { return cmp.Compare(b.Points, a.Points) })
	for i := range table {
		if table[i].Place = i + 1; i > 0 && table[i].Points == table[i-1].Points {
			table[i].Place = table[i-1].Place
		}
	}
	return table
}
