package play

import (
	"context"
	"math/rand/v2"
	"slices"

	"tabuleiro/internal/coach"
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
	// FinishedLessons has the IDs of some, beside those that Pupil shows. The coach uses their ideas alone.
	FinishedLessons []string
	// Shelf needs only the game that the state names. It is nil for a front end whose states never leave it.
	Shelf Shelf
}

// step is one call of Flow.Step, with the view that it will show next.
type step struct {
	Flow
	View
	// shown is the state of the last view, or else the one that the step began from.
	shown State
	show  func(View) error
}

// Step carries out an action, and then all that follows from it: the computer's reply, a hint,
// a review or an analysis. Show gets a view as soon as the action is done, and another at each
// change. The state of the latest view shown is the one to go on from, also after an error.
func (f Flow) Step(ctx context.Context, s State, a Action, show func(View) error) error {
	// A puzzle can be made of any position, even a live game's, so it counts as help. A lesson does not.
	if !f.HelpOn && !s.inMatch() && !In[Lesson](s) {
		return ErrHelpOff
	}
	if f.Pupil == nil {
		f.Pupil = progress.New()
	}
	s = f.Shelf.verify(s)
	// With help off, a link's hint, analysis or review is closed. An action that was meant for them is refused.
	refused := !f.HelpOn && s.showsHelp() && (s.Analysing() || a.Kind == Resume)
	if refused {
		a = Action{Kind: Resume}
	}
	if !f.HelpOn {
		s = s.withoutHelp()
	}
	t := &step{Flow: f, View: View{State: s}, shown: s, show: show}
	act := func(ctx context.Context) error { return t.apply(ctx, a) }
	stages := []func(context.Context) error{
		t.prepare, act, t.prepare, t.recallRefutation, t.showFirst, t.findHint, t.review, t.analyse, t.reply,
	}
	for _, stage := range stages {
		if err := stage(ctx); err != nil {
			return err
		}
	}
	if refused {
		return ErrHelpOff
	}
	return nil
}

// prepare settles what a new game leaves open: the lots, and the puzzle.
func (t *step) prepare(ctx context.Context) error {
	t.State = t.DrawLots(t.Random)
	switch mode := t.Mode.(type) {
	case PuzzleRequest:
		return t.drawPuzzle(ctx, mode)
	case Puzzle:
		if mode.Posed.Goal == game.Unknown {
			return t.provePuzzle(ctx, mode)
		}
	}
	return nil
}

// showFirst shows the first view, with all that is already known, so that nothing flickers.
func (t *step) showFirst(ctx context.Context) error {
	t.recallTries()
	if In[Review](t.State) {
		known, _ := t.Adviser.retellings.Known(t.retellingKey())
		t.takeReview(known)
	}
	if t.HintStep != NoHint {
		if hint, known := t.Adviser.hints.Known(t.hintKey()); known {
			t.Hint = &hint
		}
	}
	t.recallAnalysis()
	return t.publish(ctx)
}

func (t *step) recallAnalysis() {
	if t.Analysing() && !t.Position().Outcome().Over {
		found, known := t.Adviser.analyses.Known(keyOf(t.Shown()))
		t.Analysis = Analysis{Analysis: found, Proving: !known}
	}
}

// publish shows the view, with the reason that is drawn on its position, and then clears what is told only once.
func (t *step) publish(ctx context.Context) error {
	if err := t.account(ctx); err != nil {
		return err
	}
	if t.showsHelp() {
		t.noteHelp()
	}
	t.shelve()
	t.shown = t.State
	t.Taught = t.taught()
	err := t.show(t.View)
	t.Shelving = nil
	t.Question = game.Phrase{}
	t.Played = ""
	t.Deeds = nil
	return err
}

// hintKey is the same where the same hint is due.
func (t *step) hintKey() string { return t.key(t.Dominoes(), t.Posed().Asked) }

func (t *step) findHint(ctx context.Context) error {
	if t.HintStep == NoHint || t.Hint != nil {
		return nil
	}
	s := t.State
	work := func(ctx context.Context, c *coach.Coach) (coach.Hint, error) {
		return c.HintIn(ctx, s.Posed(), s.Shown(), s.Dominoes())
	}
	hint, err := ask(ctx, t, t.Adviser.hints, t.hintKey(), t.Game(), work)
	if err != nil {
		return err
	}
	t.Hint = &hint
	return t.publish(ctx)
}

func (t *step) analyse(ctx context.Context) error {
	if !t.Analysis.Proving {
		return nil
	}
	analysis, err := t.Adviser.analyse(ctx, t.Shown(), func(a solver.Analysis) error {
		t.Analysis = Analysis{Analysis: a, Proving: true}
		return t.publish(ctx)
	})
	if err != nil {
		return err
	}
	t.Analysis = Analysis{Analysis: analysis}
	return t.publish(ctx)
}

// reply lets the computer play until the turn passes.
func (t *step) reply(ctx context.Context) error {
	for t.Thinking() {
		if err := t.computerMoves(ctx, t.Computer); err != nil {
			return err
		}
	}
	return nil
}

func (t *step) computerMoves(ctx context.Context, level engine.Level) error {
	move, err := t.choose(ctx, level)
	if err != nil {
		return err
	}
	// To a child, a computer that gives up looks as if it saw no threat. An outside bot keeps its own move.
	if level != engine.Random && slices.Contains(engine.Levels, level) {
		move = coach.LastStand(t.Position(), move)
	}
	next, err := t.Shown().Play(move)
	if err != nil {
		return err
	}
	judged := t.Judgement
	t.View = View{State: t.withLine(next), Played: move, Deeds: t.Deeds}
	if judged != nil { // the praise was of what might come, and now it has
		t.Judgement = &coach.Judgement{Verdict: judged.Verdict}
	}
	t.noteEnding()
	return t.publish(ctx)
}

// choose returns a level's move, or in a "What if?" the coach's answer to the user.
func (t *step) choose(ctx context.Context, level engine.Level) (move game.Move, err error) {
	if !In[WhatIf](t.State) || !t.ComputersTurn() {
		return t.Adviser.Move(ctx, level, t.Shown())
	}
	err = t.Adviser.Coach(ctx, Awaited, t.Game(), func(ctx context.Context, c *coach.Coach) (err error) {
		move, err = c.Rebut(ctx, t.Shown(), t.Mode.givenMoves())
		return err
	})
	return move, err
}
