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

// editLine reads a line with editing, history and completion. The terminal is raw only meanwhile, so it is as the
// user had it at every other moment.
func (t *Terminal) editLine(prompt string, complete Completer) (string, error) {
	// A signal must not end the program before the terminal is restored.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	before, err := term.MakeRaw(t.keyboard)
	if err != nil {
		return "", err
	}
	defer func() { _ = term.Restore(t.keyboard, before) }()

	_ = t.editor.SetSize(t.Size())
	t.editor.SetPrompt(prompt)
	t.editor.AutoCompleteCallback = func(line string, cursor int, key rune) (string, int, bool) {
		if key != '\t' || complete == nil || cursor != len(line) {
			return "", 0, false
		}
		line = t.extend(line, complete(line))
		return line, len(line), true
	}
	var line string
	answered := make(chan struct{})
	go func() {
		line, err = t.editor.ReadLine()
		close(answered)
	}()
	select {
	case <-answered:
		return line, err
	case <-ctx.Done():
		return "", io.EOF
	}
}

// extend returns the start that all the choices share, and lists them when that adds nothing.
func (t *Terminal) extend(line string, choices []string) string {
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
		fmt.Fprintln(t.editor, strings.Join(choices, "  "))
	}
	return line
}
