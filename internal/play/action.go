package play

import (
	"context"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
)

// Causes for refusing an action.
const (
	ErrAction        fault.Code = "play.bad_action"
	ErrNotYourTurn   fault.Code = "play.not_your_turn"
	ErrNothingToUndo fault.Code = "play.nothing_to_undo"
	ErrStrict        fault.Code = "play.strict"
	ErrHelpOff       fault.Code = "server.help_off"
)

// Kind is what an action asks for.
type Kind string

// The kinds of action, with the fields of Action that each uses.
const (
	// Resume changes nothing, and goes on with whatever the state is waiting for.
	Resume Kind = "resume"
	// Move plays Action.Move.
	Move Kind = "move"
	// Delegate has Action.Level play the turn.
	Delegate Kind = "delegate"
	// GoTo shows the position after Action.At moves.
	GoTo Kind = "goto"
	Undo Kind = "undo"
	// Again starts the next game, or goes back to the puzzle's position.
	Again Kind = "again"
	// Oppose goes on against Action.Level, or against a person if that is empty.
	Oppose Kind = "oppose"
	// Analyse starts trying moves, BackToGame forgets them, and PlayOn makes them the game's.
	Analyse    Kind = "analyse"
	BackToGame Kind = "back-to-game"
	PlayOn     Kind = "play-on"
	// Hint takes the next step of a hint.
	Hint   Kind = "hint"
	Review Kind = "review"
	// Revisit is GoTo in the game's own moves, whatever was being tried.
	Revisit Kind = "revisit"
	// Draw shows the explanation Action.Drawn on the board.
	Draw Kind = "draw"
	// Close puts away a hint, an explanation or a wrong move.
	Close Kind = "close"
	// NextPuzzle also goes to the next step of a lesson.
	NextPuzzle Kind = "next-puzzle"
)

// Kinds lists every kind of action.
var Kinds = []Kind{Resume, Move, Delegate, GoTo, Undo, Again, Oppose, Analyse, BackToGame, PlayOn, Hint, Review, Revisit, Draw, Close, NextPuzzle}

// Action is something that the user does.
type Action struct {
	Kind  Kind         `json:"kind"`
	Move  game.Move    `json:"move,omitempty"`
	At    int          `json:"at,omitempty"`
	Level engine.Level `json:"level,omitempty"`
	Drawn Drawn        `json:"drawn,omitempty"`
	// Sure answers yes to the View.Question that the action would raise.
	Sure bool `json:"sure,omitempty"`
}

// apply changes the step's state by an action, or leaves it with a question.
func (t *step) apply(ctx context.Context, a Action) error {
	s := t.view.State
	err := t.allow(a.Kind)
	switch {
	case err != nil, a.Kind == Resume:
	case a.Kind == Move:
		err = t.move(ctx, a)
	case a.Kind == Delegate:
		err = t.delegate(ctx, a)
	case a.Kind == GoTo:
		t.view.State = s.goTo(a.At)
	case a.Kind == Undo:
		err = t.undo(a)
	case a.Kind == Again:
		t.again(a)
	case a.Kind == Close:
		t.view.State = s.goTo(s.At)
	case a.Kind == Hint:
		err = t.nextHintStep()
	case a.Kind == Draw && slices.Contains(explanations, a.Drawn):
		t.view.Drawn, t.view.HintStep = a.Drawn, NoHint
	case s.Puzzle.Set && a.Kind == NextPuzzle:
		t.view.State = s.next(t.Random.Uint64())
	case s.isAside():
		err = ErrAction
	default:
		err = t.applyToGame(a)
	}
	return err
}

// allow refuses what the teacher has switched off, or the user has forgone.
func (t *step) allow(kind Kind) error {
	s, isHelp := t.view.State, slices.Contains([]Kind{Analyse, Hint, Review, Delegate}, kind)
	takesBack := slices.Contains([]Kind{Undo, PlayOn, Oppose}, kind) || (kind == Move || kind == Delegate) && s.LookingBack()
	switch {
	case isHelp && !t.HelpOn:
		return ErrHelpOff
	case isHelp && s.HelpBarred(), takesBack && s.Strict:
		return ErrStrict
	case s.Solved() && !s.Position().Outcome().Over && (isHelp || kind == Move), kind == Hint && s.Posed().Asked != "":
		return ErrAction
	}
	return nil
}

// applyToGame is for the actions that a puzzle and a "What if?" do not have.
func (t *step) applyToGame(a Action) error {
	s := t.view.State
	switch {
	case a.Kind == Oppose && (a.Level == "" || slices.Contains(engine.Levels, a.Level)):
		t.view.State = s.opposing(a.Level)
	case a.Kind == Analyse:
		t.view.State = s.analyse()
	case a.Kind == BackToGame:
		t.view.State = s.backToGame()
	case a.Kind == PlayOn:
		if line := s.Shown(); t.mayDrop(a, s.losing(line)) {
			t.view.State = s.backToGame().withLine(line)
		}
	case a.Kind == Review:
		t.view.State = s.backToGame()
		t.view.Review = ReviewOpening
	case a.Kind == Revisit:
		if s.Analysing {
			s.Trial = s.History
		}
		t.view.State = s.goTo(a.At)
	default:
		return ErrAction
	}
	return nil
}

// mayDrop reports whether an action may drop some moves of the game, and else asks.
func (t *step) mayDrop(a Action, moves int) bool {
	if moves == 0 || a.Sure {
		return true
	}
	t.view.Question = game.Say("play.sure_drop", "count", moves)
	return false
}

func (t *step) move(ctx context.Context, a Action) error {
	s := t.view.State
	next, err := s.Shown().Play(a.Move)
	switch {
	case err != nil:
		return err
	case s.ComputersTurn():
		return ErrNotYourTurn
	case s.Analysing && s.follows(a.Move):
		t.view.State = s.goTo(s.At + 1)
		return nil
	case s.LookingBack() && !t.mayDrop(a, s.History.Len()-s.At):
		return nil
	}
	if s.solving() {
		judgement, err := t.Adviser.judge(ctx, s, a.Move)
		if err != nil {
			return err
		}
		t.view.Judgement = &judgement
		if judgement.Wrong {
			t.view.State = s.goTo(s.At)
			t.view.Wrong, t.view.Drawn = a.Move, Fault
			t.noteHelp()
			return nil
		}
	}
	t.view.State = s.withLine(next)
	t.noteEnding()
	return nil
}

func (t *step) delegate(ctx context.Context, a Action) error {
	s := t.view.State
	switch {
	case !slices.Contains(engine.Levels, a.Level):
		return ErrAction
	case s.Position().Outcome().Over:
		return game.ErrOver
	case s.LookingBack() && !t.mayDrop(a, s.History.Len()-s.At):
		return nil
	}
	t.noteHelp()
	for side := s.Position().Turn(); !t.view.Position().Outcome().Over && !t.view.Solved() && t.view.Position().Turn() == side; {
		if err := t.computerMoves(ctx, a.Level); err != nil {
			return err
		}
	}
	return nil
}

func (t *step) undo(a Action) error {
	s := t.view.State
	back := s.undoPoint(s.givenMoves())
	if back < 0 && a.Sure && !s.WhatIf.Set && s.Puzzle.Step == 0 { // this leaves the puzzle for the game that led to it
		back = s.undoPoint(0)
	}
	if back < 0 {
		return ErrNothingToUndo
	}
	if !s.LookingBack() || t.mayDrop(a, s.History.Len()-back) {
		t.view.State = s.goTo(back).withLine(s.Line().Prefix(back))
	}
	return nil
}

func (t *step) again(a Action) {
	s := t.view.State
	unfinished := !s.isAside() && !s.History.Position().Outcome().Over
	switch {
	case a.Sure || !unfinished:
		t.view.State = s.again()
	case s.backToGame().undoPoint(0) >= 0:
		t.view.Question = game.Say("play.sure_restart")
	}
	// Otherwise the user has not moved yet, as after a double tap, and the game is new already.
}

func (t *step) nextHintStep() error {
	s := t.view.State
	if s.Position().Outcome().Over {
		return game.ErrOver
	}
	t.view.State = s.goTo(s.At)
	t.view.HintStep = min(s.HintStep+1, HintReason)
	t.noteHelp()
	return nil
}
