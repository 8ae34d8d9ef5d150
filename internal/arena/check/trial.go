package check

import (
	"tabuleiro/internal/arena"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Trial is a position to try a bot on.
type Trial struct {
	// Kind is the ID of the message that describes it.
	Kind string
	record.Record
}

// trialKind says which positions of a whole game would do for a trial.
type trialKind struct {
	id   string
	fits func(whole record.Record, ply int) bool
}

var trialKinds = []trialKind{
	{"check.first", func(record.Record, int) bool { return true }},
	{"check.middle", func(r record.Record, ply int) bool { return ply >= max(r.Len()/2, 2) }},
	// The list's numbers gain a digit, and files grow past small buffers.
	{"check.late", func(_ record.Record, ply int) bool { return ply >= 21 }},
	{"check.single", func(r record.Record, ply int) bool { return len(r.At(ply).Moves()) == 1 }},
	{"check.last", func(r record.Record, ply int) bool { return ply == r.Len()-1 && len(r.At(ply).Moves()) > 1 }},
}

// trialsOf returns the positions where bots most often go wrong, for each side. They are the
// same on every run.
func trialsOf(g game.Game) (trials []Trial) {
	samples := arena.SampleGames(g)
	for _, kind := range trialKinds {
		for _, player := range []game.Player{game.First, game.Second} {
			if trial, found := kind.firstIn(samples, player); found {
				trials = append(trials, trial)
			}
		}
	}
	return trials
}

func (k trialKind) firstIn(samples []record.Record, mover game.Player) (Trial, bool) {
	for _, sample := range samples {
		for ply := range sample.Len() {
			if sample.At(ply).Turn() == mover && k.fits(sample, ply) {
				return Trial{k.id, sample.Prefix(ply)}, true
			}
		}
	}
	return Trial{}, false
}
