// Package pool shares a server's cores and memory among the searches of all its visitors.
// Searches are bounded by their own work and never by the clock, so under load they take
// longer and are no weaker.
package pool

import (
	"context"
	"math/rand/v2"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/memo"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/play"
	"tabuleiro/internal/solver"
)

// ErrBusy refuses work when too much is under way already.
const ErrBusy fault.Code = "server.busy"

const mostCores = 4

// weights says how much the time of each kind of work counts for.
var weights = map[play.Urgency]time.Duration{play.Awaited: 1, play.Leisurely: 4}

// Pool is a server's play.Workers. It is safe for concurrent use.
type Pool struct {
	cores scheduler
	moves *memo.Shared[game.Move]
}

// New makes a pool for a machine's cores.
func New(cores int) *Pool {
	return &Pool{scheduler{free: min(cores, mostCores)}, memo.New[game.Move](0)}
}

type clientKey struct{}

// ForClient says whose share the work of a context comes out of.
func ForClient(ctx context.Context, name string) context.Context {
	return context.WithValue(ctx, clientKey{}, name)
}

// pausable is work that calls pause every few milliseconds, with the size of its table.
type pausable func(ctx context.Context, pause func(memory int64)) error

// run does some work on a core.
func (p *Pool) run(ctx context.Context, urgency play.Urgency, work pausable) error {
	name, _ := ctx.Value(clientKey{}).(string)
	t, err := p.cores.enter(ctx, name, weights[urgency])
	if err != nil {
		return err
	}
	defer p.cores.leave(t)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	err = work(ctx, func(memory int64) {
		if ctx.Err() != nil {
			return
		}
		if err := p.cores.yield(ctx, t, memory); err != nil {
			stop(err)
		}
	})
	if cause := context.Cause(ctx); cause != nil {
		return cause // which says more than the work's own error does
	}
	return err
}

func newEngine(pause func(memory int64)) *engine.Engine {
	return &engine.Engine{Random: rand.New(rand.NewPCG(rand.Uint64(), 0)), Pause: pause}
}

// Move implements play.Workers. All who wait for the same move of a strong level share it. The others
// are too cheap to share or to interrupt, and a class should not all see one game.
func (p *Pool) Move(ctx context.Context, level engine.Level, history record.Record) (move game.Move, err error) {
	isStrong := level == engine.Expert || level == engine.Perfect
	choose := func(ctx context.Context, publish func(game.Move)) error {
		return p.run(ctx, play.Awaited, func(ctx context.Context, pause func(int64)) error {
			if !isStrong {
				pause = nil
			}
			chosen, err := newEngine(pause).Choose(ctx, level, history.Position())
			publish(chosen)
			return err
		})
	}
	if isStrong {
		return p.moves.Follow(ctx, string(level)+play.LinkTo("play", history), choose, nil)
	}
	err = choose(ctx, func(chosen game.Move) { move = chosen })
	return move, err
}

// Coach implements play.Workers. The work gets a coach and a solver of its own.
func (p *Pool) Coach(
	ctx context.Context, urgency play.Urgency, g game.Game, work func(context.Context, *coach.Coach) error,
) error {
	return p.run(ctx, urgency, func(ctx context.Context, pause func(int64)) error {
		var exact *solver.Solver
		options := solver.Options{Memory: play.CoachMemory, Pause: func() { pause(exact.Memory()) }}
		exact, err := games.NewSolver(g, options)
		if err != nil {
			return err
		}
		defer exact.Close()
		player := newEngine(func(memory int64) { pause(exact.Memory() + memory) })
		return work(ctx, &coach.Coach{Solver: exact, Engine: player})
	})
}
