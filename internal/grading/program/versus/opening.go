package versus

import (
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/grading/program"
)

// This file answers the questions that come before the first move. An answer is kept only if the
// program then draws a board and asks for a move.

// topic is what a question is about.
type topic int

const (
	unknown topic = iota
	asksForSize
	asksForSymbol
	asksForLevel
	asksForMove
	asksForName
	asksForEnter
	asksForConsent
)

var (
	rowWords    = program.NewWords("linha", "row")
	columnWords = program.NewWords("coluna", "col")
	moveWords   = program.NewWords(
		"linha", "coluna", "jogada", "posição", "casa", "coordenada", "row", "column", "move", "cell", "position",
	)
	exitWords = program.NewWords("sair", "exit", "quit")
	option    = lazy.Regexp(`\b[1-9]\b`)
)

// topics is in the order of precedence.
var topics = []struct {
	topic
	words program.Words
}{
	{asksForSize, program.NewWords("tamanho", "dimens", "proporção", "size")},
	{asksForSymbol, program.NewWords("caracter", "carácter", "símbolo", "letra", "symbol", "x ou o", "x or o", "x/o")},
	{asksForLevel, program.NewWords("nível", "dificuldade", "difícil", "level", "difficulty")},
	{asksForMove, moveWords},
	{asksForName, program.NewWords("nome", "name")},
	{asksForEnter, program.NewWords("enter ", "tecla", "key ")},
	{asksForConsent, program.NewWords("s/n", "y/n", "sim ")},
}

// question has the last lines of a reply that are words, and no part of a board.
func question(r reply, size, lines int) string {
	isDrawn := func(line string) bool { return gridRow(line, size) }
	return program.Last(lines, slices.DeleteFunc(program.LinesWithLetters(r.text), isDrawn))
}

var word = lazy.Regexp(`\pL{2,}`)

func gridRow(line string, size int) bool {
	return partsOf(line, size) != nil && !word().MatchString(line)
}

// menuLines is how far back a question may begin.
const menuLines = 6

// topicOf goes by a question's last line, and looks further back only when that says too little.
func topicOf(r reply, size int) topic {
	for lines := 1; lines <= menuLines; lines++ {
		asked := question(r, size, lines)
		for _, t := range topics {
			if t.words.In(asked) {
				return t.topic
			}
		}
	}
	return unknown
}

// opening is a way from the start of a run to the first move.
type opening struct {
	// geometry is that of the board which it leads to. resize, unless it is 0, replaces the program's own size.
	geometry geometry
	resize   int

	lines []string
	// These are the places of some answers among the lines, or -1.
	userSymbol, computerSymbol, size, level int
	// hardest is the answer that picks the highest level.
	hardest string
	// hasChoice says that some question was not understood, so its answer may have chosen anything.
	hasChoice bool
}

// with replaces one answer by some lines.
func (o opening) with(place int, lines ...string) opening {
	o.lines = slices.Concat(o.lines[:place], lines, o.lines[place+1:])
	return o
}

// symbol is the answer at a place, or 0.
func (o opening) symbol(place int) rune {
	if place < 0 {
		return 0
	}
	return []rune(strings.ToUpper(o.lines[place]))[0]
}

// learnOpening returns the run in which it tried, which is at the first move if it succeeded.
func (x *examiner) learnOpening() *round {
	const mostQuestions = 8
	x.opening = opening{geometry: x.geometry, userSymbol: -1, computerSymbol: -1, size: -1, level: -1}
	r := x.newRound(x.opening)
	given := x.Assignment.Typing.Start
	isSilent := len(program.LinesWithLetters(r.last.text)) == 0
	for i := 0; i < max(mostQuestions, len(given)) && r.last.waiting; i++ {
		about := topicOf(r.last, r.size)
		if i >= len(given) && r.hasGrid() && (about == asksForMove || about == asksForEnter || given != nil) {
			break
		}
		if about == unknown && isSilent && x.opening.computerSymbol < 0 {
			about = asksForSymbol // it reads without asking, so the assignment's order is tried
		}
		line := x.answer(about, r.last)
		if i < len(given) {
			line = given[i]
		}
		x.remember(about, line, r.last, i < len(given))
		r.enter(line)
	}
	r.skipPauses()
	return r
}

func (x *examiner) answer(about topic, r reply) string {
	switch about {
	case asksForSize:
		return strconv.Itoa(x.size)
	case asksForSymbol:
		if x.opening.userSymbol < 0 {
			return string(x.letters[user])
		}
		return string(x.letters[computer])
	case asksForName:
		return "Ana"
	case asksForEnter:
		return ""
	case asksForConsent:
		if strings.Contains(program.Fold(r.text), "y/n") {
			return "y"
		}
		return "s"
	}
	return "1"
}

func (x *examiner) remember(about topic, line string, r reply, isGiven bool) {
	o := &x.opening
	place := len(o.lines)
	o.lines = append(o.lines, line)
	isSymbol := len(line) == 1 && strings.Contains(x.Assignment.Class.Symbols, strings.ToUpper(line))
	switch {
	case isSymbol && o.userSymbol < 0:
		o.userSymbol = place
	case isSymbol:
		o.computerSymbol = place
	case about == asksForSize:
		o.size = place
	case about == asksForLevel && !isGiven:
		o.level = place
		o.hardest = highestOption(question(r, x.size, menuLines))
	case about != asksForName && about != asksForEnter && about != asksForLevel:
		o.hasChoice = true
	}
}

func highestOption(menu string) string {
	options := []string{"1"}
	for line := range strings.Lines(menu) {
		if !exitWords.In(line) {
			options = append(options, option().FindAllString(line, -1)...)
		}
	}
	return slices.Max(options)
}
