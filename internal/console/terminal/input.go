package terminal

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"tabuleiro/internal/base/fault"
)

// LongestLine is the most characters that a line may have. It is under the 4,096 at which
// terminals drop input in silence, so that a cut line is never taken for a whole one.
const LongestLine = 4000

// ErrTooLong refuses a line over the limit. The rest of the line has been skipped.
const ErrTooLong fault.Code = "terminal.too_long"

// Completer lists the whole lines that the start of a line may become.
type Completer func(start string) []string

// ReadLine shows a prompt and returns the answer, trimmed. It returns io.EOF when the
// input ends or the user asks to leave. Complete may be nil.
func (t *Terminal) ReadLine(prompt string, complete Completer) (line string, err error) {
	prompt = t.Style.plain(prompt)
	if t.editor != nil {
		columns, rows := t.Size()
		line, err = t.editor.readLine(prompt, complete, columns, rows)
	} else if _, err = io.WriteString(t.out, prompt); err == nil {
		line, err = ReadBounded(t.reader, LongestLine)
	}
	switch {
	case errors.Is(err, ErrTooLong), utf8.RuneCountInString(line) > LongestLine:
		return "", ErrTooLong.With("limit", LongestLine)
	case err != nil:
		t.Print("")
		return "", io.EOF
	}
	return strings.TrimSpace(strings.TrimPrefix(line, "\ufeff")), nil
}

// ReadBounded reads a line without its end, in memory bounded by limit characters.
func ReadBounded(reader *bufio.Reader, limit int) (string, error) {
	var line []byte
	for {
		part, err := reader.ReadSlice('\n')
		if len(line) <= limit*utf8.UTFMax {
			line = append(line, part...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if err != nil && len(line) == 0 {
			return "", err
		}
		text := strings.TrimRight(string(line), "\r\n")
		if utf8.RuneCountInString(text) > limit {
			return "", ErrTooLong.With("limit", limit)
		}
		return text, nil
	}
}
