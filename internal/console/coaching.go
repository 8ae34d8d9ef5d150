package console

import (
	"strings"

	"github.com/fatih/color"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/console/view"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/play"
)

const errNoMore fault.Code = "console.no_more"

func (d *dialogue) tell(phrases ...game.Phrase) {
	d.noteText(d.Say.Phrases(d.view.PlayerName, phrases...))
}

func (d *dialogue) hint(string) error {
	v, err := d.actOn(d.state, play.Action{Kind: play.Hint})
	if err != nil || v.Hint == nil {
		return err
	}
	switch v.HintStep {
	case play.HintClue:
		d.tell(append(v.Hint.Clue, game.Say("console.hint_move"))...)
	case play.HintMove:
		d.tell(append(v.Hint.Offer, game.Say("console.hint_why"))...)
	default:
		reason, _ := v.Imagined()
		d.explain(*reason)
	}
	return nil
}

// explain tells an explanation of a move from the position shown, and draws it.
func (d *dialogue) explain(e coach.Explanation) {
	d.screen.drawing = d.drawn(d.view, d.state.Position(), e.Drawing)
	d.tell(append(e.Brief(), caption(e.Drawing))...)
	d.offerMore(e)
	d.offerWhatIf(d.state.Shown(), e)
	if lesson := d.lessonOn(d.state.Game(), e.Kind); lesson != nil && !play.In[play.Lesson](d.state) {
		d.noteText(lesson[0])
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
func (d *dialogue) offerMore(e coach.Explanation) {
	d.more = nil
	if len(e.More()) == 0 {
		return
	}
	drawing := d.screen.drawing
	d.more = func() error {
		d.screen.drawing = drawing
		d.tell(e.Phrases...)
		return nil
	}
	d.note("console.ask_for_more")
}

func (d *dialogue) sayMore(string) error {
	if d.more == nil {
		return errNoMore
	}
	return d.more()
}

// lessonOn has a line that names the lesson on an idea, if there is one.
func (c *Console) lessonOn(g game.Game, idea string) []string {
	if lesson, taught := course.Teaching(g, idea); taught {
		return []string{c.Say.Text("console.see_lesson", "game", g.Family(), "lesson", lesson.ID)}
	}
	return nil
}

// drawOn shows a drawing on the position itself, in place of the bare board.
func (d *dialogue) drawOn(drawing coach.Drawing) {
	if len(drawing.Cells)+len(drawing.Pairs)+len(drawing.Line) > 0 && !d.state.Ended() {
		d.screen.drawing = d.drawn(d.view, d.state.Position(), drawing)
	}
}

// drawn shows a board with an explanation on it: a letter for each domino, a number for each
// move of a line, and "!" on the cells to look at.
func (c *Console) drawn(v view.View, p game.Position, d coach.Drawing) []string {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWYZabcdefghijk" // with no X, which a player may be
	scene := c.newScene(p)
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
