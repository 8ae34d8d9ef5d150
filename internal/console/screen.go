package console

import (
	"slices"
	"strings"

	"tabuleiro/internal/console/view"
)

// screen is what has yet to be shown, or shown again.
type screen struct {
	// stale says that the board has changed since it was drawn.
	stale bool
	// notes stay on show, through any clearing, until the user has answered a prompt.
	notes   []string
	printed int
	// drawing, if set, is shown in place of the board for as long.
	drawing []string
}

func (s *screen) wasRead() { s.notes, s.printed, s.drawing = nil, 0, nil }

func (t *dialogue) note(id string, facts ...any) { t.noteText(t.Say.Text(id, facts...)) }

func (t *dialogue) noteText(text string) {
	if t.Terminal.Screen {
		t.screen.notes = append(t.screen.notes, t.wrap(text)...)
	} else {
		t.screen.notes = append(t.screen.notes, text)
	}
}

// redraws reports whether each board replaces the last on a cleared screen.
func (t *dialogue) redraws() bool { return t.Terminal.Screen && !t.view.Scrolls() }

func (t *dialogue) scene() view.Scene {
	scene := view.Scene{Position: t.state.Position(), User: t.state.User, Command: t.typed + 1}
	_, scene.Rows = t.Terminal.Size()
	if t.state.At > 0 {
		scene.Last = t.state.History.Moves()[t.state.At-1]
	}
	return scene
}

// draw brings the terminal up to date.
func (t *dialogue) draw() {
	fresh := t.screen.notes[t.screen.printed:]
	switch {
	case t.redraws() && (t.screen.stale || len(fresh) > 0):
		t.Terminal.Clear()
		t.Terminal.Print(t.fitted()...)
	case t.screen.stale:
		board, sentences, picture := t.parts()
		if !t.view.Scrolls() {
			t.Terminal.Print("")
		}
		t.Terminal.Print(slices.Concat(fresh, board, sentences, picture)...)
	case len(fresh) > 0:
		t.Terminal.Print(slices.Concat(t.screen.drawing, fresh)...)
	}
	t.screen.stale, t.screen.printed = false, len(t.screen.notes)
}

func (t *dialogue) parts() (board, sentences, picture []string) {
	scene := t.scene()
	if t.over() {
		if scene.Position.Outcome().Over {
			sentences, picture = t.view.Ending(scene)
		}
		sentences = append(sentences, t.closingLine())
	} else if status := t.view.Status(scene); status != "" {
		sentences = []string{status}
	}
	if t.screen.drawing != nil {
		return t.screen.drawing, sentences, picture
	}
	return t.view.Board(scene), sentences, picture
}

// fitted lays a whole screen out, more tightly if it would not leave a line for the prompt.
func (t *dialogue) fitted() []string {
	board, sentences, picture := t.parts()
	sentences = append(slices.Clone(t.screen.notes), sentences...)
	roomy := slices.Concat(board, []string{""}, t.wrap(strings.Join(sentences, "\n")), picture)
	if _, rows := t.Terminal.Size(); len(roomy) < rows {
		return roomy
	}
	return append(view.Beside(board, picture, 2), t.wrap(strings.Join(sentences, " "))...)
}
