package savefile

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	unicodes "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tabuleiro/internal/base/fault"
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
	respell = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n",
		"\u2028", "\n", "\u2029", "\n", "…", "...", "·", ".")
	terminalCodes = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`)
)

// decode reads UTF-8, or the UTF-16 that a byte order mark announces. A game is written in ASCII,
// which other encodings either keep or pad with NULs, so splitLines can read those too.
func decode(data []byte) (string, error) {
	if len(data) > MaxSize {
		return "", ErrTooLarge
	}
	text, _, err := transform.Bytes(unicodes.BOMOverride(unicodes.UTF8.NewDecoder()), data)
	if err != nil {
		return "", ErrNotText
	}
	return string(text), nil
}

// isBinary recognises a program, a picture or a wiped file, to say so when it holds no game.
func isBinary(text string) bool {
	isControl := func(r rune) bool { return r > 0 && r < '\a' }
	return strings.Contains(text, "\x00") && (strings.ContainsFunc(text, isControl) || strings.Trim(text, "\x00") == "")
}

func splitLines(text string) ([]line, error) {
	text = strings.ReplaceAll(text, "\x00", "")
	text = strings.TrimRight(text, "\x1a") // the end-of-file mark of DOS
	var lines []line
	number := 0
	for raw := range strings.SplitSeq(respell.Replace(terminalCodes.ReplaceAllString(text, "")), "\n") {
		number++
		if trimmed := strings.TrimSpace(strings.Map(plainSpace, raw)); trimmed != "" {
			lines = append(lines, line{number, trimmed})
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
	case unicode.Is(unicode.Cf, r): // byte order marks and other characters of no width
		return -1
	}
	return r
}

// Words splits one line as a saved game's are, in any of their encodings once its NULs are gone.
func Words(line string) []string {
	return strings.Fields(strings.Map(plainSpace, strings.TrimRight(line, "\x1a")))
}
