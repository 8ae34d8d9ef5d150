// Package play is the flow of play behind every screen: the history and the place in it, undo,
// the score, trial moves, the steps of a hint, reviews, puzzles, lessons and "What if?".
//
// A front end keeps a State, sends an Action to Flow.Step, and draws the Views that come back.
// A State is a value and fits in a link, so nothing is kept between two steps. Its Mode says
// what the user is doing, and each mode has a file of its own.
package play

import (
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// State is what a screen shows at one moment.
type State struct {
	// History is the game's own moves.
	History record.Record
	// At is the number of moves of the Line that are on the board.
	At int
	// Computer is the level of the user's opponent, or empty between two people.
	Computer engine.Level
	// User is the user's side against the computer. Until lots are drawn it is Nobody.
	User     game.Player
	HintStep HintStep
	// Back is the link to the screen that this one is an aside from, if any.
	Back string
	Mode Mode
}

// Mode is what the user is doing: a Match, a Review, a Puzzle, a PuzzleRequest, a Lesson or a WhatIf.
type Mode interface {
	// givenMoves counts the moves that lead to the position that the user was set. Undo stops there.
	givenMoves() int
	// route is the screen, and the part of its link that is the mode's own.
	route(s State) (screen string, q query)
	// apply carries out an action that only some modes have, or returns ErrAction.
	apply(t *step, a Action) error
}

// In reports whether a state is in the mode M.
func In[M Mode](s State) bool {
	_, is := s.Mode.(M)
	return is
}

// HintStep is how much of a hint has been given.
type HintStep int

// The steps of a hint.
const (
	NoHint HintStep = iota
	HintClue
	HintMove
	HintReason
)

// Game is the game being played.
func (s State) Game() game.Game { return s.History.Game() }

// Line is the moves that can be stepped through: those being tried, or else the game's.
func (s State) Line() record.Record {
	if s.Analysing() {
		return *s.Match().Trial
	}
	return s.History
}

// Shown is the moves up to the position on the board.
func (s State) Shown() record.Record { return s.Line().Prefix(s.At) }

// Position is the one on the board.
func (s State) Position() game.Position { return s.Line().At(s.At) }

// Finished reports whether the game itself is over, whatever is being shown or tried.
func (s State) Finished() bool { return s.History.Position().Outcome().Over }

// Ended reports whether the moves shown end the game, or solve the task.
func (s State) Ended() bool { return s.Position().Outcome().Over || s.Solved() }

// LookingBack reports whether the game has moves after the position on the board.
func (s State) LookingBack() bool { return !s.Analysing() && s.At < s.History.Len() }

// againstComputer reports whether the computer answers the moves of the line.
func (s State) againstComputer() bool { return s.Computer != "" && !s.Analysing() }

// ComputersTurn reports whether the move in the position on the board is the computer's.
func (s State) ComputersTurn() bool {
	return s.againstComputer() && s.Position().Turn() != s.User && !s.Ended()
}

// MayMove reports whether a person may move in the position on the board.
func (s State) MayMove() bool { return !s.Ended() && !s.ComputersTurn() }

// MayUndo reports whether there is a turn to take back, short of the moves that were given.
func (s State) MayUndo() bool { return s.undoPoint(s.Mode.givenMoves()) >= 0 }

// undoPoint is where the last turn that a person played began, but no earlier than first, or -1.
func (s State) undoPoint(first int) int {
	mover := func(move int) game.Player { return s.Line().At(move).Turn() }
	back := s.At - 1
	for back >= 0 && s.againstComputer() && mover(back) != s.User {
		back--
	}
	for back > first && mover(back-1) == mover(back) {
		back--
	}
	if back < first {
		return -1
	}
	return back
}

// TakeOver shows a position of the line, and gives the user its side to move, so that the
// computer waits.
func (s State) TakeOver(at int) State {
	s = s.goTo(at)
	if s.ComputersTurn() {
		s.User = s.User.Opponent()
	}
	return s
}

// goTo shows another position of the line, which ends whatever was being said of the last.
func (s State) goTo(at int) State {
	s.At = min(max(at, 0), s.Line().Len())
	s.HintStep = NoHint
	if review, reviewing := s.Mode.(Review); reviewing {
		s.Mode = Review{Match: review.Match}
	}
	return s.changeTask(func(task *Task) { task.Wrong = "" })
}

// withLine replaces the line that is being played or tried, from the position on the board, and shows its end.
func (s State) withLine(line record.Record) State {
	if s.Analysing() {
		return s.trying(&line).goTo(line.Len())
	}
	takesBack := s.LookingBack() || !line.Extends(s.History)
	s.History = line
	switch {
	case s.inMatch():
		match := s.Match()
		match.Opened = match.Opened && s.Computer != ""
		match.Helped = match.Helped || takesBack
		s.Mode = match // a review was of the moves as they were
	case s.At >= s.Mode.givenMoves():
	case In[WhatIf](s):
		s.Mode = WhatIf{Ply: s.At}
	default: // the line no longer goes through the task's position
		s.Mode = Match{Opened: true}
	}
	return s.goTo(line.Len())
}

// showsHelp reports whether the coach is showing anything that the user asked for.
func (s State) showsHelp() bool { return s.Analysing() || In[Review](s) || s.HintStep != NoHint }

// withoutHelp closes all that the coach was showing, but for the refutation of a wrong move.
func (s State) withoutHelp() State {
	if s.Analysing() {
		s = s.backToGame()
	}
	if In[Review](s) {
		s.Mode = s.Match()
	}
	s.HintStep = NoHint
	return s
}
