package console

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"strings"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/play"
)

// run goes on until the user leaves.
func (t *dialogue) run() error {
	for {
		t.draw()
		var err error
		if t.state.ComputersTurn() && !t.paused {
			err = t.act(play.Action{Kind: play.Resume})
		} else {
			err = t.obey()
		}
		switch {
		case errors.Is(err, errLeave):
			return nil
		case errors.Is(err, context.Canceled) && t.paused:
			t.note("console.stopped")
		case errors.Is(err, context.Canceled):
			t.note("console.kept")
		case errors.As(err, new(*bot.Forfeit)):
			t.note("console.bot_failed", "cause", err)
		case err != nil:
			t.noteText(t.refusal(err))
		}
	}
}

func (t *dialogue) act(a play.Action) error {
	_, err := t.actOn(t.state, a)
	return err
}

// actOn takes one step of play, and returns its last view. Ctrl-C stops the step, and not the
// program. Scripts type at the prompt too, and cannot foresee a question, so none is asked.
func (t *dialogue) actOn(s play.State, a play.Action) (last play.View, err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	a.Sure = true
	err = t.flow.Step(ctx, s, a, func(v play.View) error {
		if v.Judgement != nil && last.Judgement == nil {
			t.tellJudgement(*v.Judgement)
		}
		t.follow(v)
		last = v
		return nil
	})
	t.paused = err != nil && t.state.ComputersTurn()
	return last, err
}

// follow keeps the screen in step with a view. The board is drawn before the computer's turn,
// and not between two moves of it.
func (t *dialogue) follow(v play.View) {
	from := t.state.Position()
	t.state = v.State
	if v.Game() != t.Game { // the steps of a lesson may be on several boards
		t.Game = v.Game()
		t.switchTo(t.Game)
	}
	t.keepSteps(v.Deeds)
	if v.Position() != from {
		t.more = nil
	}
	if v.Position() != from && !t.inWhatIf() {
		t.doubt = nil
	}
	t.screen.stale = t.screen.stale || v.Position() != from
	if v.Played != "" {
		t.screen.notes = append(t.screen.notes, t.view.Played(from, v.Played))
	}
	if v.Account != nil && v.HintStep == play.NoHint {
		t.tell(v.Account.Brief()...)
		t.drawOn(v.Account.Drawing)
		t.offerMore(*v.Account)
	} else if !v.Refuting() {
		t.drawOn(coach.Drawing{Pairs: v.Dominoes()})
	}
	if v.Thinking() && (v.Played == "" || from.Turn() != v.Position().Turn()) {
		t.draw()
	}
}

// obey reads a line and does what it says.
func (t *dialogue) obey() error {
	prompt := t.Say.Text(t.againQuestion()) + " "
	if !t.over() {
		prompt = t.view.Prompt(t.scene())
	}
	line, err := t.Terminal.ReadLine(prompt, t.complete)
	t.screen.wasRead()
	if line != "" || err != nil {
		t.typed++
	}
	if err != nil {
		return err
	}
	word, argument := line, ""
	if end := strings.IndexAny(line, " \t"); end >= 0 {
		word, argument = line[:end], strings.TrimSpace(line[end:])
	}
	if c, ok := findCommand(word); ok {
		return c.invoke(t, word, argument)
	}
	switch {
	case t.over():
		return t.playAgain(line)
	case line == "":
		t.paused, t.screen.stale = false, t.redraws()
		return nil
	}
	move, err := t.view.ParseMove(line)
	if err != nil {
		return err
	}
	if _, err := t.state.Position().Play(move); err == nil && t.state.ComputersTurn() {
		t.takeOver(t.state.At)
	}
	return t.act(play.Action{Kind: play.Move, Move: move})
}

func (t *dialogue) playAgain(answer string) error {
	again, err := parseYes(answer)
	switch {
	case err != nil:
		return err
	case t.inWhatIf() && again:
		return t.act(play.Action{Kind: play.Again})
	case t.inWhatIf():
		t.leaveWhatIf()
		return nil
	case !again:
		return errLeave
	}
	return t.newGame()
}
