package play

import (
	"math/rand/v2"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// These are the changes of state that need no search.

// goTo shows another position of the line, which ends whatever was being said of the last.
func (s State) goTo(at int) State {
	s.At = min(max(at, 0), s.Line().Len())
	s.HintStep, s.Wrong, s.Drawn = NoHint, "", ""
	if s.Review == ReviewOpening {
		s.Review = ReviewOpen
	}
	return s
}

// withLine replaces the line that is being played or tried, and shows its end.
func (s State) withLine(line record.Record) State {
	if s.Analysing {
		s.Trial = line
	} else {
		s.History, s.Review, s.Opened = line, NoReview, false
	}
	if s.At < s.Puzzle.Ply { // the line no longer goes through the puzzle's position
		s.Puzzle = Puzzle{}
	}
	s.WhatIf.Ply = min(s.WhatIf.Ply, s.At)
	return s.goTo(line.Len())
}

// follows reports whether a move is the one that the line has next.
func (s State) follows(move game.Move) bool {
	return s.At < s.Line().Len() && s.Line().Moves()[s.At] == move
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

// Open replaces the game with one from a file, and keeps the score. The user takes the side to move.
func (s State) Open(history record.Record) State {
	next := New(history)
	next.Computer, next.ByLot, next.Earlier, next.Opened = s.Computer, s.ByLot, s.Score(), true
	if s.Computer != "" {
		next.User = history.Position().Turn()
	}
	return next
}

// DrawLots gives the user a side, if they have none yet against the computer.
func (s State) DrawLots(random *rand.Rand) State {
	if s.Computer != "" && s.User == game.Nobody {
		s.User = game.Alternating(random.IntN(2))
	}
	return s
}

// again starts the next game of the match from the same board, or the same aside once more.
func (s State) again() State {
	if s.isAside() {
		return s.goTo(s.givenMoves()).withLine(s.History.Prefix(s.givenMoves()))
	}
	next := New(s.History.Prefix(0))
	if next.Position().Outcome().Over {
		next = New(record.New(s.Game().Start()))
	}
	next.Computer, next.ByLot, next.Earlier, next.Strict, next.Back = s.Computer, s.ByLot, s.Score(), s.Strict, s.Back
	if !s.ByLot {
		next.User = s.User
	}
	return next
}

// opposing changes the opponent, which starts a new score. A user who had no side takes the one to move.
func (s State) opposing(level engine.Level) State {
	if level == s.Computer {
		return s
	}
	if level == "" {
		s.User, s.ByLot = game.Nobody, false
	} else if s.User == game.Nobody {
		s.User = s.History.Position().Turn()
	}
	s.Computer, s.Earlier, s.Opened = level, Score{}, s.History.Position().Outcome().Over
	return s.goTo(s.At)
}

func (s State) analyse() State {
	if !s.Analysing {
		s.Analysing, s.Trial = true, s.History
	}
	return s.goTo(s.At)
}

func (s State) backToGame() State {
	s.Analysing, s.Trial = false, record.Record{}
	return s.goTo(s.History.Len())
}

// withoutHelp closes all that the coach was showing, but for a lesson's refutation.
func (s State) withoutHelp() State {
	if s.Analysing {
		s = s.backToGame()
	}
	if s.Review != NoReview {
		s.Review, s.Drawn = NoReview, ""
	}
	s.HintStep = NoHint
	return s
}

func (s State) helped() bool { return s.Analysing || s.Review != NoReview || s.HintStep != NoHint }

// losing counts the moves of the game that another history lacks.
func (s State) losing(other record.Record) int {
	kept := 0
	for kept < min(s.History.Len(), other.Len()) && s.History.At(kept+1) == other.At(kept+1) {
		kept++
	}
	return s.History.Len() - kept
}
