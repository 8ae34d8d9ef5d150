package play

import (
	"context"
	"math/rand/v2"

	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// Flow carries out actions for one user.
type Flow struct {
	Adviser *Adviser
	// Random draws lots, and the seeds of puzzles.
	Random *rand.Rand
	// HelpOn allows hints, analysis, reviews and puzzles.
	HelpOn bool
	// Pupil, if there is one, gets the puzzles that suit them, and is told what they do on a day.
	Pupil *progress.Progress
	Today progress.Day
}

// step is one call of Flow.Step.
type step struct {
	Flow
	view View
	show func(View) error
}

// Step carries out an action, and then all that follows from it: the computer's reply, a hint,
// a review or an analysis. Show gets a view as soon as the action is done, and another at each
// change. The state of the latest view shown is the one to go on from, also after an error.
func (f Flow) Step(ctx context.Context, s State, a Action, show func(View) error) error {
	if s.isAside() && s.Puzzle.Step == 0 && !f.HelpOn { // any position may be posed, also a live game's
		return ErrHelpOff
	}
	if f.Pupil == nil {
		f.Pupil = progress.New()
	}
	if s.HelpBarred() { // a link may claim anything
		s = s.withoutHelp()
	}
	t := &step{Flow: f, view: View{State: s}, show: show}
	// An action on a board of trial moves means nothing once analysis is closed. Others go ahead.
	refused := !f.HelpOn && s.helped() && (s.Analysing || a.Kind == Resume)
	if !f.HelpOn {
		t.view.State = s.withoutHelp()
	}
	if refused {
		a = Action{Kind: Resume}
	}
	for _, stage := range []func(context.Context) error{
		t.begin, func(ctx context.Context) error { return t.apply(ctx, a) }, t.begin,
		t.recall, t.findHint, t.review, t.analyse, t.reply,
	} {
		if err := stage(ctx); err != nil {
			return err
		}
	}
	if refused {
		return ErrHelpOff
	}
	return nil
}

// begin settles what a new game leaves open: the lots, and the puzzle.
func (t *step) begin(ctx context.Context) error {
	s := &t.view.State
	*s = s.DrawLots(t.Random)
	if !s.Puzzle.Set || s.Puzzle.Goal != game.Unknown {
		return nil
	}
	return t.setPuzzle(ctx)
}

// recall shows the first view, with all that is already known, so that nothing flickers.
func (t *step) recall(ctx context.Context) error {
	v := &t.view
	if v.Wrong != "" {
		judgement, err := t.Adviser.judge(ctx, v.State, v.Wrong)
		if err != nil {
			return err
		}
		if judgement.Wrong {
			v.Judgement = &judgement
		} else {
			v.Wrong = "" // a link may claim anything
		}
	}
	if v.Review != NoReview {
		known, _ := t.Adviser.reviews.Known(keyOf(v.History))
		t.takeReview(known)
	}
	if v.HintStep != NoHint {
		if hint, known := t.Adviser.hints.Known(keyOf(v.Shown())); known {
			v.Hint = &hint
		}
	}
	t.recallAnalysis()
	return t.publishPosition(ctx)
}

// publishPosition shows the first view of a position, with the reason that is drawn on it.
func (t *step) publishPosition(ctx context.Context) error {
	if t.view.Dominoes = t.view.dominoes(); t.view.accounted() {
		account, err := t.Adviser.account(ctx, t.view.State)
		if err != nil {
			return err
		}
		t.view.Account = &account
	}
	return t.publish()
}

func (t *step) recallAnalysis() {
	v := &t.view
	if v.Analysing && !v.Position().Outcome().Over {
		var known bool
		v.Analysis, known = t.Adviser.analyses.Known(keyOf(v.Shown()))
		v.Proving = !known
	}
}

func (t *step) publish() error {
	t.view.Thinking = t.view.ComputersTurn() && !t.view.LookingBack()
	err := t.show(t.view)
	t.view.Question, t.view.Played, t.view.Deeds = game.Phrase{}, "", nil
	return err
}

func (t *step) findHint(ctx context.Context) error {
	if t.view.HintStep == NoHint || t.view.Hint != nil {
		return nil
	}
	hint, err := t.Adviser.hint(ctx, t.view.Shown())
	if err != nil {
		return err
	}
	t.view.Hint = &hint
	return t.publish()
}

func (t *step) takeReview(r Reviewing) {
	t.view.Reviewing = r
	if r.Ready && t.view.Review == ReviewOpening {
		t.view.Review = ReviewOpen
		if moments := r.Moves.Moments(); len(moments) > 0 && !t.view.Strayed() {
			t.view.State = t.view.goTo(moments[0] + 1)
		}
	}
}

func (t *step) review(ctx context.Context) error {
	if t.view.Review == NoReview || t.view.Reviewing.Ready {
		return nil
	}
	review, err := t.Adviser.Review(ctx, t.view.History, func(r Reviewing) error {
		t.view.Reviewing.Done = r.Done
		return t.publish()
	})
	if err != nil {
		return err
	}
	t.takeReview(review)
	t.recallAnalysis()
	return t.publish()
}

func (t *step) analyse(ctx context.Context) error {
	if !t.view.Proving {
		return nil
	}
	analysis, err := t.Adviser.analyse(ctx, t.view.Shown(), func(a solver.Analysis) error {
		t.view.Analysis = a
		return t.publish()
	})
	if err != nil {
		return err
	}
	t.view.Analysis, t.view.Proving = analysis, false
	return t.publish()
}

// reply lets the computer play until the turn passes.
func (t *step) reply(ctx context.Context) error {
	for t.view.Thinking {
		if err := t.computerMoves(ctx, t.view.Computer); err != nil {
			return err
		}
	}
	return nil
}

func (t *step) computerMoves(ctx context.Context, level engine.Level) error {
	var move game.Move
	var err error
	if t.view.WhatIf.Set && t.view.ComputersTurn() {
		move, err = t.Adviser.rebut(ctx, t.view.State)
	} else {
		move, err = t.Adviser.Move(ctx, level, t.view.Shown())
	}
	if err != nil {
		return err
	}
	next, err := t.view.Shown().Play(move)
	if err != nil {
		return err
	}
	t.view = View{State: t.view.withLine(next), Played: move, Judgement: t.view.Judgement, Deeds: t.view.Deeds}
	t.noteEnding()
	return t.publishPosition(ctx)
}
