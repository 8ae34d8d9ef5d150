package console

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"strings"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
)

// step lets the computer play, or deals with one line from the user.
func (t *dialogue) step() error {
	t.draw()
	var err error
	if t.computersTurn() && !t.paused {
		if err = t.playTurn(t.Computer); err != nil {
			t.paused = true
		}
	} else {
		err = t.obey()
	}
	switch {
	case errors.Is(err, errLeave):
		return err
	case errors.Is(err, context.Canceled) && t.paused:
		t.note("console.stopped")
	case errors.Is(err, context.Canceled):
		t.note("console.kept")
	case errors.As(err, new(*bot.Forfeit)):
		t.note("console.bot_failed", "cause", err)
	case err != nil:
		t.noteText(t.refusal(err))
	}
	return nil
}

// playTurn has a player move until the turn passes.
func (t *dialogue) playTurn(player engine.Player) error {
	if t.over() {
		return game.ErrOver
	}
	for side := t.position().Turn(); !t.over() && t.position().Turn() == side; {
		from := t.position()
		move, err := t.think(player)
		if err == nil {
			err = t.play(move)
		}
		if err != nil {
			return err
		}
		t.screen.notes = append(t.screen.notes, t.view.Played(from, move))
	}
	return nil
}

// think asks a player for a move. Ctrl-C stops the player, and not the program.
func (t *dialogue) think(player engine.Player) (game.Move, error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	return player.Move(ctx, t.current())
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
	if _, err := t.position().Play(move); err == nil {
		if wrong, err := t.judge(move); wrong || err != nil {
			return err
		}
		t.takeSideToMove()
	}
	return t.play(move)
}

func (t *dialogue) playAgain(answer string) error {
	again, err := parseYes(answer)
	switch {
	case err != nil:
		return err
	case !again:
		return errLeave
	}
	return t.newGame()
}
