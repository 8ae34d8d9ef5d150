package play

import (
	"context"
	"fmt"
	"slices"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
)

// Review goes over the game of a match. The match goes on under it, and a move that changes the game ends it.
type Review struct {
	Match
	// Opening says that it has yet to go to its most useful moment, which it does when it is ready.
	Opening bool
	// Drawn is the explanation of a mistake that the board shows, if any.
	Drawn Drawn
}

// Drawn names one explanation of a mistake.
type Drawn string

// The explanations: why the move fails, and why another was better.
const (
	Fault  Drawn = "fault"
	Remedy Drawn = "remedy"
)

var explanations = []Drawn{Fault, Remedy}

// Reviewing is what a review has found so far.
type Reviewing struct {
	// Done counts the moves that have been judged.
	Done  int
	Ready bool
	Moves coach.Review
}

func (r Review) route(s State) (string, query) {
	screen, q := r.Match.route(s)
	q.flag("review", true)
	q.add("drawn", r.Drawn)
	// A review whose link names no place is still opening, so this one names even the last.
	q.addIf(!r.Opening && s.At == s.Line().Len(), "at", s.At)
	return screen, q
}

func (r Review) apply(t *step, a Action) error {
	if a.Kind != Draw {
		return r.Match.apply(t, a)
	}
	if !slices.Contains(explanations, a.Drawn) {
		return ErrAction
	}
	r.Drawn = a.Drawn
	t.Mode = r
	t.HintStep = NoHint
	return nil
}

// Reviewed returns the review of the move that led to the position on the board, if there is one.
func (v View) Reviewed() (move coach.Reviewed, found bool) {
	if !In[Review](v.State) || !v.Reviewing.Ready || v.Strayed() || v.At == 0 {
		return move, false
	}
	return v.Reviewing.Moves[v.At-1], true
}

// Retry is the game once more from the move that is being reviewed, with the user on their own side
// against the same level. In a game between two people they take that move's side, against perfect.
// A move that only eased the win was made too late, so the game goes back to the mistake that lost it.
func (v View) Retry() (s State, possible bool) {
	move, found := v.Reviewed()
	if !found {
		return s, false
	}
	before := New(v.History.Prefix(v.Reviewing.Moves.LastChance(v.At - 1)))
	switch {
	case v.Computer == "":
		s = before.Against(engine.Perfect, move.Player)
	case move.Player == v.User:
		s = before.Against(v.Computer, v.User)
	default:
		s = New(v.Shown()).Against(v.Computer, v.User)
	}
	s.Mode = Match{SecondChance: true}
	return s, !s.Finished()
}

// takeReview puts what was found in the view. A review that was opening goes to its most useful moment.
func (t *step) takeReview(found Reviewing) {
	t.Reviewing = found
	review, _ := t.Mode.(Review)
	if !found.Ready || !review.Opening {
		return
	}
	review.Opening = false
	t.Mode = review
	moments := found.Moves.Moments()
	if len(moments) > 0 && !t.Strayed() {
		t.State = t.goTo(moments[0] + 1)
	}
}

func (t *step) retellingKey() string { return fmt.Sprint(keyOf(t.History), t.audience()) }

func (t *step) review(ctx context.Context) error {
	if !In[Review](t.State) || t.Reviewing.Ready {
		return nil
	}
	found, err := t.Adviser.Review(ctx, t.History, func(soFar Reviewing) error {
		t.Reviewing.Done = soFar.Done
		return t.publish(ctx)
	})
	if err != nil {
		return err
	}
	// The proofs, which cost the most, are shared by all. Only their telling is fitted to the audience.
	history := t.History
	retell := func(ctx context.Context, c *coach.Coach) (Reviewing, error) {
		return Reviewing{found.Done, true, c.Retell(ctx, history, found.Moves)}, ctx.Err()
	}
	retold, err := ask(ctx, t, t.Adviser.retellings, t.retellingKey(), history.Game(), retell)
	if err != nil {
		return err
	}
	t.takeReview(retold)
	t.recallAnalysis()
	return t.publish(ctx)
}
