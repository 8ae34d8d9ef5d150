// Package play is the flow of play behind every screen: the history and the place in it, undo,
// the score, trial moves, the steps of a hint, reviews, puzzles, lessons and "What if?".
//
// A front end keeps a State, sends an Action to Flow.Step, and draws the Views that come back.
// A State is a value and fits in a link, so nothing is kept between two steps.
package play

import (
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// State is a match at one moment.
type State struct {
	// History is the game's own moves.
	History record.Record
	// Trial is the line being tried while Analysing, which leaves History alone.
	Trial     record.Record
	Analysing bool
	// At is the number of moves of the Line that are on the board.
	At int

	// Computer is the level of the user's opponent, or empty between two people.
	Computer engine.Level
	// User is the user's side against the computer. Until lots are drawn it is Nobody.
	User  game.Player
	ByLot bool
	// Earlier is the score of the games before this one.
	Earlier Score
	// Opened says that the game was not played in this match, as one from a file. It scores
	// only after another move.
	Opened bool
	// Room is the code of the room that the game came from, if any.
	Room string
	// Strict allows no undo, and no help until the game is over. Only such a win beats a level.
	Strict bool
	// Back is the link to the screen that this one is an aside from, if any.
	Back string

	WhatIf WhatIf
	Puzzle Puzzle
	// Wrong is a move that missed the puzzle's goal, and is being refuted.
	Wrong    game.Move
	HintStep HintStep
	Review   ReviewStage
	// Drawn is the explanation of a mistake that the board shows.
	Drawn Drawn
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

// ReviewStage says whether the game is being reviewed.
type ReviewStage int

// The stages of a review. One that is opening goes to its most useful moment when it is ready.
const (
	NoReview ReviewStage = iota
	ReviewOpening
	ReviewOpen
)

// Drawn names one explanation of a mistake.
type Drawn string

// The explanations: why the move fails, and why another was better.
const (
	Fault  Drawn = "fault"
	Remedy Drawn = "remedy"
)

var explanations = []Drawn{Fault, Remedy}

// Score counts results for the user, or for player 1 between two people.
type Score struct{ Wins, Draws, Losses int }

// New starts a match between two people at the end of a history.
func New(history record.Record) State { return State{History: history, At: history.Len()} }

// Against gives a match a computer, and the user a side: Nobody draws lots for each game.
func (s State) Against(level engine.Level, user game.Player) State {
	s.Computer, s.User, s.ByLot = level, user, user == game.Nobody
	return s
}

// Game is the game being played.
func (s State) Game() game.Game { return s.History.Game() }

// Line is the moves that can be stepped through: those being tried, or else the game's.
func (s State) Line() record.Record {
	if s.Analysing {
		return s.Trial
	}
	return s.History
}

// Shown is the moves up to the position on the board.
func (s State) Shown() record.Record { return s.Line().Prefix(s.At) }

// Position is the one on the board.
func (s State) Position() game.Position { return s.Line().At(s.At) }

// LookingBack reports whether the game has moves after the position on the board.
func (s State) LookingBack() bool { return !s.Analysing && s.At < s.History.Len() }

// Strayed reports whether the line being tried is not the game's.
func (s State) Strayed() bool {
	return s.Analysing && (s.Trial.Len() != s.History.Len() || !s.Trial.Extends(s.History))
}

// ComputersTurn reports whether the move in the position on the board is the computer's.
func (s State) ComputersTurn() bool {
	return s.Computer != "" && !s.Analysing && !s.Position().Outcome().Over && s.Position().Turn() != s.User && !s.Solved()
}

// MayMove reports whether a person may move in the position on the board.
func (s State) MayMove() bool {
	return !s.Position().Outcome().Over && !s.ComputersTurn() && !s.Solved() && (!s.Strict || !s.LookingBack())
}

// MayUndo reports whether there is a turn to take back, short of the moves that were given.
func (s State) MayUndo() bool { return !s.Strict && s.undoPoint(s.givenMoves()) >= 0 }

// undoPoint is where the last turn that a person played began, but no earlier than first, or -1.
func (s State) undoPoint(first int) int {
	mover := func(move int) game.Player { return s.Line().At(move).Turn() }
	back := s.At - 1
	for back >= 0 && s.Computer != "" && !s.Analysing && mover(back) != s.User {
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

// Score counts the earlier games, and this one once it has been played to its end.
func (s State) Score() Score {
	score := s.Earlier
	if s.Opened {
		return score
	}
	switch s.History.Position().Outcome().For(max(s.User, game.First)) {
	case game.Win:
		score.Wins++
	case game.Draw:
		score.Draws++
	case game.Loss:
		score.Losses++
	}
	return score
}

// isAside reports whether the state is a task on a position, and no game of a match.
func (s State) isAside() bool { return s.Puzzle.Set || s.WhatIf.Set }

// givenMoves counts the moves that lead to an aside's position.
func (s State) givenMoves() int { return max(s.Puzzle.Ply, s.WhatIf.Ply) }

// HelpBarred reports whether the game is one with no help, and is still going on.
func (s State) HelpBarred() bool { return s.Strict && !s.History.Position().Outcome().Over }
