package program

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/submission"
)

// ErrFailed says that a program failed some check. The sheet has already said why.
var ErrFailed = errors.New("the program failed a check")

const errNotAProgram fault.Code = "program.not_a_program"

// Job is one check of one program.
type Job struct {
	Game     game.Game
	Entrant  entrant.Entrant
	Compiler submission.Compiler
	Sandbox  bool
	JSON     bool

	Out io.Writer
	director.Teller
}

// Run builds the program, tries it, and writes the results to Out.
func (j Job) Run(ctx context.Context) error {
	entrants := []entrant.Entrant{j.Entrant}
	e := &entrants[0]
	if e.Role = submission.Interactive; e.Kind != entrant.Submission && e.Kind != entrant.File {
		return errNotAProgram.With("name", e.Name)
	} else if err := j.Admit(j.Sandbox, "", entrants); err != nil {
		return err
	}
	release, err := e.BuildTemporary(ctx, j.Compiler)
	if e.Failed && j.JSON {
		err = errors.Join(err, j.writeJSON(e.Build, nil))
	}
	if err != nil {
		return err
	}
	defer release()
	checks, _, err := CasesOf(j.Game).Examine(ctx, e.Command())
	switch {
	case ctx.Err() != nil:
		return arena.ErrInterrupted
	case err != nil:
		return err
	case j.JSON:
		err = j.writeJSON(e.Build, checks)
	default:
		j.writeSheet(e.Build, checks)
	}
	if err == nil && Count(checks, Fail) > 0 {
		return ErrFailed
	}
	return err
}

// Worded is a check in one language.
type Worded struct {
	Name     string   `json:"name"`
	Result   Result   `json:"result"`
	Case     string   `json:"case"`
	Reason   string   `json:"reason,omitempty"`
	Typed    []string `json:"typed,omitempty"`
	Output   string   `json:"output,omitempty"`
	Saved    string   `json:"saved,omitempty"`
	Expected string   `json:"expected,omitempty"`
}

// In words a check, and makes the program's own text fit to be shown.
func (c Check) In(say *i18n.Printer) Worded {
	worded := Worded{c.Name, c.Result, say.Error(c.About.Err()), "", c.Typed, fault.EscapeLines(c.Output), fault.EscapeLines(c.Saved), c.Expected}
	if c.Why != nil {
		worded.Reason = say.Error(c.Why.Err())
	}
	return worded
}

// Part is one piece of a check's evidence.
type Part struct{ Label, Text string }

// Evidence has what was typed, what came out and what was expected.
func (w Worded) Evidence(say *i18n.Printer) (parts []Part) {
	for _, part := range []Part{
		{"program.typed", strings.Join(w.Typed, " ⏎ ")}, {"program.printed", w.Output}, {"program.saved", w.Saved}, {"program.expected", w.Expected},
	} {
		if part.Text != "" {
			parts = append(parts, Part{say.Text(part.Label), strings.TrimRight(part.Text, "\n")})
		}
	}
	return parts
}

// Labels has the ID of each result's message.
var Labels = map[Result]string{Pass: "program.pass", Fail: "program.fail", Look: "program.look"}

// writeJSON is for programs, so it is the same in every language.
func (j Job) writeJSON(build submission.Build, checks []Check) error {
	english, worded := i18n.New(i18n.English), []Worded{}
	for _, check := range checks {
		worded = append(worded, check.In(english))
	}
	return json.NewEncoder(j.Out).Encode(map[string]any{"built": !build.Failed, "warnings": build.Warnings, "messages": build.Explain(english), "checks": worded})
}

// writeSheet gives the evidence first, and then a line for each check, where it does not scroll away.
// Of the checks that could not be judged, it shows one of each kind.
func (j Job) writeSheet(build submission.Build, checks []Check) {
	if said := build.Explain(j.Say); said != "" {
		fmt.Fprintln(j.Out, j.Say.Text("check.compiler", "messages", said))
	}
	line := func(w Worded) string {
		return strings.TrimSuffix(fmt.Sprintf("%-7s %-8s%s: %s", j.Say.Text(Labels[w.Result]), w.Name, w.Case, w.Reason), ": ")
	}
	shown := map[string]bool{}
	for _, check := range checks {
		if w := check.In(j.Say); w.Result == Fail || w.Result == Look && !shown[w.Name+w.Reason] {
			shown[w.Name+w.Reason] = true
			fmt.Fprintln(j.Out, line(w))
			for _, part := range w.Evidence(j.Say) {
				fmt.Fprintf(j.Out, "  %s\n    %s\n", part.Label, strings.ReplaceAll(part.Text, "\n", "\n    "))
			}
			fmt.Fprintln(j.Out)
		}
	}
	for _, check := range checks {
		fmt.Fprintln(j.Out, line(check.In(j.Say)))
	}
	fmt.Fprintln(j.Out, j.Say.Text("program.summary", "passed", Count(checks, Pass), "failed", Count(checks, Fail), "look", Count(checks, Look)))
}
