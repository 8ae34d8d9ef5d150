package console

import (
	"slices"
	"strings"

	"tabuleiro/internal/console/view"
	"tabuleiro/internal/game"
)

// screen is what has yet to be shown, or shown again.
type screen struct {
	// stale says that the board has changed since it was drawn.
	stale bool
	// notes stay on show, through any clearing, until the user has answered a prompt.
	notes []string
	// printed counts the notes that are on the terminal already.
	printed int
	// drawing, if set, is shown in place of the board, for as long as the notes are.
	drawing []string
}

func (d *dialogue) note(id string, facts ...any) { d.noteText(d.Say.Text(id, facts...)) }

func (d *dialogue) noteText(text string) {
	if d.Terminal.Screen {
		d.screen.notes = append(d.screen.notes, d.wrap(text)...)
	} else {
		d.screen.notes = append(d.screen.notes, text)
	}
}

// redraws reports whether each board replaces the last on a cleared screen.
func (d *dialogue) redraws() bool { return d.Terminal.Screen && !d.view.Scrolls() }

func (c *Console) newScene(p game.Position) view.Scene {
	_, rows := c.Terminal.Size()
	return view.Scene{Position: p, Rows: rows, Labels: map[game.Move]string{}}
}

func (d *dialogue) scene() view.Scene {
	scene := d.newScene(d.state.Position())
	scene.User, scene.Command = d.state.User, d.typed+1
	if d.state.At > 0 {
		scene.Last = d.state.History.Moves()[d.state.At-1]
	}
	return scene
}

// draw brings the terminal up to date.
func (d *dialogue) draw() {
	fresh := d.screen.notes[d.screen.printed:]
	switch {
	case d.redraws() && (d.screen.stale || len(fresh) > 0):
		d.Terminal.Clear()
		d.Terminal.Print(d.fitted()...)
	case d.screen.stale:
		board, sentences, picture := d.parts()
		if !d.view.Scrolls() {
			d.Terminal.Print("")
		}
		d.Terminal.Print(slices.Concat(fresh, board, sentences, picture)...)
	case len(fresh) > 0:
		d.Terminal.Print(slices.Concat(d.screen.drawing, fresh)...)
	}
	d.screen.stale, d.screen.printed = false, len(d.screen.notes)
}

func (d *dialogue) parts() (board, sentences, picture []string) {
	scene := d.scene()
	if d.state.Ended() {
		if scene.Position.Outcome().Over {
			sentences, picture = d.view.Ending(scene)
		}
		sentences = append(sentences, d.closingLine())
	} else if status := d.view.Status(scene); status != "" {
		sentences = []string{status}
	}
	if d.screen.drawing != nil {
		return d.screen.drawing, sentences, picture
	}
	return d.view.Board(scene), sentences, picture
}

// fitted lays a whole screen out, more tightly if it would not leave a line for the prompt.
func (d *dialogue) fitted() []string {
	board, sentences, picture := d.parts()
	sentences = append(slices.Clone(d.screen.notes), sentences...)
	roomy := slices.Concat(board, []string{""}, d.wrap(strings.Join(sentences, "\n")), picture)
	if _, rows := d.Terminal.Size(); len(roomy) < rows {
		return roomy
	}
	return append(view.Beside(board, picture, 2), d.wrap(strings.Join(sentences, " "))...)
}
