package fault

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"tabuleiro/internal/base/lists"
)

const longestQuote = 40

// Quote makes outside text fit to show in a message: short, and with no character that
// could drive a terminal.
func Quote(text string) string {
	if start := fmt.Sprintf("%.*s", longestQuote, text); start != text {
		return Escape(start) + "..."
	}
	return Escape(text)
}

// partsOfEmoji are the joiner, and the tags that spell a flag.
var partsOfEmoji = &unicode.RangeTable{
	R16: []unicode.Range16{{Lo: 0x200d, Hi: 0x200d, Stride: 1}},
	R32: []unicode.Range32{{Lo: 0xe0020, Hi: 0xe007f, Stride: 1}},
}

// Escape replaces every unprintable character with its escape sequence.
func Escape(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || unicode.Is(partsOfEmoji, r) {
			escaped.WriteRune(r)
		} else {
			escaped.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return escaped.String()
}

// EscapeLines is Escape for a text of several lines, which keeps its line ends and tabs.
func EscapeLines(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\t", "    "), "\n")
	return strings.Join(lists.Map(lines, Escape), "\n")
}
