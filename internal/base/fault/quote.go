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

// isPartOfEmoji holds for the joiner, and the tags that spell a flag.
func isPartOfEmoji(r rune) bool { return r == 0x200d || 0xe0020 <= r && r <= 0xe007f }

// Escape replaces every unprintable character with its escape sequence.
func Escape(text string) string {
	var escaped strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || isPartOfEmoji(r) {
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
