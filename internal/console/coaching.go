package console

import (
	"context"
	"os"
	"os/signal"
	"strconv"

	"github.com/fatih/color"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/console/view"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
)

const coachMemory = 128 << 20

// withCoach lends a coach for some work, which Ctrl-C stops.
func (c *Console) withCoach(g game.Game, work func(context.Context, *coach.Coach) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	exact, err := games.NewSolver(g, solver.Options{Memory: coachMemory})
	if err != nil {
		return err
	}
	defer exact.Close()
	return work(ctx, &coach.Coach{Solver: exact, Engine: c.Engine})
}

// hinted is the hint for a position, and how many of its steps were given.
type hinted struct {
	coach.Hint
	position game.Position
	steps    int
}

func (t *dialogue) tell(phrases ...game.Phrase) {
	t.noteText(t.Say.Phrases(t.view.PlayerName, phrases...))
}

func (t *dialogue) hint(string) error {
	if t.over() {
		return game.ErrOver
	}
	if p := t.position(); t.hinted.position != p {
		err := t.withCoach(t.Game, func(ctx context.Context, c *coach.Coach) (err error) {
			t.hinted = hinted{}
			t.hinted.Hint, err = c.Hint(ctx, p)
			return err
		})
		if err != nil {
			return err
		}
		t.hinted.position = p
	}
	t.hinted.steps++
	switch steps, sequel := t.hinted.steps, t.hinted.Why.Sequel; {
	case steps == 1:
		t.tell(append(t.hinted.Clue, game.Say("console.hint_move"))...)
	case steps == 2:
		t.tell(append(t.hinted.Offer, game.Say("console.hint_why"))...)
	case sequel != nil && steps%2 == 0:
		t.explain(*sequel)
	default:
		t.tell(t.hinted.Offer...)
		if t.explain(t.hinted.Why); sequel != nil {
			t.note("console.hint_sequel")
		}
	}
	return nil
}

// explain tells an explanation of a move from the position shown, and draws it.
func (t *dialogue) explain(e coach.Explanation) {
	t.screen.drawing = t.drawn(t.view, t.position(), e.Drawing)
	t.tell(append(e.Phrases, game.Say("console.drawn_after", "moves", game.Join(e.Drawing.After, " ")))...)
}

// drawn shows a board with an explanation on it: a letter for each domino, a number for each
// move of a line, and "!" on the cells to look at.
func (c *Console) drawn(v view.View, p game.Position, d coach.Drawing) []string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijk"
	scene := view.Scene{Position: p, Labels: map[game.Move]string{}}
	_, scene.Rows = c.Terminal.Size()
	for _, move := range d.After {
		scene.Position, scene.Last = game.After(scene.Position, move), move
	}
	label := func(move game.Move, text string) {
		scene.Labels[move] = c.Terminal.Style.Paint(text, color.Bold, color.FgGreen)
	}
	for _, cell := range d.Cells {
		label(cell, "!")
	}
	for i, pair := range d.Pairs {
		label(pair[0], letters[i:i+1])
		label(pair[1], letters[i:i+1])
	}
	for i, move := range d.Line[:min(len(d.Line), 9)] {
		label(move, strconv.Itoa(i+1))
	}
	return v.Board(scene)
}
