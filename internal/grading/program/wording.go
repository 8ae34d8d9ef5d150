package program

import (
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/i18n"
)

// Labels has the ID of each result's message.
var Labels = map[Result]string{Pass: "program.pass", Fail: "program.fail", Look: "program.look"}

// Worded is a check in one language.
type Worded struct {
	Name   string `json:"name"`
	Result Result `json:"result"`
	Case   string `json:"case"`
	Reason string `json:"reason,omitempty"`
	Evidence
}

// In words a check, and makes the program's own text fit to be shown.
func (c Check) In(say *i18n.Printer) Worded {
	worded := Worded{Name: c.Name, Result: c.Result, Case: say.Error(c.About.Err()), Evidence: c.Evidence}
	worded.Output = fault.EscapeLines(c.Output)
	worded.Saved = fault.EscapeLines(c.Saved)
	if c.Why != nil {
		worded.Reason = say.Error(c.Why.Err())
	}
	return worded
}

// Part is one piece of a check's evidence.
type Part struct{ Label, Text string }

// Parts has what was given and typed, what came out and what was expected.
func (e Evidence) Parts(say *i18n.Printer) []Part {
	var parts []Part
	add := func(id, text string) {
		if text != "" {
			parts = append(parts, Part{say.Text(id), strings.TrimRight(text, "\n")})
		}
	}
	add("program.board", e.Board)
	add("program.typed", strings.Join(e.Typed, " ⏎ "))
	add("program.printed", e.Output)
	add("program.saved", e.Saved)
	add("program.expected", e.Expected)
	return parts
}
