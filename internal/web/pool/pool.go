// Package pool shares a server's cores and memory among the searches of all its visitors.
// Searches are bounded by their own work and never by the clock, so under load they take
// longer and are no weaker.
package pool

import (
	"context"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/semaphore"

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

// ErrBusy refuses work when too much is waiting already.
const ErrBusy fault.Code = "server.busy"

const (
	mostCores = 4 // each may also hold engine.MoveMemory
	mostTasks = 2000
	// Tables take a small share of their memory, or a large one while much of it is free.
	tableMemory = 512 << 20
	smallTable  = 16 << 20
	largeTable  = 128 << 20
	// A search makes way at once for more urgent work, and for its equals after a slice.
	slice = 100 * time.Millisecond
)

// Pool is safe for concurrent use.
type Pool struct {
	cores  gate
	tasks  *semaphore.Weighted
	memory [priorities]*semaphore.Weighted
	moves  *memo.Shared[game.Move]
}

// New makes a pool for a machine's cores.
func New(cores int) *Pool {
	// Long studies must not hold all the memory while a game waits for a hint.
	urgent := semaphore.NewWeighted(tableMemory / 4)
	return &Pool{
		moves:  memo.New[game.Move](0),
		cores:  gate{free: min(cores, mostCores)},
		tasks:  semaphore.NewWeighted(mostTasks),
		memory: [...]*semaphore.Weighted{urgent, urgent, semaphore.NewWeighted(tableMemory * 3 / 4)},
	}
}

func newEngine() *engine.Engine {
	return &engine.Engine{Random: rand.New(rand.NewPCG(rand.Uint64(), 0))}
}

// Move implements play.Workers. All who wait for the same dear move share it. The others are too
// cheap to share, and a class should not all see one game.
func (p *Pool) Move(ctx context.Context, level engine.Level, history record.Record) (game.Move, error) {
	if level != engine.Expert && level != engine.Perfect {
		return p.move(ctx, Quick, level, history.Position())
	}
	return p.moves.Follow(ctx, string(level)+play.New(history).Link(), func(ctx context.Context, publish func(game.Move)) error {
		move, err := p.move(ctx, Play, level, history.Position())
		publish(move)
		return err
	}, nil)
}

func (p *Pool) move(ctx context.Context, priority Priority, level engine.Level, position game.Position) (game.Move, error) {
	if !p.tasks.TryAcquire(1) {
		return "", ErrBusy
	}
	defer p.tasks.Release(1)
	if err := p.cores.enter(ctx, priority); err != nil {
		return "", err
	}
	defer p.cores.leave()
	return newEngine().Choose(ctx, level, position)
}

// Coach implements play.Workers. The work gets a coach and a solver of its own, and a slice of a core at a time.
func (p *Pool) Coach(ctx context.Context, urgency play.Urgency, g game.Game, work func(*coach.Coach) error) error {
	priority := Play
	if urgency == play.Leisurely {
		priority = Study
	}
	if !p.tasks.TryAcquire(1) {
		return ErrBusy
	}
	defer p.tasks.Release(1)
	memory, size := p.memory[priority], int64(smallTable)
	if memory.TryAcquire(2 * largeTable) {
		memory.Release(largeTable)
		size = largeTable
	} else if err := memory.Acquire(ctx, size); err != nil {
		return err
	}
	defer memory.Release(size)
	if err := p.cores.enter(ctx, priority); err != nil {
		return err
	}
	inside, since := true, time.Now()
	defer func() {
		if inside {
			p.cores.leave()
		}
	}()
	exact, err := games.NewSolver(g, solver.Options{Memory: size, Pause: func() {
		if inside && (p.cores.queued(priority-1) > 0 || time.Since(since) > slice && p.cores.queued(priority) > 0) {
			p.cores.leave()
			inside = p.cores.enter(ctx, priority) == nil
			since = time.Now()
		}
	}})
	if err != nil {
		return err
	}
	defer exact.Close()
	return work(&coach.Coach{Solver: exact, Engine: newEngine()})
}
