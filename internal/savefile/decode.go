package savefile

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/text"
)

// Causes for refusing bytes that hold no text.
const (
	ErrEmpty   fault.Code = "file.empty"
	ErrNotText fault.Code = "file.not_text"
	ErrOnLine  fault.Code = "file.on_line"
)

// line is a line that is not blank, trimmed, with every kind of white space made a space.
type line struct {
	number int
	text   string
}

func (l line) refuse(cause error) error { return ErrOnLine.With("line", l.number, "cause", cause) }

var (
	// Editors turn three dots into an ellipsis, and the console draws an empty cell as "·".
	respell       = strings.NewReplacer("…", "...", "·", ".")
	terminalCodes = lazy.Regexp(`\x1b\[[0-9;?]*[A-Za-z]`)
)

// isBinary recognises a program, a picture or a wiped file, to say so when it holds no game.
func isBinary(data []byte) bool {
	isControl := func(r rune) bool { return r > 0 && r < '\a' }
	data = text.Unmark(data)
	isWiped := len(bytes.Trim(data, "\x00")) == 0
	return bytes.Contains(data, []byte{0}) && (isWiped || bytes.ContainsFunc(data, isControl))
}

// splitLines needs to know no encoding, since a game is written in ASCII, which package text always keeps.
func splitLines(content string) ([]line, error) {
	var lines []line
	for i, raw := range text.Lines(content) {
		if strings.Contains(raw, "\x1b") {
			raw = terminalCodes().ReplaceAllString(raw, "")
		}
		if strings.ContainsAny(raw, "…·") {
			raw = respell.Replace(raw)
		}
		if trimmed := strings.TrimSpace(strings.Map(plainSpace, raw)); trimmed != "" {
			lines = append(lines, line{i + 1, trimmed})
		}
	}
	if len(lines) == 0 {
		return nil, ErrEmpty
	}
	return lines, nil
}

func plainSpace(r rune) rune {
	switch {
	case unicode.IsSpace(r), r == utf8.RuneError: // the second is an accent or a hard space in another encoding
		return ' '
	case unicode.Is(unicode.Cf, r): // characters of no width
		return -1
	}
	return r
}

// Words splits one line as a saved game's are.
func Words(line string) []string { return strings.Fields(strings.Map(plainSpace, line)) }
