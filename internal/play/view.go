package play

import (
	"tabuleiro/internal/coach"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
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
	// Thinking says that the computer is about to move, and Played is the move that it just made.
	Thinking bool
	Played   game.Move
	// Judgement is of the last move tried in a puzzle.
	Judgement *coach.Judgement
	// Hint is nil until it is found.
	Hint *coach.Hint
	// Account is why the coach's last move in a "What if?" wins, and Dominoes are the pupil's in a lesson.
	Account  *coach.Explanation
	Dominoes coach.Dominoes
	// Deeds are what the pupil has done since the last view. Flow.Pupil has them already.
	Deeds     []progress.Deed
	Reviewing Reviewing
	Analysis  solver.Analysis
	// Proving says that more of the analysis may come.
	Proving bool
}

// Reviewing is a review on its way.
type Reviewing struct {
	// Done counts the moves that have been judged.
	Done  int
	Ready bool
	Moves coach.Review
}

// Reviewed returns the review of the move that led to the position on the board, if there is one.
func (v View) Reviewed() (move coach.Reviewed, found bool) {
	if !v.Reviewing.Ready || v.Review == NoReview || v.Strayed() || v.At == 0 {
		return move, false
	}
	return v.Reviewing.Moves[v.At-1], true
}

// Imagined returns the explanation that the board shows in place of the position, or nil, and
// the moves up to where its drawing starts.
func (v View) Imagined() (*coach.Explanation, record.Record) {
	from := v.Shown()
	var told coach.Explanation
	switch reviewed, found := v.Reviewed(); {
	case v.Hint != nil && v.HintStep >= HintReason:
		told = v.Hint.Why
	case v.Wrong != "":
		told = v.Judgement.Refutation
	case found && v.Drawn == Fault:
		told, from = reviewed.Fault, v.History.Prefix(v.At-1)
	case found && v.Drawn != "":
		told, from = reviewed.Remedy(), v.History.Prefix(v.At-1)
	}
	if len(told.Drawing.After) == 0 {
		return nil, from
	}
	return &told, from
}

// Retry is the game once more from the move that is being reviewed, with the user on their own side
// against the same level. In a game between two people they take that move's side, against perfect.
func (v View) Retry() (State, bool) {
	move, found := v.Reviewed()
	if !found {
		return State{}, false
	}
	s := New(v.History.Prefix(v.At-1)).Against(engine.Perfect, move.Player)
	if v.Computer != "" {
		if move.Player != v.User {
			s = New(v.Shown())
		}
		s = s.Against(v.Computer, v.User)
	}
	return s, !s.Position().Outcome().Over
}
