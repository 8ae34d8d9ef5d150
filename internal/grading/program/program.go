// Package program tries a student's interactive program at its prompt. It judges by the files that
// the program saves wherever they can tell, and leaves to a person what only a person can.
package program

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/savefile"
)

// Result is a check's.
type Result string

// The results. Look asks a person to read the transcript.
const (
	Pass Result = "pass"
	Fail Result = "fail"
	Look Result = "look"
)

// Check is one case, and how it went. It is stored as its JSON.
type Check struct {
	Name   string        `json:"name"`
	Result Result        `json:"result"`
	About  *fault.Stored `json:"about"`
	// The rest is left out of one that passed.
	Why      *fault.Stored `json:"why,omitempty"`
	Typed    []string      `json:"typed,omitempty"`
	Output   string        `json:"output,omitempty"`
	Saved    string        `json:"saved,omitempty"`
	Expected string        `json:"expected,omitempty"`
}

// verdict is a result, and its reason unless it is a pass.
type verdict struct {
	Result
	why error
}

var passed = verdict{Result: Pass}

// Examine runs every check. It also reports whether the program waits at a prompt at all. The error is the machine's.
func (c Cases) Examine(ctx context.Context, command process.Command) (checks []Check, interactive bool, _ error) {
	x := &examiner{Cases: c, ctx: ctx, command: command, talks: map[string]*talk{}}
	defer x.runner.Close()
	interactive = x.talk(nil, nil).took(1)
	x.begin()
	for _, check := range []func(){x.moves, x.illegalMoves, x.endings, x.prompt, x.saving, x.loading, x.quit, x.movs, x.pos, x.jog} {
		check()
	}
	return x.checks, interactive, x.err
}

// first is the run that tells whether the others can be judged.
func (x *examiner) first() *talk { return x.play(x.short(shortGame)) }

// play types a game, and saves it.
func (x *examiner) play(r record.Record) *talk { return x.talk(nil, words(r, save)) }

var menu = regexp.MustCompile(`(?im)(^|\s)[(\[]?1 ?[-.):\]] *\pL|\bmenu\b|op[cç][aã]o|\boption|\benter\b|\bnome\b|\bname\b`)

// begin finds the way past any first screen. It is only taken if it leads to the right file.
func (x *examiner) begin() {
	greeting := x.talk(nil, nil).after(0)
	board, _ := savefile.Shows(greeting, x.game.Start())
	preludes := [][]string{nil}
	asks := !board && !coursePrompt.MatchString(greeting) && menu.MatchString(greeting)
	if asks {
		preludes = [][]string{{"1"}, nil, {""}, {"1", "1"}, {"jogar"}, {"Ana", "Rui"}, {"1", "Ana", "Rui"}}
	}
	for _, x.prelude = range preludes {
		x.overruns, x.stuck = 0, nil
		if x.saves = x.holds(x.first().saved(savedName), x.short(shortGame)) >= rightBoard; x.saves {
			x.spelling = x.first().pathOf(savedName)
			return
		}
	}
	if x.prelude = nil; asks {
		x.stuck, x.whyStuck = x.talk(nil, nil), errMenu
	}
}

func (x *examiner) add(name string, about error, t *talk, v verdict, expected string) {
	if t == x.stuck || errors.Is(x.whyStuck, errMenu) {
		v = verdict{Look, x.whyStuck}
	}
	check := Check{Name: name, Result: v.Result, About: fault.Store(about)}
	if v.Result != Pass {
		check.Why, check.Typed, check.Expected = fault.Store(v.why), slices.Concat(x.prelude, t.lines[:min(len(t.Replies)-1, len(t.lines))]), expected
		check.Output, check.Saved = strings.ToValidUTF8(t.transcript(), "?"), strings.ToValidUTF8(string(t.saved(savedName)), "?")
	}
	x.checks = append(x.checks, check)
}

// Count returns how many checks have a result.
func Count(checks []Check, result Result) (count int) {
	for _, check := range checks {
		if check.Result == result {
			count++
		}
	}
	return count
}
