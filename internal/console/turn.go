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
func (d *dialogue) run() error {
	for {
		d.draw()
		var err error
		if d.state.ComputersTurn() && !d.paused {
			err = d.act(play.Action{Kind: play.Resume})
		} else {
			err = d.obey()
		}
		switch {
		case errors.Is(err, errLeave):
			return nil
		case errors.Is(err, context.Canceled) && d.paused:
			d.note("console.stopped")
		case errors.Is(err, context.Canceled), errors.Is(err, errDeclined):
			d.note("console.kept")
		case errors.As(err, new(*bot.Forfeit)):
			d.note("console.bot_failed", "cause", err)
		case err != nil:
			d.noteText(d.refusal(err))
		}
	}
}

func (d *dialogue) act(a play.Action) error {
	_, err := d.actOn(d.state, a)
	return err
}

// actOn takes one step of play, and returns its last view. Ctrl-C stops the step, and not the
// program. Scripts type at the prompt too, and cannot foresee a question, so none is asked.
func (d *dialogue) actOn(s play.State, a play.Action) (last play.View, err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	a.Sure = true
	err = d.flow.Step(ctx, s, a, func(v play.View) error {
		if v.Judgement != nil && last.Judgement == nil {
			d.tellJudgement(*v.Judgement)
		}
		d.follow(v)
		last = v
		return nil
	})
	d.paused = err != nil && d.state.ComputersTurn()
	return last, err
}

// follow keeps the screen in step with a view. The board is drawn before the computer's turn,
// and not between two moves of it.
func (d *dialogue) follow(v play.View) {
	from := d.state.Position()
	d.setState(v.State)
	d.keepSteps(v.Deeds)
	if v.Position() != from {
		d.screen.stale = true
		d.more = nil
		if !d.inWhatIf() {
			d.whatIfOnOffer = nil
		}
	}
	if v.Played != "" {
		d.screen.notes = append(d.screen.notes, d.view.Played(from, v.Played))
	}
	if v.Account != nil && v.HintStep == play.NoHint {
		d.tell(v.Account.Brief()...)
		d.drawOn(v.Account.Drawing)
		d.offerMore(*v.Account)
	} else if !v.Refuting() {
		d.drawOn(coach.Drawing{Pairs: v.Dominoes()})
	}
	if v.Thinking() && (v.Played == "" || from.Turn() != v.Position().Turn()) {
		d.draw()
	}
}

// obey reads a line and does what it says.
func (d *dialogue) obey() error {
	prompt := d.Say.Text(d.againQuestion()) + " "
	if !d.state.Ended() {
		prompt = d.view.Prompt(d.scene())
	}
	line, err := d.Terminal.ReadLine(prompt, d.complete)
	d.screen = screen{stale: d.screen.stale} // the notes and the drawing have been read
	if line != "" || err != nil {
		d.typed++
	}
	if err != nil {
		return err
	}
	word, argument := line, ""
	if end := strings.IndexAny(line, " \t"); end >= 0 {
		word, argument = line[:end], strings.TrimSpace(line[end:])
	}
	if c, ok := d.findCommand(word); ok {
		return c.invoke(word, argument)
	}
	switch {
	case d.state.Ended():
		return d.playAgain(line)
	case line == "":
		d.paused, d.screen.stale = false, d.redraws()
		return nil
	}
	move, err := d.view.ParseMove(line)
	if err != nil {
		return err
	}
	if _, err := d.state.Position().Play(move); err == nil && d.state.ComputersTurn() {
		d.takeOver(d.state.At)
	}
	return d.act(play.Action{Kind: play.Move, Move: move})
}

func (d *dialogue) playAgain(answer string) error {
	switch err := requireYes(answer); {
	case errors.Is(err, errYesOrNo):
		return err
	case err == nil && d.inWhatIf():
		return d.act(play.Action{Kind: play.Again})
	case err == nil:
		return d.newGame()
	case d.inWhatIf():
		return d.leaveWhatIf()
	}
	return errLeave
}
