package prompted

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/grading/program"
)

// This file checks the prompt.

const (
	aboutPrompt    fault.Code = "program.about_prompt"
	aboutAnyPrompt fault.Code = "program.about_any_prompt"
	errOtherCount  fault.Code = "program.other_count"
	errPrompt      fault.Code = "program.bad_prompt"
)

var (
	coursePrompt = lazy.Regexp(`(?i)\bPL *(\d+) *\( *(\d+) *\)`)
	columnLabels = lazy.Regexp(`(?i)^\W*a\W*b\W*c`)
	figure       = lazy.Regexp(`\d+`)
)

// counting is a way to number the prompt after so many moves.
type counting func(moves int) int

func roundsBegun(moves int) int    { return (moves + 1) / 2 }
func roundUnderWay(moves int) int  { return moves/2 + 1 }
func roundsFinished(moves int) int { return moves / 2 }
func movesMade(moves int) int      { return moves }
func nextMove(moves int) int       { return moves + 1 }

// shownPrompt is what a program showed after one move.
type shownPrompt struct {
	// all has every line with words, and text the end of it, where the prompt must be.
	all, text string
	// player and round are those of a prompt in the course's form, or empty.
	player, round string
}

func (x *examiner) checkPrompt() {
	r := x.short(2 * shortGame)
	t := x.play(r)
	about := aboutPrompt
	if x.commands.AnyPrompt {
		about = aboutAnyPrompt
	}
	example := fmt.Sprintf("# %02d PL%d (%d)>", r.Len()+1, r.Position().Turn(), roundsBegun(r.Len()))
	x.add("prompt", about, t, x.judgePrompt(t, r), example)
}

func (x *examiner) judgePrompt(t *program.Talk, r record.Record) program.Verdict {
	var prompts []shownPrompt
	namesPlayer, isInCourseForm, countsFromZero := true, true, false
	screens, rounds := map[string]bool{}, map[string]bool{}
	for ply := 1; ply <= r.Len(); ply++ {
		p := x.readPrompt(t.After(x.linesOf(r.Prefix(ply))))
		prompts = append(prompts, p)
		namesPlayer = namesPlayer && slices.Index(x.playersIn(p.text), r.At(ply).Turn()) == 0
		isInCourseForm = isInCourseForm && p.player != ""
		countsFromZero = countsFromZero || p.player == "0"
		screens[p.all] = true
		rounds[p.round] = true
	}
	countings := []counting{roundsBegun}
	switch {
	case x.commands.AnyPrompt:
		countings = append(countings, roundUnderWay, roundsFinished, movesMade, nextMove)
	case !isInCourseForm:
		countings = append(countings, roundUnderWay)
	}
	isCounted := slices.ContainsFunc(countings, func(count counting) bool { return areNumberedBy(prompts, count) })
	switch {
	case namesPlayer && isCounted:
		return program.Passed
	case !x.followsMoves(r):
		return unjudged
	case !t.Paced || countsFromZero:
		return program.Unsure(program.ErrWording)
	case len(screens) == 1, isInCourseForm && (!namesPlayer || len(rounds) == 1):
		return program.Failed(errPrompt)
	case namesPlayer:
		return program.Unsure(errOtherCount.With("prompt", fault.Escape(prompts[len(prompts)-1].text)))
	}
	return program.Unsure(program.ErrWording)
}

func (x *examiner) readPrompt(reply string) shownPrompt {
	lines := slices.DeleteFunc(program.LinesWithLetters(reply), columnLabels().MatchString)
	p := shownPrompt{all: strings.Join(lines, "\n"), text: program.Last(2, lines)}
	parts := coursePrompt().FindStringSubmatch(p.text)
	if parts == nil {
		return p
	}
	p.player, p.round = parts[1], parts[2]
	if !x.commands.AnyPrompt { // the number of the command, before it, is not the round
		p.text = parts[0]
	}
	return p
}

// areNumberedBy reports whether each prompt has the number that a counting gives. The first is after one move.
func areNumberedBy(prompts []shownPrompt, count counting) bool {
	for i, p := range prompts {
		figures := figure().FindAllString(numberedPlayer().ReplaceAllString(p.text, ""), -1)
		isRight := func(text string) bool {
			number, _ := strconv.Atoi(text)
			return number == count(i+1)
		}
		if !slices.ContainsFunc(figures, isRight) {
			return false
		}
	}
	return true
}
