package terminal

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"golang.org/x/term"
)

// mostShown is the most completions that are listed.
const mostShown = 24

// editor gives line editing, history and completion. The terminal is raw only while a
// line is being read, so it is as the user had it at every other moment.
type editor struct {
	keyboard int
	lines    *term.Terminal
}

func newEditor(in *os.File, out Output) *editor {
	return &editor{int(in.Fd()), term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{in, out}, "")}
}

func (e *editor) readLine(prompt string, complete Completer, columns, rows int) (string, error) {
	// A signal must not end the program before the terminal is restored.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	before, err := term.MakeRaw(e.keyboard)
	if err != nil {
		return "", err
	}
	defer func() { _ = term.Restore(e.keyboard, before) }()

	_ = e.lines.SetSize(columns, rows)
	e.lines.SetPrompt(prompt)
	e.lines.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' || complete == nil || cursor != len(line) {
			return "", 0, false
		}
		line = e.extend(line, complete(line))
		return line, len(line), true
	}
	var line string
	answered := make(chan error, 1)
	go func() {
		typed, err := e.lines.ReadLine()
		line = typed
		answered <- err
	}()
	select {
	case err := <-answered:
		return line, err
	case <-ctx.Done():
		return "", io.EOF
	}
}

// extend returns the start that all the choices share, and lists them when that adds nothing.
func (e *editor) extend(line string, choices []string) string {
	if len(choices) == 0 {
		return line
	}
	shared := []rune(choices[0])
	for _, choice := range choices {
		for !strings.HasPrefix(choice, string(shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	if len(string(shared)) > len(line) {
		return string(shared)
	}
	if len(choices) > 1 && len(choices) <= mostShown {
		fmt.Fprintln(e.lines, strings.Join(choices, "  "))
	}
	return line
}
