package program

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/grading/assignment"
)

var (
	terminalCodes = lazy.Regexp(`\x1b(\[[0-9;?]*[A-Za-z]|\([AB0]|[=>c])|\r`)
	digits        = lazy.Regexp(`\d+`)
	longWord      = lazy.Regexp(`\pL{3,}`)
)

// Readable turns what a program printed into plain text.
func Readable(printed []byte) string {
	return terminalCodes().ReplaceAllString(text.Decode(printed), "")
}

// Fold drops a text's capitals and accents.
func Fold(text string) string {
	return strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Mn, c) {
			return -1
		}
		return unicode.ToLower(c)
	}, norm.NFD.String(text))
}

// Shape is what a line has in common with those that differ only in their numbers.
func Shape(line string) string { return digits().ReplaceAllString(strings.TrimSpace(line), "0") }

// Shapes has those of some lines.
type Shapes map[string]bool

// Add takes in some lines.
func (s Shapes) Add(lines ...string) {
	for _, line := range lines {
		s[Shape(line)] = true
	}
}

// Has reports whether a line differs from one of them in its numbers at most.
func (s Shapes) Has(line string) bool { return s[Shape(line)] }

// Words finds any of a list of an assignment's words.
type Words struct{ pattern func() *regexp.Regexp }

// NewWords matches each word at the start of another. One that ends in a space must be a whole word.
func NewWords(words ...string) Words {
	patterns := make([]string, len(words))
	for i, word := range words {
		patterns[i] = regexp.QuoteMeta(Fold(strings.TrimSpace(word)))
		if strings.HasSuffix(word, " ") {
			patterns[i] += `(?:\PL|$)`
		}
	}
	return Words{lazy.Regexp(`(?:^|\PL)(?:` + strings.Join(patterns, "|") + `)`)}
}

// In reports whether a text has any of the words.
func (w Words) In(text string) bool { return w.Index(text) >= 0 }

// Index tells how early in a text the first of the words is, or is -1.
func (w Words) Index(text string) int {
	found := w.pattern().FindStringIndex(Fold(text))
	if found == nil {
		return -1
	}
	return found[0]
}

// Vocabulary finds what an assignment says that a program may print at the end of a game.
type Vocabulary struct{ Win, Lose, Draw, User, Computer Words }

// NewVocabulary prepares an assignment's words.
func NewVocabulary(w assignment.Words) Vocabulary {
	return Vocabulary{
		NewWords(w.Win...), NewWords(w.Lose...), NewWords(w.Draw...), NewWords(w.User...), NewWords(w.Computer...),
	}
}

// Negation turns the meaning of a sentence about winning.
var Negation = NewWords("não ", "no ", "not ", "sem ", "ninguém", "nenhum", "nobody")

// LongWords lists those of three letters or more.
func LongWords(text string) []string { return longWord().FindAllString(text, -1) }

// Sentences splits a text at the ends of lines and sentences.
func Sentences(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune("\n.!;", c) })
}

// LinesWithLetters leaves out the lines of a text that are empty or only drawn.
func LinesWithLetters(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		if strings.ContainsFunc(line, unicode.IsLetter) {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}

// Last joins the last few of some lines.
func Last(most int, lines []string) string {
	return strings.Join(lines[max(len(lines)-most, 0):], "\n")
}
