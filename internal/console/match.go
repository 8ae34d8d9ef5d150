package console

import (
	"cmp"
	"context"

	"tabuleiro/internal/arena/bot"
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
	// Computer is the level of the user's opponent, or empty when two people play.
	Computer engine.Level
	// Bot is the opponent whose level is Outsider.
	Bot bot.Player
	// First is empty for the default: a lot, or the user in a loaded game.
	First Starter
	// Load names a saved game to go on from.
	Load string
}

// Outsider stands for an outside bot, in place of a level.
const Outsider engine.Level = "outsider"

// workers asks a bot for the moves of Outsider. Its error is then also any *bot.Forfeit.
type workers struct {
	play.Local
	bot bot.Player
}

func (w workers) Move(ctx context.Context, level engine.Level, history record.Record) (game.Move, error) {
	if level != Outsider {
		return w.Local.Move(ctx, level, history)
	}
	answer, err := w.bot.Ask(ctx, history)
	if answer.Forfeit != nil {
		return "", answer.Forfeit
	}
	return answer.Move, err
}

// dialogue is a match in progress at the prompt. The rules of play are package play's.
type dialogue struct {
	*Console
	first Starter
	flow  play.Flow
	state play.State
	view  view.View // of the state's game

	// task, if it is set, is the last puzzle or step of a lesson. Another follows it, and no new game.
	task play.State
	// whatIfOnOffer, if set, tests the win that was last claimed.
	whatIfOnOffer *play.State
	// beforeWhatIf is the state to go back to from a "What if?".
	beforeWhatIf play.State

	// more, if set, says the rest of what the coach last said.
	more func() error

	saved  record.Record // the history as it was last saved or loaded
	paused bool          // the computer was interrupted, or failed
	typed  int           // lines typed in this game
	screen screen
}

func (c *Console) newDialogue(m Match) *dialogue {
	flow := play.Flow{
		Adviser:         play.NewAdviser(workers{play.Local{Engine: c.Engine}, m.Bot}),
		Random:          c.Random,
		HelpOn:          true,
		Pupil:           progress.New(),
		FinishedLessons: c.taught(),
	}
	state := play.New(record.New(m.Game.Start()))
	state.Computer = m.Computer
	return &dialogue{Console: c, first: cmp.Or(m.First, Lot), flow: flow, state: state, view: c.viewOf(m.Game)}
}

// Play runs a match until the user leaves.
func (c *Console) Play(m Match) (err error) {
	d := c.newDialogue(m)
	history, starter := d.state.History, d.first
	if m.Load != "" {
		history, err = d.read(m.Load)
		if err != nil {
			return err
		}
		starter = m.First
	}
	d.open(history)
	if m.Computer != "" {
		if err := d.view.Prepare(d.ask); err != nil {
			return unlessLeft(err)
		}
	}
	d.welcome()
	d.seat(starter)
	return d.run()
}

func (d *dialogue) welcome() {
	if d.Terminal.Typed && d.Terminal.Screen {
		d.note("console.tip")
	}
}

func (d *dialogue) newGame() error {
	d.typed = 0
	if d.inTasks() {
		return d.setTask(d.task, play.NextPuzzle)
	}
	d.open(record.New(d.state.Game().Start()))
	d.seat(d.first)
	return nil
}

// open puts a game on the board, and says so if it is of another variant than the one being played.
func (d *dialogue) open(r record.Record) {
	if r.Game() != d.state.Game() {
		d.note("console.switched", "name", r.Game().Name())
	}
	d.saved = r
	d.show(d.state.Open(r))
}

// seat gives the user a side in a game that was just opened. With no starter, they keep the side to move.
func (d *dialogue) seat(starter Starter) {
	s := d.state
	sayUser, sayComputer := "console.first_user", "console.first_computer"
	switch {
	case s.Computer == "":
		return
	case starter == Opponent:
		d.state = s.Against(s.Computer, s.User.Opponent())
	case starter == Lot:
		d.state = s.Against(s.Computer, game.Nobody).DrawLots(d.Random)
		sayUser, sayComputer = "console.lot_user", "console.lot_computer"
	}
	if d.state.User != s.Position().Turn() {
		d.note(sayComputer)
	} else if starter != "" {
		d.note(sayUser)
	}
	d.view.Seat(d.state.User)
}

// setState keeps the view in step, since a loaded game or the next step of a lesson may be on another board.
func (d *dialogue) setState(s play.State) {
	if s.Game() != d.state.Game() {
		d.view = d.viewOf(s.Game())
	}
	d.state = s
}

// show puts a state on the board.
func (d *dialogue) show(s play.State) {
	d.setState(s)
	d.paused = false
	d.screen.stale = true
}

// inTasks reports whether puzzles or lessons are being played, and no match.
func (d *dialogue) inTasks() bool { return d.task.Mode != nil }

func (d *dialogue) inWhatIf() bool { return play.In[play.WhatIf](d.state) }

// takeOver shows a position with the user to move, and says so if that changes their side.
func (d *dialogue) takeOver(at int) {
	user := d.state.User
	d.show(d.state.TakeOver(at))
	if d.state.User != user {
		d.note("console.you_play", "player", d.view.PlayerName(d.state.User))
	}
}

// closingLine ends a game with the score, or with praise for a puzzle.
func (d *dialogue) closingLine() string {
	lesson, learning := d.state.Mode.(play.Lesson)
	switch {
	case d.inWhatIf():
		return ""
	case d.state.Solved() && !learning:
		return d.Say.Text("puzzle.solved")
	case d.state.Solved() && !lesson.IsLast():
		return d.Say.Text("course.step_done")
	case d.state.Solved():
		return d.Say.Phrases(nil, game.Say("course.lesson_done"), lesson.Of.Idea())
	}
	id, score := "console.score_pair", d.state.Score()
	if d.state.Computer != "" {
		id = "console.score_solo"
	}
	return d.Say.Text(id, "first", d.view.PlayerName(game.First), "second", d.view.PlayerName(game.Second),
		"mine", score.Wins, "theirs", score.Losses, "draws", score.Draws)
}
