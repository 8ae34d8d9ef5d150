// Package bot makes players of outside programs, by the file protocol and by UGI.
package bot

import (
	"context"
	"errors"
	"os"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/runner/process"
)

// Player is a bot in one game. An engine that failed starts again when it is next asked.
type Player interface {
	// Move returns a legal move, a *Forfeit, process.ErrMachine, or ctx's error.
	Move(ctx context.Context, history record.Record) (game.Move, error)
	Close()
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

// Forfeit is a bot's own fault, which loses the game.
type Forfeit struct {
	Cause error
	// Output is the end of what the bot printed, and Wrote what it gave as its move.
	Output, Wrote string
}

func (f *Forfeit) Error() string { return f.Cause.Error() }
func (f *Forfeit) Unwrap() error { return f.Cause }

// Causes of a forfeit that both protocols have. Each other limit has one too: "forfeit.memory" and so on.
const (
	ErrIllegal fault.Code = "forfeit.illegal"
	ErrCPU     fault.Code = "forfeit.cpu"
	ErrWall    fault.Code = "forfeit.wall"
	ErrCrashed fault.Code = "forfeit.crashed"
	errStatus  fault.Code = "forfeit.with_status"
)

// Exceeded is the cause of a forfeit for going over a limit.
func (l Limits) Exceeded(limit process.Limit, cpu time.Duration) error {
	return limit.Exceeded(cpu, l.wall())
}

func withStatus(cause error, result process.Result) error {
	if result.Status == "" {
		return cause
	}
	if signal := result.Crash(); signal != "" {
		return ErrCrashed.With("cause", cause, "signal", signal)
	}
	return errStatus.With("cause", cause, "status", result.Status)
}

func machine(err error) error { return process.ErrMachine.With("cause", fault.System(err)) }

func environment(g game.Game) []string { return []string{"TABULEIRO_GAME=" + g.Name()} }

// unlessDiskFull blames the machine for a forfeit if there is no room left to write a game.
func unlessDiskFull(forfeit *Forfeit) error {
	probe, err := os.CreateTemp("", "tabuleiro-probe-")
	if err == nil {
		_, err = probe.Write(make([]byte, 64<<10))
		err = errors.Join(err, probe.Close(), os.Remove(probe.Name()))
	}
	if err != nil {
		return machine(err)
	}
	return forfeit
}
