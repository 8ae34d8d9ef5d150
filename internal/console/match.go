package console

import (
	"cmp"
	"context"

	"tabuleiro/internal/console/view"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

// Starter says who moves first against the computer.
type Starter string

// The choices of starter.
const (
	Me       Starter = "me"
	Opponent Starter = "opponent"
	Lot      Starter = "lot"
)

// Match is a series of games between the same two sides.
type Match struct {
	Game game.Game
	// Computer is the user's opponent, or nil when two people play.
	Computer engine.Player
	// First is empty for the default: a lot, or the user in a loaded game.
	First Starter
	// Load names a saved game to go on from.
	Load string
}

// opponent stands, in the state of play, for whoever Match.Computer is.
const opponent engine.Level = "opponent"

// workers lets the match's computer, which may be an outside bot, play as the opponent.
type workers struct {
	play.Local
	computer engine.Player
}

func (w workers) Move(ctx context.Context, level engine.Level, history record.Record) (game.Move, error) {
	if level == opponent {
		return w.computer.Move(ctx, history)
	}
	return w.Local.Move(ctx, level, history)
}

// dialogue is a match in progress at the prompt. The rules of play are package play's.
type dialogue struct {
	*Console
	Match
	view  view.View
	flow  play.Flow
	state play.State

	// task, if it is set, is the last puzzle or step of a lesson. Another follows it, and no new game.
	task play.State
	// doubt is the "What if?" on offer, and beforeWhatIf the state to go back to from one.
	doubt        *play.State
	beforeWhatIf play.State

	// more, if set, says the rest of what the coach last said.
	more func() error

	saved  record.Record // the history as it was last saved or loaded
	paused bool          // the computer was interrupted, or failed
	typed  int           // lines typed in this game
	screen screen
}

func (c *Console) newDialogue(m Match) *dialogue {
	t := &dialogue{Console: c, Match: m, state: play.New(record.New(m.Game.Start()))}
	t.flow = play.Flow{
		Adviser: play.NewAdviser(workers{play.Local{Engine: c.Engine}, m.Computer}),
		Random:  c.Random,
		HelpOn:  true,
		Pupil:   progress.New(),
		Taught:  c.taught(),
	}
	if m.Computer != nil {
		t.state = t.state.Against(opponent, game.First)
	}
	return t
}

// Play runs a match until the user leaves.
func (c *Console) Play(m Match) error {
	t := c.newDialogue(m)
	loaded := t.state.History
	if m.Load != "" {
		var err error
		if loaded, err = t.read(m.Load); err != nil {
			return err
		}
	}
	t.switchTo(loaded.Game())
	if m.Computer != nil {
		if err := t.view.Prepare(t.ask); err != nil {
			return unlessLeft(err)
		}
	}
	t.welcome()
	if m.Load != "" {
		t.open(loaded, m.First)
	} else {
		t.open(loaded, cmp.Or(m.First, Lot))
	}
	return t.run()
}

func (t *dialogue) welcome() {
	if t.Terminal.Typed && t.Terminal.Screen {
		t.note("console.tip")
	}
}

// switchTo prepares the view of a game.
func (t *dialogue) switchTo(g game.Game) {
	if g != t.Game {
		t.note("console.switched", "name", g.Name())
	}
	t.Game, t.view = g, view.New(g, t.Say, t.Terminal.Style)
}

func (t *dialogue) newGame() error {
	t.typed = 0
	if t.inTasks() {
		return t.setTask(t.task, play.NextPuzzle)
	}
	t.open(record.New(t.Game.Start()), cmp.Or(t.First, Lot))
	return nil
}

// open puts a game on the board. With no starter, the user takes the side to move.
func (t *dialogue) open(r record.Record, starter Starter) {
	s := t.state.Open(r)
	sayUser, sayComputer := "console.first_user", "console.first_computer"
	switch {
	case s.Computer == "":
	case starter == Opponent:
		s = s.Against(s.Computer, s.User.Opponent())
	case starter == Lot:
		s = s.Against(s.Computer, game.Nobody).DrawLots(t.Random)
		sayUser, sayComputer = "console.lot_user", "console.lot_computer"
	}
	t.saved = r
	t.show(s)
	if s.Computer == "" {
		return
	}
	if s.User != r.Position().Turn() {
		t.note(sayComputer)
	} else if starter != "" {
		t.note(sayUser)
	}
	t.view.Seat(s.User)
}

// show puts a state on the board.
func (t *dialogue) show(s play.State) { t.state, t.paused, t.screen.stale = s, false, true }

// over reports whether the game or the task has ended.
func (t *dialogue) over() bool { return t.state.Ended() }

// inTasks reports whether puzzles or lessons are being played, and no match.
func (t *dialogue) inTasks() bool { return t.task.Mode != nil }

func (t *dialogue) inWhatIf() bool { return play.In[play.WhatIf](t.state) }

// takeOver shows a position with the user to move, and says so if that changes their side.
func (t *dialogue) takeOver(at int) {
	user := t.state.User
	t.show(t.state.TakeOver(at))
	if t.state.User != user {
		t.note("console.you_play", "player", t.view.PlayerName(t.state.User))
	}
}

// closingLine ends a game with the score, or with praise for a puzzle.
func (t *dialogue) closingLine() string {
	lesson, learning := t.state.Mode.(play.Lesson)
	switch {
	case t.inWhatIf():
		return ""
	case t.state.Solved() && !learning:
		return t.Say.Text("puzzle.solved")
	case t.state.Solved() && !lesson.IsLast():
		return t.Say.Text("course.step_done")
	case t.state.Solved():
		return t.Say.Phrases(nil, game.Say("course.lesson_done"), lesson.Of.Idea())
	}
	id, score := "console.score_pair", t.state.Score()
	if t.state.Computer != "" {
		id = "console.score_solo"
	}
	return t.Say.Text(id, "first", t.view.PlayerName(game.First), "second", t.view.PlayerName(game.Second),
		"mine", score.Wins, "theirs", score.Losses, "draws", score.Draws)
}
