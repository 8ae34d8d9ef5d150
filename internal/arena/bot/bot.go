// Package bot makes players of outside programs, by the file protocol and by UGI. Whatever asks a bot
// for a move, in a tournament, a check or a game at the console, gets its verdict from here.
package bot

import (
	"context"
	"time"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/runner/process"
)

// Player is a bot in one game. An engine that failed starts again when it is next asked.
type Player interface {
	// Ask has it move. The error is never the bot's fault: it is process.ErrMachine, or ctx's.
	Ask(ctx context.Context, history record.Record) (Answer, error)
	Close()
}

// Answer is a legal move, or else a forfeit.
type Answer struct {
	Move    game.Move
	Forfeit *Forfeit
	// Took is CPU time for a file bot, and time by the clock for an engine.
	Took time.Duration
	// Layout is what a strict referee would have refused in Wrote, the start of a file bot's file.
	Layout error
	Wrote  string
}

// Limits are what a bot must keep to, beside those of package process.
type Limits struct {
	// Time is for each move.
	Time time.Duration
	// Strict demands of a file bot the standard layout, or what the course's referee takes for it.
	Strict bool
}

// wall is the limit for a move by the clock. It is so generous that a busy machine forfeits no honest bot.
func (l Limits) wall() time.Duration { return max(5*l.Time, 5*time.Second) }

// specOf says how a bot is run in a folder, but for its limits of time.
func specOf(command process.Command, folder string, g game.Game) process.Spec {
	return process.Spec{Command: command, Dir: folder, Variables: []string{"TABULEIRO_GAME=" + g.Name()}}
}
