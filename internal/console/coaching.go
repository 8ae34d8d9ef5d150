package console

import (
	"strings"

	"github.com/fatih/color"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/console/view"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

const errNoMore fault.Code = "console.no_more"

func (t *dialogue) tell(phrases ...game.Phrase) {
	t.noteText(t.Say.Phrases(t.view.PlayerName, phrases...))
}

func (t *dialogue) hint(string) error {
	v, err := t.actOn(t.state, play.Action{Kind: play.Hint})
	if err != nil || v.Hint == nil {
		return err
	}
	switch v.HintStep {
	case play.HintClue:
		t.tell(append(v.Hint.Clue, game.Say("console.hint_move"))...)
	case play.HintMove:
		t.tell(append(v.Hint.Offer, game.Say("console.hint_why"))...)
	default:
		reason, _ := v.Imagined()
		t.explain(*reason)
	}
	return nil
}

// explain tells an explanation of a move from the position shown, and draws it.
func (t *dialogue) explain(e coach.Explanation) {
	t.screen.drawing = t.drawn(t.view, t.state.Position(), e.Drawing)
	t.tell(append(e.Brief(), caption(e.Drawing))...)
	t.offerMore(e)
	for _, offer := range t.offers(t.state.Shown(), e) {
		t.noteText(offer)
	}
}

// caption says what a board shows. It spells a line out, since only the first moves of one get a label.
func caption(d coach.Drawing) game.Phrase {
	if len(d.Line) == 0 {
		return game.Say("console.drawn_after", "moves", game.Join(d.After, " "))
	}
	return game.Say("console.drawn_with_line", "moves", game.Join(d.After, " "), "line", game.Join(d.Line, " "))
}

// offerMore keeps the whole of an explanation and the board that goes with it, if only a part was told.
func (t *dialogue) offerMore(e coach.Explanation) {
	t.more = nil
	if len(e.More()) == 0 {
		return
	}
	drawing := t.screen.drawing
	t.more = func() error {
		t.screen.drawing = drawing
		t.tell(e.Phrases...)
		return nil
	}
	t.note("console.ask_for_more")
}

func (t *dialogue) sayMore(string) error {
	if t.more == nil {
		return errNoMore
	}
	return t.more()
}

// offers says how to test the win that an explanation claims, and which lesson teaches its idea.
func (t *dialogue) offers(from record.Record, e coach.Explanation) (lines []string) {
	if doubt, claimed := play.Doubt(from, e); claimed && !t.inWhatIf() {
		t.doubt, lines = &doubt, []string{t.Say.Text("console.what_if")}
	}
	if !play.In[play.Lesson](t.state) {
		lines = append(lines, t.lessonOn(from.Game(), e.Kind)...)
	}
	return lines
}

func (c *Console) lessonOn(g game.Game, idea string) []string {
	if lesson, taught := course.Teaching(g, idea); taught {
		return []string{c.Say.Text("console.see_lesson", "game", g.Family(), "lesson", lesson.ID)}
	}
	return nil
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
		scene.Labels[view.Target(move)] = c.Terminal.Style.Paint(text, color.Bold, color.FgGreen)
	}
	for _, cell := range d.Cells {
		label(cell, "!")
	}
	for i, pair := range d.Pairs {
		label(pair[0], letters[i:i+1])
		label(pair[1], letters[i:i+1])
	}
	steps := "123456789"
	boardHasDigits := strings.ContainsAny(strings.Join(p.Diagram().Lines(), ""), steps) // as Rastros's goals are
	if boardHasDigits && !c.Terminal.Style.Colour {
		steps = "abcdefghi"
	}
	for i, move := range d.Line[:min(len(d.Line), len(steps))] {
		label(move, steps[i:i+1])
	}
	return v.Board(scene)
}
