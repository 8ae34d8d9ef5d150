package savefile

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	unicodes "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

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

// decode turns a file in any common encoding into its lines.
func decode(data []byte) ([]line, error) {
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	decoded, err := encodingOf(data).NewDecoder().Bytes(data)
	if err != nil {
		return nil, ErrNotText
	}
	// C programs leave a string's terminator at the end, and DOS its end-of-file mark.
	text := strings.TrimRight(string(decoded), "\x00\x1a")
	if strings.ContainsRune(text, 0) || text == "" && len(data) > utf8.UTFMax {
		return nil, ErrNotText
	}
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
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r): // byte order marks and other characters of no width
		return -1
	}
	return r
}

// encodingOf tells wide encodings by their byte order mark, or by where a game's ASCII
// leaves zeros. Text that is not UTF-8 either is taken for Western Windows text.
func encodingOf(data []byte) encoding.Encoding {
	var zeros [4]int
	for i, b := range data {
		if b == 0 {
			zeros[i%4]++
		}
	}
	mostlyZero := func(offset int) bool { return zeros[offset] > len(data)/8 }
	switch {
	case mostlyZero(1) && mostlyZero(2) && mostlyZero(3) && !mostlyZero(0):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case mostlyZero(0) && mostlyZero(1) && mostlyZero(2) && !mostlyZero(3):
		return utf32.UTF32(utf32.BigEndian, utf32.UseBOM)
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), mostlyZero(1) && mostlyZero(3) && !mostlyZero(0):
		return unicodes.UTF16(unicodes.LittleEndian, unicodes.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), mostlyZero(0) && mostlyZero(2) && !mostlyZero(1):
		return unicodes.UTF16(unicodes.BigEndian, unicodes.UseBOM)
	case utf8.Valid(data), bytes.HasPrefix(data, []byte(byteOrderMark)):
		return unicodes.UTF8
	}
	return charmap.Windows1252
}

const byteOrderMark = "\ufeff"
