package report

import (
	"fmt"
	"math/rand/v2"

	"tabuleiro/internal/arena"
	arenareport "tabuleiro/internal/arena/report"
	"tabuleiro/internal/game"
	"tabuleiro/internal/runner/submission"
)

// Tournament is one that is over. It has no standings if no group's bot could play.
type Tournament struct {
	arenareport.Report
	// Random is the name under which that level played.
	Random string
}

// Play is a group's part in the tournament.
type Play struct {
	// Bot is nil for a group that entered none, and Standing for one that did not play.
	Bot      *submission.Build
	Standing *arena.Standing
	// Place is among the groups alone, or 0.
	Place      int
	BeatRandom bool
	results    []*arena.Result
}

// HasStandings reports whether any games were played.
func (m *Marks) HasStandings() bool { return m.Tournament != nil && m.Tournament.Standings != nil }

// plays has each group's part, by its name.
func (m *Marks) plays() map[string]Play {
	plays := map[string]Play{}
	t := m.Tournament
	if t == nil || t.Tournament == nil {
		return plays
	}
	results := map[string][]*arena.Result{}
	for _, g := range m.Groups {
		results[g.Name] = nil
	}
	for _, result := range t.Results {
		for _, name := range result.Players {
			if earlier, isGroup := results[name]; isGroup {
				results[name] = append(earlier, result)
			}
		}
	}
	for i, e := range t.Entrants {
		if played, isGroup := results[e.Name]; isGroup {
			plays[e.Name] = Play{Bot: &t.Entrants[i].Build, BeatRandom: beat(e.Name, t.Random, played), results: played}
		}
	}
	ranked := 0
	var above Play
	for i, standing := range t.Standings {
		play, isGroup := plays[standing.Name]
		if !isGroup {
			continue
		}
		ranked++
		play.Standing, play.Place = &t.Standings[i], ranked
		if above.Standing != nil && above.Standing.Points == standing.Points {
			play.Place = above.Place
		}
		plays[standing.Name], above = play, play
	}
	return plays
}

// beat reports whether one entrant won more than it lost against another.
func beat(name, opponent string, results []*arena.Result) bool {
	lead := 0.0
	for _, result := range results {
		side, against := sideOf(name, result)
		if against == opponent {
			lead += result.Points(side) - result.Points(side.Opponent())
		}
	}
	return lead > 0
}

// sideOf returns the side on which an entrant played a game, and its opponent's name.
func sideOf(name string, result *arena.Result) (game.Player, string) {
	if result.Players[0] == name {
		return game.Alternating(0), result.Players[1]
	}
	return game.Alternating(1), result.Players[0]
}

// aliases numbers the groups. Their order is drawn by lot, so that it tells nothing.
func (m *Marks) aliases() map[string]string {
	aliases := map[string]string{}
	for i, at := range rand.New(rand.NewPCG(m.Seed, 0)).Perm(len(m.Groups)) {
		aliases[m.Groups[at].Name] = fmt.Sprintf("#%02d", i+1)
	}
	return aliases
}
