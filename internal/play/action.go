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
	// Consult notes that the user takes the position to a screen that may give its answer.
	Consult Kind = "consult"
	// Hint takes the next step of a hint.
	Hint       Kind = "hint"
	OpenReview Kind = "review"
	// Revisit is GoTo in the game's own moves, whatever was being tried.
	Revisit Kind = "revisit"
	// Draw shows a review's explanation Action.Drawn on the board.
	Draw Kind = "draw"
	// Close puts away a hint, an explanation or a wrong move.
	Close Kind = "close"
	// NextPuzzle also goes to the next step of a lesson.
	NextPuzzle Kind = "next-puzzle"
)

// Kinds lists every kind of action.
var Kinds = []Kind{
	Resume, Move, Delegate, GoTo, Undo, Again, Oppose, Analyse, BackToGame, PlayOn,
	Consult, Hint, OpenReview, Revisit, Draw, Close, NextPuzzle,
}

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
	isHelp := slices.Contains([]Kind{Analyse, Hint, OpenReview, Delegate}, a.Kind)
	if isHelp && !t.HelpOn {
		return ErrHelpOff
	}
	solvedEarly := t.Solved() && !t.Position().Outcome().Over
	if solvedEarly && (isHelp || a.Kind == Move) {
		return ErrAction
	}
	switch a.Kind {
	case Resume:
	case Move:
		return t.move(ctx, a)
	case Delegate:
		return t.delegate(ctx, a)
	case GoTo:
		t.State = t.goTo(a.At)
	case Undo:
		return t.undo(a)
	case Again:
		t.again(a)
	case Close:
		t.State = t.goTo(t.At)
	case Hint:
		return t.nextHintStep()
	default:
		return t.Mode.apply(t, a)
	}
	return nil
}

// goOnTo replaces the state, and keeps its way back.
func (t *step) goOnTo(next State) {
	next.Back = t.Back
	t.State = next
}

// mayDrop reports whether an action may drop some moves of the game, and else asks.
func (t *step) mayDrop(a Action, moves int) bool {
	if moves == 0 || a.Sure {
		return true
	}
	t.Question = game.Say("play.sure_drop", "count", moves)
	return false
}

// mayCutTo is mayDrop for a change to the game after its first moves. Only one made while looking back is asked about.
func (t *step) mayCutTo(a Action, kept int) bool {
	return !t.LookingBack() || t.mayDrop(a, t.History.Len()-kept)
}

func (t *step) move(ctx context.Context, a Action) error {
	next, err := t.Shown().Play(a.Move)
	switch {
	case err != nil:
		return err
	case t.ComputersTurn():
		return ErrNotYourTurn
	case t.Analysing() && t.Line().Extends(next): // the move is the one that the line has next
		t.State = t.goTo(t.At + 1)
		return nil
	case !t.mayCutTo(a, t.At):
		return nil
	}
	if t.solving() {
		t.HintStep = NoHint
		if err := t.judge(ctx, a.Move); err != nil {
			return err
		}
	}
	if t.Refuting() {
		t.noteHelp()
		return nil
	}
	t.State = t.withLine(next)
	t.noteEnding()
	return nil
}

func (t *step) delegate(ctx context.Context, a Action) error {
	switch {
	case !slices.Contains(engine.Levels, a.Level):
		return ErrAction
	case t.Position().Outcome().Over:
		return game.ErrOver
	case !t.mayCutTo(a, t.At):
		return nil
	}
	t.noteHelp()
	side := t.Position().Turn()
	for !t.Ended() && t.Position().Turn() == side {
		if err := t.computerMoves(ctx, a.Level); err != nil {
			return err
		}
	}
	return nil
}

func (t *step) undo(a Action) error {
	back := t.undoPoint(t.Mode.givenMoves())
	if back < 0 && a.Sure && In[Puzzle](t.State) { // this leaves the puzzle for the game that led to it
		back = t.undoPoint(0)
	}
	if back < 0 {
		return ErrNothingToUndo
	}
	if t.mayCutTo(a, back) {
		t.State = t.goTo(back).withLine(t.Line().Prefix(back))
	}
	return nil
}

func (t *step) again(a Action) {
	switch {
	case !t.inMatch():
		t.State = t.goTo(t.Mode.givenMoves()).withLine(t.History.Prefix(t.Mode.givenMoves()))
	case a.Sure || t.Finished():
		t.goOnTo(t.nextGame())
	case t.backToGame().undoPoint(0) >= 0 || t.Match().Helped || t.Match().Opened:
		t.Question = game.Say("play.sure_restart")
	}
	// Otherwise the user has not moved yet, as after a double tap, and the game is new already.
}

func (t *step) nextHintStep() error {
	if t.Position().Outcome().Over {
		return game.ErrOver
	}
	next := min(t.HintStep+1, HintReason)
	t.State = t.goTo(t.At)
	t.HintStep = next
	return nil
}
