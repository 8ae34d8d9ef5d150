package terminal

import (
	"io"
	"strings"
	"unicode/utf8"

	"tabuleiro/internal/base/fault"
)

// longestLine is the most characters that a line may have. It is under the 4,096 at which
// terminals drop input in silence, so that a cut line is never taken for a whole one.
const longestLine = 4000

// errTooLong refuses a line over the limit. The rest of the line has been skipped.
const errTooLong fault.Code = "terminal.too_long"

// Completer lists the whole lines that the start of a line may become.
type Completer func(start string) []string

// ReadLine shows a prompt and returns the answer, trimmed. It returns io.EOF when the
// input ends or the user asks to leave. Complete may be nil.
func (t *Terminal) ReadLine(prompt string, complete Completer) (string, error) {
	line, err := t.ask(t.Style.plain(prompt), complete)
	switch {
	case utf8.RuneCountInString(line) > longestLine:
		return "", errTooLong.With("limit", longestLine)
	case err != nil:
		t.Print("")
		return "", io.EOF
	}
	return strings.TrimSpace(line), nil
}

func (t *Terminal) ask(prompt string, complete Completer) (string, error) {
	if t.editor != nil {
		return t.editLine(prompt, complete)
	}
	if _, err := io.WriteString(t.out, prompt); err != nil {
		return "", err
	}
	line, err, more := t.nextLine()
	if !more {
		return "", io.EOF
	}
	return line, err
}
