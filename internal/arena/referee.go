package arena

import (
	"context"
	"errors"
	"iter"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/runner/process"
)

// Causes for stopping.
const (
	ErrInterrupted fault.Code = "arena.interrupted"
	ErrTampered    fault.Code = "arena.tampered"
)

const (
	// mostTries is for a game that the machine keeps disturbing. The pause before each grows by retryPause.
	mostTries  = 4
	retryPause = 500 * time.Millisecond
	// keptOutput is how much a forfeit keeps of a bot's file, and of its output.
	keptOutput = 1000
)

// Play plays some fixtures side by side, and records each as it ends. Done counts them.
func (f *Folder) Play(ctx context.Context, fixtures []Fixture, jobs int, done *atomic.Int64) error {
	seats := semaphore.NewWeighted(int64(jobs))
	seatsPerCore := int64((jobs + runtime.NumCPU() - 1) / runtime.NumCPU())
	return share(ctx, jobs, fixtures, func(ctx context.Context, queue iter.Seq[Fixture]) error {
		r := referee{folder: f, seats: seats, seatsPerCore: seatsPerCore}
		defer r.runner.Close()
		for fixture := range queue {
			if err := r.settle(ctx, fixture); err != nil {
				return err
			}
			done.Add(1)
		}
		return nil
	})
}

// referee plays one game at a time.
type referee struct {
	folder *Folder
	runner process.Runner
	// A game usually takes one of the seats. With more jobs than cores, seatsPerCore give it a core to itself.
	seats        *semaphore.Weighted
	seatsPerCore int64
}

// settle plays a game until the machine has had no part in its result, and records that.
func (r *referee) settle(ctx context.Context, fixture Fixture) error {
	if r.folder.wasHandedIn(fixture) {
		return nil // the same shard is running twice
	}
	seats, wasDoubted := int64(1), false
	for try := 1; ; try++ {
		result, forfeit, err := r.play(ctx, fixture, seats)
		switch {
		case !wasDoubted && r.doubts(forfeit):
			wasDoubted = true
		case err == nil:
			return r.folder.record(result)
		case !errors.Is(err, process.ErrMachine) || try >= mostTries:
			return err
		}
		seats = r.seatsPerCore
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(time.Duration(try) * retryPause):
		}
	}
}

// doubts reports whether a forfeit, which may be nil, counts only if it happens again.
func (r *referee) doubts(forfeit *bot.Forfeit) bool {
	if forfeit == nil {
		return false
	}
	isCrowded := r.seatsPerCore > 1
	return forfeit.WasKilled || isCrowded && forfeit.IsByTheClock()
}

// play plays a game once. With an error there is no forfeit.
func (r *referee) play(ctx context.Context, fixture Fixture, seats int64) (*Result, *bot.Forfeit, error) {
	if err := r.seats.Acquire(ctx, seats); err != nil {
		return nil, nil, err
	}
	defer r.seats.Release(seats)
	result, forfeit, err := r.playMoves(ctx, fixture)
	if ctx.Err() != nil {
		return nil, nil, ctx.Err()
	}
	for side, name := range fixture.Players {
		if !r.folder.find(name).Intact() {
			return nil, nil, ErrTampered.With("name", name, "opponent", fixture.Players[1-side])
		}
	}
	return result, forfeit, err
}

func (r *referee) playMoves(ctx context.Context, fixture Fixture) (*Result, *bot.Forfeit, error) {
	f := r.folder
	var players [2]bot.Player
	for side, name := range fixture.Players {
		players[side] = f.find(name).Seat(f.Limits(), &r.runner, f.lot(fixture, side))
		defer players[side].Close()
	}
	result := &Result{Fixture: fixture, Hashes: f.versionOf(fixture).hashes, Layouts: map[string]*fault.Stored{}}
	history := f.opening(fixture.Round)
	for !history.Position().Outcome().Over {
		mover := history.Position().Turn()
		answer, err := players[mover.Index()].Ask(ctx, history)
		if err != nil {
			return nil, nil, err
		}
		if answer.Forfeit != nil {
			result.Moves = game.Join(history.Moves(), " ")
			result.setForfeit(mover, answer.Forfeit)
			return result, answer.Forfeit, nil
		}
		name := fixture.Players[mover.Index()]
		if answer.Layout != nil && result.Layouts[name] == nil {
			result.Layouts[name] = fault.Store(answer.Layout)
		}
		history, err = history.Play(answer.Move)
		if err != nil {
			return nil, nil, err
		}
	}
	result.Moves = game.Join(history.Moves(), " ")
	result.Winner = history.Position().Outcome().Winner
	return result, nil, nil
}

func (r *Result) setForfeit(loser game.Player, forfeit *bot.Forfeit) {
	r.Winner = loser.Opponent()
	r.Forfeit = fault.Store(forfeit.Cause)
	r.Wrote = forfeit.Wrote[:min(len(forfeit.Wrote), keptOutput)]
	r.Output = forfeit.Output[max(len(forfeit.Output)-keptOutput, 0):]
}
