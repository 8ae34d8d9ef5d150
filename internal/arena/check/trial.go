package check

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/runner/process"
)

// Trial is a position to try a bot on.
type Trial struct {
	// Kind is the ID of the message that describes it.
	Kind string
	record.Record
}

// Trials returns the positions where bots most often go wrong, for each side. They are the
// same on every run.
func Trials(g game.Game) (trials []Trial) {
	kinds := []struct {
		id   string
		fits func(r record.Record, ply int) bool
	}{
		{"check.first", func(record.Record, int) bool { return true }},
		{"check.middle", func(r record.Record, ply int) bool { return ply >= max(r.Len()/2, 2) }},
		// The list's numbers gain a digit, and files grow past small buffers.
		{"check.late", func(_ record.Record, ply int) bool { return ply >= 21 }},
		{"check.single", func(r record.Record, ply int) bool { return len(r.At(ply).Moves()) == 1 }},
		{"check.last", func(r record.Record, ply int) bool { return ply == r.Len()-1 && len(r.At(ply).Moves()) > 1 }},
	}
	var played []record.Record
	for seed := range uint64(min(60, 3000/len(g.Start().Moves()))) {
		played = append(played, longGame(g, rand.New(rand.NewPCG(seed, 0)), seed%2 == 0))
	}
	for _, kind := range kinds {
		for _, player := range []game.Player{game.First, game.Second} {
			for _, r := range played {
				ply := 0
				for ply < r.Len() && (r.At(ply).Turn() != player || !kind.fits(r, ply)) {
					ply++
				}
				if ply < r.Len() {
					trials = append(trials, Trial{kind.id, r.Prefix(ply)})
					break
				}
			}
		}
	}
	return trials
}

// longGame plays at random. If long, it ends the game only when it must; if not, it also takes a win.
func longGame(g game.Game, random *rand.Rand, long bool) record.Record {
	r := record.New(g.Start())
	for p := r.Position(); !p.Outcome().Over; p = r.Position() {
		moves := slices.DeleteFunc(p.Moves(), func(move game.Move) bool { return game.After(p, move).Outcome().Over })
		if len(moves) == 0 || !long && len(moves) < len(p.Moves()) {
			moves = engine.SensibleMoves(p)
		}
		r, _ = r.Play(moves[random.IntN(len(moves))])
	}
	return r
}

// Outcome is how a bot did in a trial.
type Outcome struct {
	Move    game.Move
	Forfeit *bot.Forfeit
	// Took is CPU time for a file bot, and time by the clock for an engine.
	Took time.Duration
	// Layout is what a strict referee would have refused in Wrote.
	Layout error
	Wrote  string
}

// Try asks a ready entrant for one move. The error is the machine's.
func Try(ctx context.Context, e *entrant.Entrant, limits bot.Limits, r record.Record) (outcome Outcome, err error) {
	var runner process.Runner
	defer runner.Close()
	player := e.Seat(limits, &runner, 0)
	defer player.Close()
	outcome.Move, err = player.Move(ctx, r)
	if errors.As(err, &outcome.Forfeit) {
		return outcome, nil
	}
	switch player := player.(type) {
	case *bot.File:
		outcome.Took, outcome.Layout, outcome.Wrote = player.Last.CPU, player.Last.Layout, player.Last.Wrote
	case *bot.Engine:
		outcome.Took = player.LastTook
	}
	return outcome, err
}
