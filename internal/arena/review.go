package arena

import (
	"context"
	"iter"
	"sync/atomic"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
)

// What a review may spend: the nodes of half a move for each position, and a table for each job.
const reviewEffort, reviewMemory = 0.5, 64 << 20

// Review finds, in each of some games, the moves that threw a proven win away. Done counts the games.
func (f *Folder) Review(ctx context.Context, results []*Result, jobs int, done *atomic.Int64) error {
	return share(ctx, jobs, results, func(ctx context.Context, queue iter.Seq[*Result]) error {
		exact, err := games.NewSolver(f.Rules(), solver.Options{Memory: reviewMemory})
		if err != nil {
			return err
		}
		defer exact.Close()
		known := map[string]*Review{} // bots that use no randomness repeat their games
		for result := range queue {
			if known[result.Moves] == nil {
				known[result.Moves] = f.review(ctx, exact, result)
			}
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err := f.record(result.with(known[result.Moves])); err != nil {
				return err
			}
			done.Add(1)
		}
		return nil
	})
}

// with returns a copy of the result that has a review.
func (r Result) with(review *Review) *Result {
	r.Review = review
	return &r
}

func (f *Folder) review(ctx context.Context, exact *solver.Solver, result *Result) *Review {
	exact.Forget() // so that every game is judged alike
	judge := coach.Coach{Solver: exact}
	review := &Review{Thrown: []int{}}
	for ply, move := range judge.Values(ctx, f.History(result), reviewEffort, nil) {
		if ply >= f.Openings && move.Mistake() && move.Before == game.Win {
			review.Thrown = append(review.Thrown, ply+1)
		}
	}
	return review
}
