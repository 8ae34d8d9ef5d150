package arena

import (
	"cmp"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

// Standing is an entrant's line in the standings.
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
	// Layout is the first thing that --strict would have refused, if any.
	Layout *fault.Stored
}

// Points is what a player got from a game.
func (r *Result) Points(player game.Player) float64 {
	return map[game.Player]float64{player: 1, game.Nobody: 0.5}[r.Winner]
}

// Standings ranks the entrants by some results.
func (t *Tournament) Standings(results []*Result) []Standing {
	var standings []Standing
	index := map[string]int{}
	for i, e := range t.Playing() {
		standings, index[e.Name] = append(standings, Standing{Name: e.Name}), i
	}
	for _, r := range results {
		for side, name := range r.Players {
			s, player := &standings[index[name]], game.Alternating(side)
			s.Points, s.Layout = s.Points+r.Points(player), cmp.Or(s.Layout, r.Layouts[name])
			switch {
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
				ply := min(max(number, 1)-1, history.Len())
				mover := r.Players[history.At(ply).Turn().Index()]
				standings[index[mover]].Thrown++
			}
		}
	}
	rate(standings, index, results)
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Points, a.Points) })
	for i := range standings {
		standings[i].Place = i + 1
		if i > 0 && standings[i].Points == standings[i-1].Points {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}
