package questions

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games/quarto"
	"tabuleiro/internal/grading/program"
)

// This file learns what a program prints while a game goes on, so that anything else stands out.

// manner is that knowledge.
type manner struct {
	// usual has the words that it prints in turns that cannot end a game, and usualLines the lines' shapes.
	usual      set
	usualLines program.Shapes
	// refusing has the words that it prints only for a piece or a cell that it does not take.
	refusing set
}

type set map[string]bool

// safeTurns is how many turns can never end a game.
const safeTurns = side - 1

func wordsOf(text string) set {
	words := set{}
	for _, word := range program.LongWords(program.Fold(text)) {
		words[word] = true
	}
	return words
}

func (s set) without(other set) set {
	rest := maps.Clone(s)
	maps.DeleteFunc(rest, func(word string, _ bool) bool { return other[word] })
	return rest
}

func (s set) meets(other set) bool { return len(s.without(other)) < len(s) }

// sample is a short game that has every trait, on cells that exist whether rows count from 0 or from 1.
// A program that numbers the pieces is given its first three.
func (x *examiner) sample() []turn {
	turns := []turn{
		{0, game.Cell{Row: 0, Column: 1}},
		{pieces - 1, game.Cell{Row: 1, Column: 0}},
		{1, game.Cell{Row: 2, Column: 2}},
	}
	if len(x.typing.Pieces) > 0 {
		for i := range turns {
			turns[i].piece, _ = quarto.ParsePiece(x.typing.Pieces[i])
		}
	}
	return turns
}

// learnManner also blocks every check if the program does not take what is typed for a piece and a cell.
func (x *examiner) learnManner() {
	x.manner = manner{usual: set{}, usualLines: program.Shapes{}, refusing: set{}}
	sample := x.sample()
	good := x.play(sample)
	x.takeAsUsual(good)
	earlier, last := sample[:safeTurns-1], sample[safeTurns-1]
	tellsApart := good.WaitedAfter(len(good.Lines))
	for _, spoilt := range []turn{{noPiece, last.cell}, last.at(2*side, 2*side)} {
		bad := x.spellTurn(spoilt, earlier)
		t := x.talk(x.spell(earlier), bad)
		tellsApart = tellsApart && x.lastTurnOf(t) != x.lastTurnOf(good)
		if t.Waiting {
			replies := wordsOf(repliesTo(t, len(t.Lines)-x.perTurn, len(t.Lines)))
			maps.Copy(x.refusing, replies.without(x.usual).without(wordsOf(strings.Join(bad, " "))))
		}
	}
	greeting := x.Greeting
	switch {
	case !greeting.Waiting && strings.Contains(greeting.All(), "PlatformNotSupported"): // it needs Windows
		x.Blocked = new(unsure(greeting, greeting.Stopped()))
	case !greeting.Waiting:
		x.Blocked = new(failed(greeting, greeting.Stopped()))
	case !x.isSteady(good), !tellsApart && !x.endsSomeGame():
		x.Blocked = new(unsure(good, program.ErrOwnWay))
	}
}

// isSteady reports whether every turn of a run repeats a question at the same steps, if at any. Otherwise it
// refused something that is plainly allowed, and its words for that would pass for usual ones.
func (x *examiner) isSteady(t *program.Talk) bool {
	for line := 1; t.WaitedAfter(line + x.perTurn); line++ {
		if asksTheSame(t, line) != asksTheSame(t, line+x.perTurn) {
			return false
		}
	}
	return true
}

// takeAsUsual leaves out the greeting, which may explain how a game is won.
func (x *examiner) takeAsUsual(t *program.Talk) {
	printed := repliesTo(t, 0, len(t.Lines))
	maps.Copy(x.usual, wordsOf(printed))
	x.usualLines.Add(program.LinesWithLetters(printed)...)
}

// lastTurnOf is what was printed during a run's last turn, but for any echo of what was typed.
func (x *examiner) lastTurnOf(t *program.Talk) string {
	from := len(t.Lines) - x.perTurn
	printed := program.Fold(repliesTo(t, from, len(t.Lines)))
	for _, line := range t.Lines[from:] {
		if line != "" {
			echo := regexp.MustCompile(`\b` + regexp.QuoteMeta(program.Fold(line)) + `\b`)
			printed = echo.ReplaceAllString(printed, "0")
		}
	}
	return program.Shape(printed)
}

// endsSomeGame is a sign that the program follows the moves, even if it refuses nothing.
func (x *examiner) endsSomeGame() bool {
	for i, kind := range kindsOfLine(x.Game)[:2] {
		t := x.play(x.filling(kind.lines[0], quarto.Trait(2*i)))
		end := len(t.Lines)
		if x.Words.Win.In(x.announcement(t, end)) && x.announcement(t, end-x.perTurn) == "" {
			return true
		}
	}
	return false
}

// announcement has the lines of a reply that tell of a result, and are not printed at every turn.
func (x *examiner) announcement(t *program.Talk, lines int) string {
	tellsOfResult := func(line string) bool { return x.Words.Win.In(line) || x.Words.Draw.In(line) }
	return strings.Join(lists.Keep(x.unusualLines(t, lines), tellsOfResult), "\n")
}

// isUsual reports whether all the words of a line are.
func (m manner) isUsual(line string) bool { return len(wordsOf(line).without(m.usual)) == 0 }

// unusualLines has the lines of a reply that have a word which is not usual.
func (x *examiner) unusualLines(t *program.Talk, lines int) []string {
	return slices.DeleteFunc(program.LinesWithLetters(t.After(lines)), func(line string) bool {
		isEcho := lines > 0 && line == t.Lines[lines-1]
		return isEcho || x.isUsual(line)
	})
}

// refusesInWords reports whether the reply to any line from the first to the last does.
func (x *examiner) refusesInWords(t *program.Talk, first, last int) bool {
	return x.refusing.meets(wordsOf(repliesTo(t, first-1, last)))
}

// refuses reports whether the reply to a line refuses it, in words or by asking the same again.
func (x *examiner) refuses(t *program.Talk, lines int) bool {
	if x.refusesInWords(t, lines, lines) {
		return true
	}
	step := (lines-1)%x.perTurn + 1
	usuallyMovesOn := !asksTheSame(x.play(x.sample()), x.perTurn+step)
	return usuallyMovesOn && t.Took(lines) && asksTheSame(t, lines)
}

// questionAfter is the last line with letters in a reply.
func questionAfter(t *program.Talk, lines int) string {
	return program.Last(1, program.LinesWithLetters(t.After(lines)))
}

func asksTheSame(t *program.Talk, lines int) bool {
	return questionAfter(t, lines) == questionAfter(t, lines-1)
}
