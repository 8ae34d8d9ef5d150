package play

import (
	"context"
	"fmt"
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/base/memo"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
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

// key is the same for the same moves on the board, told to the same audience, with the same details.
func (t *step) key(details ...any) string {
	return fmt.Sprintln(keyOf(t.Shown()), t.audience(), details)
}

// taught lists the lessons that the user has finished, once each.
func (t *step) taught() []string {
	return lists.Distinct(slices.Concat(t.FinishedLessons, t.Pupil.Finished()))
}

// audience is who the coach speaks to.
func (t *step) audience() coach.Audience {
	if theme := t.Theme(); theme.ID != "" {
		return theme.Audience(t.taught())
	}
	return course.TrackOf(t.Game().Family()).Audience(t.taught())
}

// ask waits for some work of a coach who speaks to the step's audience. The work must not read the step: it is shared
// with all who ask by the same key, and goes on for them if this step ends.
func ask[T any](
	ctx context.Context, t *step, shared *memo.Shared[T], key string, g game.Game,
	work func(context.Context, *coach.Coach) (T, error),
) (T, error) {
	to := t.audience()
	silently := func(ctx context.Context, c *coach.Coach, _ func(T)) (T, error) { return work(ctx, c.For(to)) }
	return shared.Follow(ctx, key, coached(t.Adviser, Awaited, g, silently), nil)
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
