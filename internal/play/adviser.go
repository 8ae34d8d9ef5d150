package play

import (
	"context"
	"fmt"

	"tabuleiro/internal/base/memo"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/solver"
)

// The nodes for an analysis, for its distances, and for each position of a review, in moves.
const (
	analysisEffort = 40
	distanceEffort = 1
	reviewEffort   = 6
)

// remembered is how many results of each kind are kept: a few for every pupil of a school.
const remembered = 500

// Adviser does the searches of any number of flows. A State holds no result, so the Adviser
// remembers the latest, and works out again any that it has forgotten. It is safe for
// concurrent use if its Workers are.
type Adviser struct {
	Workers
	hints      *memo.Shared[coach.Hint]
	analyses   *memo.Shared[solver.Analysis]
	reviews    *memo.Shared[Reviewing]
	retellings *memo.Shared[Reviewing]
	puzzles    *memo.Shared[coach.Puzzle]
	judgements *memo.Shared[coach.Judgement]
	accounts   *memo.Shared[coach.Explanation]
}

// NewAdviser makes an adviser that remembers nothing yet.
func NewAdviser(workers Workers) *Adviser {
	return &Adviser{
		Workers:    workers,
		hints:      memo.New[coach.Hint](remembered),
		analyses:   memo.New[solver.Analysis](remembered),
		reviews:    memo.New[Reviewing](remembered),
		retellings: memo.New[Reviewing](remembered),
		puzzles:    memo.New[coach.Puzzle](remembered),
		judgements: memo.New[coach.Judgement](remembered),
		accounts:   memo.New[coach.Explanation](remembered),
	}
}

// keyOf is the same for the same game so far.
func keyOf(r record.Record) string { return LinkTo("play", r) }

// keyFor is the same for the same game so far, told to the same audience, with the same details.
func keyFor(r record.Record, to coach.Audience, details ...any) string {
	return fmt.Sprintln(keyOf(r), to, details)
}

// coached makes shared work of a coach's.
func coached[T any](
	a *Adviser, urgency Urgency, g game.Game, work func(context.Context, *coach.Coach, func(T)) (T, error),
) memo.Work[T] {
	return func(ctx context.Context, publish func(T)) error {
		return a.Coach(ctx, urgency, g, func(ctx context.Context, c *coach.Coach) error {
			result, err := work(ctx, c, publish)
			publish(result)
			return err
		})
	}
}

// await returns the result of a coach's work that has nothing to show on the way.
func await[T any](
	ctx context.Context, a *Adviser, shared *memo.Shared[T], key string, g game.Game,
	work func(context.Context, *coach.Coach) (T, error),
) (T, error) {
	silently := func(ctx context.Context, c *coach.Coach, _ func(T)) (T, error) { return work(ctx, c) }
	return shared.Follow(ctx, key, coached(a, Awaited, g, silently), nil)
}

// hintKey is the same where the same hint is due.
func hintKey(s State, to coach.Audience) string {
	return keyFor(s.Shown(), to, s.Dominoes(), s.Posed().Asked)
}

func (a *Adviser) hint(ctx context.Context, s State, to coach.Audience) (coach.Hint, error) {
	work := func(ctx context.Context, c *coach.Coach) (coach.Hint, error) {
		if hint, found := s.Posed().AskedHint(s.Position()); found {
			return hint, nil
		}
		return c.For(to).HintBy(ctx, s.Shown(), s.Dominoes())
	}
	return await(ctx, a, a.hints, hintKey(s, to), s.Game(), work)
}

func (a *Adviser) judge(ctx context.Context, s State, to coach.Audience, move game.Move) (coach.Judgement, error) {
	posed := s.Posed()
	work := func(ctx context.Context, c *coach.Coach) (coach.Judgement, error) {
		return c.For(to).Judge(ctx, posed, s.Position(), move), nil
	}
	return await(ctx, a, a.judgements, keyFor(s.Shown(), to, move, posed.Goal, posed.Asked), s.Game(), work)
}

func (a *Adviser) pose(ctx context.Context, r record.Record) (coach.Puzzle, error) {
	work := func(ctx context.Context, c *coach.Coach) (coach.Puzzle, error) { return c.Pose(ctx, r) }
	return await(ctx, a, a.puzzles, keyOf(r), r.Game(), work)
}

func (a *Adviser) invent(ctx context.Context, g game.Game, w coach.Wanted, seed uint64) (coach.Puzzle, error) {
	work := func(ctx context.Context, c *coach.Coach) (coach.Puzzle, error) { return c.Invent(ctx, w, seed) }
	return await(ctx, a, a.puzzles, fmt.Sprintln(g.Name(), w, seed), g, work)
}

// rebut is the coach's move in a "What if?".
func (a *Adviser) rebut(ctx context.Context, s State) (move game.Move, err error) {
	err = a.Coach(ctx, Awaited, s.Game(), func(ctx context.Context, c *coach.Coach) (err error) {
		move, err = c.Rebut(ctx, s.Shown(), s.Mode.givenMoves())
		return err
	})
	return move, err
}

// explainRebuttal says why the coach's last move in a "What if?" wins.
func (a *Adviser) explainRebuttal(ctx context.Context, s State, to coach.Audience) (coach.Explanation, error) {
	work := func(ctx context.Context, c *coach.Coach) (coach.Explanation, error) {
		return c.For(to).Account(ctx, s.Shown(), s.Mode.givenMoves()), nil
	}
	return await(ctx, a, a.accounts, keyFor(s.Shown(), to, s.Mode.givenMoves()), s.Game(), work)
}

func (a *Adviser) analyse(
	ctx context.Context, r record.Record, hear func(solver.Analysis) error,
) (solver.Analysis, error) {
	work := func(ctx context.Context, c *coach.Coach, publish func(solver.Analysis)) (found solver.Analysis, _ error) {
		move := c.Solver.Method().MoveNodes
		c.Solver.Within(analysisEffort*move, func() {
			found = c.Solver.AnalyseWithDistances(ctx, r.Position(), distanceEffort*move, publish)
		})
		return found, nil
	}
	return a.analyses.Follow(ctx, keyOf(r), coached(a, Leisurely, r.Game(), work), hear)
}

// Review reviews a game, with every idea that a teacher knows. Hear, which may be nil, is told how far it has got.
func (a *Adviser) Review(ctx context.Context, r record.Record, hear func(Reviewing) error) (Reviewing, error) {
	work := func(ctx context.Context, c *coach.Coach, publish func(Reviewing)) (Reviewing, error) {
		review := c.Values(ctx, r, reviewEffort, func(done int) { publish(Reviewing{Done: done}) })
		c.Explain(ctx, r, review, reviewEffort)
		return Reviewing{r.Len(), true, review}, nil
	}
	return a.reviews.Follow(ctx, keyOf(r), coached(a, Leisurely, r.Game(), work), hear)
}

// retell fits a finished review to an audience. The proofs, which cost the most, are shared by all.
func (a *Adviser) retell(ctx context.Context, r record.Record, to coach.Audience, found Reviewing) (Reviewing, error) {
	work := func(ctx context.Context, c *coach.Coach) (Reviewing, error) {
		return Reviewing{found.Done, true, c.For(to).Retell(ctx, r, found.Moves)}, ctx.Err()
	}
	return await(ctx, a, a.retellings, keyFor(r, to), r.Game(), work)
}
