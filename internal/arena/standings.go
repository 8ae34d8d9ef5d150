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
	switch r.Winner {
	case player:
		return 1
	case game.Nobody:
		return 0.5
	}
	return 0
}

// Standings ranks the entrants by some results.
func (t *Tournament) Standings(results []*Result) []Standing {
	var standings []Standing
	index := map[string]int{}
	for i, e := range t.Playing() {
		standings = append(standings, Standing{Name: e.Name})
		index[e.Name] = i
	}
	for _, r := range results {
		for side, name := range r.Players {
			standings[index[name]].add(r, game.Alternating(side))
		}
		for _, name := range t.throwers(r) {
			standings[index[name]].Thrown++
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

// add counts a game in which the entrant was a certain player.
func (s *Standing) add(r *Result, player game.Player) {
	s.Points += r.Points(player)
	if s.Layout == nil {
		s.Layout = r.Layouts[s.Name]
	}
	switch r.Winner {
	case player:
		s.Wins++
	case game.Nobody:
		s.Draws++
	default:
		s.Losses++
		if r.Forfeit != nil {
			s.Forfeits++
		}
	}
}

// throwers names who made each move that threw a win away.
func (t *Tournament) throwers(r *Result) (names []string) {
	if r.Review == nil {
		return nil
	}
	history := t.History(r)
	for _, number := range r.Review.Thrown {
		ply := min(max(number, 1)-1, history.Len())
		names = append(names, r.Players[history.At(ply).Turn().Index()])
	}
	return names
}
