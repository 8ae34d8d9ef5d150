package play

import (
	"tabuleiro/internal/coach"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/solver"
)

// View is a state, and all that has been worked out about it so far.
type View struct {
	State
	// Question, if it has an ID, is why the action was not carried out. The same action with
	// Sure set would be.
	Question game.Phrase
	// Played is the move that the computer has just made.
	Played game.Move
	// Deeds are what the pupil has done since the last view. Flow.Pupil has them already.
	Deeds []progress.Deed
	// Shelving is the change to the pupil's games, if any. Flow.Shelf has it already.
	Shelving *Shelving
	// Taught is Flow.FinishedLessons with those of Flow.Pupil, for a front end to give to the next step.
	Taught []string
	// Hint is nil until it is found.
	Hint *coach.Hint

	// Analysis is of a Match's trial moves.
	Analysis Analysis
	// Reviewing is what a Review has found.
	Reviewing Reviewing
	// Judgement is of the last move tried in a Puzzle or a Lesson.
	Judgement *coach.Judgement
	// Account is why the coach's last move in a WhatIf wins.
	Account *coach.Explanation
}

// Analysis is what is proven so far of the position on the board.
type Analysis struct {
	solver.Analysis
	// Proving says that more may come.
	Proving bool
}

// Thinking reports whether the computer is about to move.
func (v View) Thinking() bool { return v.ComputersTurn() && !v.LookingBack() }

// Imagined returns the explanation that the board shows in place of the position, or nil, and
// the moves up to where its drawing starts.
func (v View) Imagined() (*coach.Explanation, record.Record) {
	review, _ := v.Mode.(Review)
	reviewed, found := v.Reviewed()
	from := v.Shown()
	var told coach.Explanation
	switch {
	case v.Hint != nil && v.HintStep >= HintReason:
		told = v.Hint.Why
	case v.Refuting():
		told = v.Judgement.Refutation
	case found && review.Drawn == Fault:
		told, from = reviewed.Fault, v.History.Prefix(v.At-1)
	case found && review.Drawn == Remedy:
		told, from = reviewed.Remedy(), v.History.Prefix(v.At-1)
	}
	if len(told.Drawing.After) == 0 {
		return nil, from
	}
	return &told, from
}
