package console

import (
	"strconv"

	"github.com/fatih/color"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/console/view"
	"tabuleiro/internal/game"
	"tabuleiro/internal/play"
)

func (t *dialogue) tell(phrases ...game.Phrase) {
	t.noteText(t.Say.Phrases(t.view.PlayerName, phrases...))
}

func (t *dialogue) hint(string) error {
	v, err := t.actOn(t.state, play.Action{Kind: play.Hint})
	if err != nil || v.Hint == nil {
		return err
	}
	switch told, _ := v.Imagined(); v.HintStep {
	case play.HintClue:
		t.tell(append(v.Hint.Clue, game.Say("console.hint_move"))...)
	case play.HintMove:
		t.tell(append(v.Hint.Offer, game.Say("console.hint_why"))...)
	case play.HintReason:
		t.tell(v.Hint.Offer...)
		t.explain(*told)
		if told.Sequel != nil {
			t.note("console.hint_sequel")
		}
	default:
		t.explain(*told)
	}
	return nil
}

// explain tells an explanation of a move from the position shown, and draws it.
func (t *dialogue) explain(e coach.Explanation) {
	t.screen.drawing = t.drawn(t.view, t.state.Position(), e.Drawing)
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
