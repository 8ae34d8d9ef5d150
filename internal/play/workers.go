package play

import (
	"cmp"
	"context"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
)

// Urgency says how soon some work is wanted.
type Urgency int

// The urgencies.
const (
	// Awaited is for what a game is waiting on.
	Awaited Urgency = iota
	// Leisurely is for analysis, reviews and worksheets.
	Leisurely
)

// Workers is where searches run: on the caller's thread, or in a server's pool.
type Workers interface {
	// Move returns a level's move at the end of an unfinished game.
	Move(ctx context.Context, level engine.Level, history record.Record) (game.Move, error)
	// Coach lends a coach for some work, which must stop when the context that it is given ends.
	Coach(ctx context.Context, urgency Urgency, g game.Game, work func(context.Context, *coach.Coach) error) error
}

// CoachMemory is the most that a coach's table takes where memory is not short.
const CoachMemory = 128 << 20

// Local is the Workers of one user, who waits for one search at a time.
type Local struct {
	Engine *engine.Engine
	// Memory is the most that a coach's table takes; 0 is CoachMemory.
	Memory int64
}

// Move implements Workers.
func (l Local) Move(ctx context.Context, level engine.Level, history record.Record) (game.Move, error) {
	return l.Engine.Choose(ctx, level, history.Position())
}

// Coach implements Workers.
func (l Local) Coach(
	ctx context.Context, _ Urgency, g game.Game, work func(context.Context, *coach.Coach) error,
) error {
	exact, err := games.NewSolver(g, solver.Options{Memory: cmp.Or(l.Memory, CoachMemory), Pause: l.Engine.Yield})
	if err != nil {
		return err
	}
	defer exact.Close()
	return work(ctx, &coach.Coach{Solver: exact, Engine: l.Engine})
}
