package savefile

import (
	"strconv"
	"strings"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/game"
)

// style is what comes before the moves on a line. The lines of one list share it.
type style struct {
	label    string // "jog" in "Jog 01: f4 g3"
	numbered bool
}

// entry is a line taken apart as if it were a line of the move list.
type entry struct {
	line
	style
	count       int    // the number before the moves
	punctuation string // what follows that number
	words       []string
	moves       int    // how many of the words have the form of a move
	firstFault  string // the first word that has not
	opensOnMove bool
}

var (
	promptLine = lazy.Regexp(`(?i)pl *\d *\( *\d+ *\) *>`)
	// A label is words of two letters or more, so that "d4" is not the label "d" and the number 4.
	numberedHead = lazy.Regexp(`^[#(\[*•>\- ]*` + // a bullet or a bracket
		`((?:\pL{2}[\pL.]* *){0,3})` + // the label
		`[#(\[]? *(\d{1,4}) *[ºª°]? *` + // the number
		`([:.)\]=>\-–]*)`) // the punctuation after it
	labelledHead = lazy.Regexp(`^((?:\pL+ *){1,4})[:=>]+`)
	// Later on a line, "2." and "Jogador 2:" only count or introduce the moves.
	innerHead  = lazy.Regexp(`(?i)[ ,;|/]((jogador|player|pl|jog) *\d *:?|\d{1,3} *[:.)])`)
	word       = lazy.Regexp(`-\d+|[^ ,;:./\\|()\[\]{}<>=&+"'\-–—→]+`)
	splitCell  = lazy.Regexp(`(?i)(^|[ ,;/])([a-z]) (\d\d?\b)`)
	gluedCells = lazy.Regexp(`(?i)^([a-z]\d\d?)([a-z]\d\d?)$`)
)

// longestEntry holds more moves than any game has, so the rest of a line can change nothing.
const longestEntry = 1 << 14

const columnLetters = "abcdefghijklmnopqrs"

func isColumnLabels(text string) bool {
	letters := strings.ToLower(withoutFrame(text))
	return len(letters) >= smallestBoard && strings.HasPrefix(columnLetters, letters)
}

func parseEntry(l line, g game.Game) entry {
	e := entry{line: l}
	rest := strings.Join(strings.Fields(l.text), " ")
	rest = rest[:min(len(rest), longestEntry)]
	if isColumnLabels(rest) || strings.Contains(rest, ">") && promptLine().MatchString(rest) {
		return e
	}
	if head := numberedHead().FindStringSubmatch(rest); head != nil && !isMove(strings.TrimSpace(head[1]), g) {
		e.label, e.numbered, e.punctuation, rest = head[1], true, head[3], rest[len(head[0]):]
		e.count, _ = strconv.Atoi(head[2])
	} else if head := labelledHead().FindStringSubmatch(rest); head != nil && !isMove(strings.TrimSpace(head[1]), g) {
		e.label, rest = head[1], rest[len(head[0]):]
	}
	e.label = strings.ToLower(strings.Join(strings.Fields(e.label), " "))
	if e.numbered && e.label == "" {
		rest = splitCell().ReplaceAllString(rest, "$1$2$3")
	}
	for _, w := range word().FindAllString(innerHead().ReplaceAllString(" "+rest, " "), -1) {
		if pair := gluedCells().FindStringSubmatch(w); pair != nil && !isMove(w, g) {
			e.words = append(e.words, pair[1:]...)
		} else {
			e.words = append(e.words, w)
		}
	}
	for i, w := range e.words {
		if isMove(w, g) {
			e.moves++
			e.opensOnMove = e.opensOnMove || i == 0
		} else if e.firstFault == "" {
			e.firstFault = w
		}
	}
	return e
}

func isMove(word string, g game.Game) bool {
	_, wellFormed := g.ParseMove(word)
	return wellFormed
}

func (e entry) allMoves() bool { return e.moves > 0 && e.moves == len(e.words) }

// certain reports whether the line can be nothing but part of a list, as "01: d4" can.
func (e entry) certain() bool {
	return e.numbered && e.label == "" && e.opensOnMove && 2*e.moves >= len(e.words)
}

// likely reports whether the line is enough to make a list.
func (e entry) likely() bool { return e.certain() || e.allMoves() }

// continues reports whether a line with something wrong in it still belongs beside the
// list's line at its edge. The step is 1 below that line, and -1 above it.
func (e entry) continues(edge entry, step int) bool {
	short := len(e.words) > 0 && len(e.words) <= max(len(edge.words), 2)+1
	if e.style != edge.style || !short {
		return false
	}
	if e.numbered {
		return e.punctuation == edge.punctuation && (e.count == edge.count+step || e.moves > 0)
	}
	return e.number == edge.number+step && (e.opensOnMove || looksMistyped().MatchString(e.words[0]))
}

var looksMistyped = lazy.Regexp(`^(\pL{1,2}|\S*\d\S*)$`)
