package report

import (
	"fmt"
	"math/rand/v2"

	"tabuleiro/internal/arena"
	arenareport "tabuleiro/internal/arena/report"
	"tabuleiro/internal/base/lists"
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

func (p Play) botFailed() bool { return p.Bot != nil && p.Bot.Failed }

// HasStandings reports whether any games were played.
func (m *Marks) HasStandings() bool { return m.Tournament != nil && m.Tournament.Standings != nil }

// setPlays gives each group its part. Groups with equal points share a place.
func (t *Tournament) setPlays(groups map[string]*Group) {
	for _, result := range t.Results {
		for _, name := range result.Players {
			if g := groups[name]; g != nil {
				g.Play.results = append(g.Play.results, result)
			}
		}
	}
	for i, e := range t.Entrants {
		if g := groups[e.Name]; g != nil {
			g.Play.Bot, g.Play.BeatRandom = &t.Entrants[i].Build, beat(g.Name, t.Random, g.Play.results)
		}
	}
	var above Play
	standings := lists.Keep(t.Standings, func(s arena.Standing) bool { return groups[s.Name] != nil })
	for i, standing := range standings {
		play := &groups[standing.Name].Play
		play.Standing, play.Place = &standing, i+1
		if i > 0 && above.Standing.Points == standing.Points {
			play.Place = above.Place
		}
		above = *play
	}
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
