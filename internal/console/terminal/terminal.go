// Package terminal reads lines and shows text alike on a real terminal, a dumb one and a
// pipe, using whatever each can do.
package terminal

import (
	"fmt"
	"io"
	"iter"
	"os"
	"strings"
	"unicode/utf8"

	"github.com/fatih/color"
	"golang.org/x/term"

	"tabuleiro/internal/base/text"
)

// Output is a file that is written to.
type Output interface {
	io.Writer
	Fd() uintptr
}

// Terminal is the user's keyboard and screen, or the pipes that stand in for them.
type Terminal struct {
	keyboard int // the input's descriptor
	out      Output
	// nextLine reads the input when there is no editor.
	nextLine func() (line string, err error, more bool)
	editor   *term.Terminal // nil unless both ends are a capable terminal

	// Typed says that a person is typing, and so can answer an unexpected question.
	Typed bool
	// Screen says that the output can be cleared and redrawn.
	Screen bool
	Style  Style
}

// Open finds out what in and out can do.
func Open(in *os.File, out Output, ascii bool) *Terminal {
	t := &Terminal{keyboard: int(in.Fd()), out: out, Typed: IsTerminal(in)}
	t.nextLine, _ = iter.Pull2(text.ReadLines(in, longestLine*utf8.UTFMax)) // it lasts as long as the program
	t.Screen = IsTerminal(out) && os.Getenv("TERM") != "dumb" && understandsCodes(out)
	t.Style = Style{Colour: t.Screen && os.Getenv("NO_COLOR") == "", ASCII: ascii}
	if t.Typed && t.Screen {
		t.editor = term.NewTerminal(struct {
			io.Reader
			io.Writer
		}{in, out}, "")
	}
	return t
}

// IsTerminal reports whether a file is a terminal.
func IsTerminal(file Output) bool { return term.IsTerminal(int(file.Fd())) }

// Size returns the window's size, or that of a classic terminal when there is no window.
func (t *Terminal) Size() (columns, rows int) {
	if columns, rows, err := term.GetSize(int(t.out.Fd())); err == nil && columns > 0 && rows > 0 {
		return columns, rows
	}
	return 80, 24
}

// Clear empties the output, which must be a Screen.
func (t *Terminal) Clear() { fmt.Fprint(t.out, "\x1b[H\x1b[2J") }

// Print shows each text on a line of its own.
func (t *Terminal) Print(lines ...string) {
	if len(lines) > 0 {
		fmt.Fprintln(t.out, t.Style.plain(strings.Join(lines, "\n")))
	}
}

// Style is what drawings may use.
type Style struct{ Colour, ASCII bool }

// Paint colours text, where colour is allowed.
func (s Style) Paint(text string, attributes ...color.Attribute) string {
	if !s.Colour || len(attributes) == 0 {
		return text
	}
	brush := color.New(attributes...)
	brush.EnableColor()
	return brush.Sprint(text)
}

var toASCII = strings.NewReplacer("×", "x", "·", ".", "─", "-", "│", "|",
	"┌", "+", "┬", "+", "┐", "+", "├", "+", "┼", "+", "┤", "+", "└", "+", "┴", "+", "┘", "+")

func (s Style) plain(text string) string {
	if s.ASCII {
		return toASCII.Replace(text)
	}
	return text
}
