package arena

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/solver"
)

// Causes for stopping.
const (
	ErrInterrupted fault.Code = "arena.interrupted"
	ErrTampered    fault.Code = "arena.tampered"
)

const (
	// mostTries is for a game that the machine keeps disturbing.
	mostTries = 4
	// keptOutput is how much a forfeit keeps of a bot's file, and of its output.
	keptOutput = 1000
)

// share runs some jobs side by side. Each calls next for the number of a task, until none is left
// or a job fails. Done counts the tasks finished.
func share(ctx context.Context, jobs, tasks int, done *atomic.Int64, job func(ctx context.Context, next func() (int, bool)) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range min(jobs, tasks) {
		group.Go(func() error {
			busy := false
			return job(ctx, func() (int, bool) {
				if busy {
					done.Add(1)
				}
				task := int(taken.Add(1) - 1)
				busy = task < tasks && ctx.Err() == nil
				return task, busy
			})
		})
	}
	return group.Wait()
}

// Play plays some fixtures side by side, and records each as it ends.
func (f *Folder) Play(ctx context.Context, fixtures []Fixture, jobs int, done *atomic.Int64) error {
	seats, crowding := semaphore.NewWeighted(int64(jobs)), int64((jobs+runtime.NumCPU()-1)/runtime.NumCPU())
	return share(ctx, jobs, len(fixtures), done, func(ctx context.Context, next func() (int, bool)) error {
		var runner process.Runner
		defer runner.Close()
		play := func(fixture Fixture, weight int64) (*Result, error) {
			if err := seats.Acquire(ctx, weight); err != nil {
				return nil, err
			}
			defer seats.Release(weight)
			return f.referee(ctx, &runner, fixture)
		}
		for i, more := next(); more; i, more = next() {
			result, err := play(fixtures[i], 1)
			if err == nil && crowding > 1 && result.lostByTheClock() { // it gets another go, with a core to itself
				result, err = play(fixtures[i], crowding)
			}
			for try := 1; try < mostTries && errors.Is(err, process.ErrMachine); try++ {
				select {
				case <-ctx.Done():
				case <-time.After(time.Duration(try) * 500 * time.Millisecond):
				}
				result, err = play(fixtures[i], crowding)
			}
			if err == nil {
				err = f.record(result)
			}
			if err != nil {
				return err
			}
		}
		return ctx.Err()
	})
}

func (f *Folder) referee(ctx context.Context, runner *process.Runner, fixture Fixture) (*Result, error) {
	var players [2]bot.Player
	for side, name := range fixture.Players {
		players[side] = f.find(name).Seat(bot.Limits{Time: f.Time, Strict: f.Strict}, runner, f.lot(fixture, side))
		defer players[side].Close()
	}
	result, history := &Result{Fixture: fixture, Hashes: f.hashesOf(fixture), Layouts: map[string]*fault.Stored{}}, f.opening(fixture.Round)
	for !history.Position().Outcome().Over {
		mover := history.Position().Turn()
		move, err := players[mover.Index()].Move(ctx, history)
		if forfeit := new(*bot.Forfeit); errors.As(err, forfeit) {
			wrote, output := (*forfeit).Wrote, (*forfeit).Output
			result.Winner, result.Forfeit = mover.Opponent(), fault.Store((*forfeit).Cause)
			result.Wrote, result.Output = wrote[:min(len(wrote), keptOutput)], output[max(len(output)-keptOutput, 0):]
			break
		}
		if err == nil {
			history, err = history.Play(move)
		}
		if err != nil {
			return nil, err
		}
		if file, isFile := players[mover.Index()].(*bot.File); isFile && file.Last.Layout != nil && result.Layouts[fixture.Players[mover.Index()]] == nil {
			result.Layouts[fixture.Players[mover.Index()]] = fault.Store(file.Last.Layout)
		}
		result.Winner = history.Position().Outcome().Winner
	}
	for side, name := range fixture.Players {
		if !f.find(name).Intact() {
			return nil, ErrTampered.With("name", name, "opponent", fixture.Players[1-side])
		}
	}
	result.Moves = game.Join(history.Moves(), " ")
	return result, ctx.Err()
}

func (r *Result) lostByTheClock() bool {
	return r.Forfeit != nil && (r.Forfeit.Code == bot.ErrWall || r.Forfeit.Code == bot.ErrSilent)
}

// Review finds, in each of some games, the moves that threw a proven win away.
func (f *Folder) Review(ctx context.Context, results []*Result, jobs int, done *atomic.Int64) error {
	const effort, memory = 0.5, 64 << 20
	return share(ctx, jobs, len(results), done, func(ctx context.Context, next func() (int, bool)) error {
		exact, err := games.NewSolver(f.Rules(), solver.Options{Memory: memory})
		if err != nil {
			return err
		}
		defer exact.Close()
		known := map[string]*Review{} // bots that use no randomness repeat their games
		for i, more := next(); more; i, more = next() {
			result := *results[i]
			result.Review = known[result.Moves]
			if result.Review == nil {
				history, _ := f.Replay(&result)
				result.Review = &Review{Thrown: []int{}}
				exact.Forget() // so that every game is judged alike
				for ply, move := range (&coach.Coach{Solver: exact}).Values(ctx, history, effort, nil) {
					if ply >= f.Openings && move.Mistake() && move.Before == game.Win {
						result.Review.Thrown = append(result.Review.Thrown, ply+1)
					}
				}
				known[result.Moves] = result.Review
			}
			if ctx.Err() != nil {
				break
			}
			if err := f.record(&result); err != nil {
				return err
			}
		}
		return ctx.Err()
	})
}
