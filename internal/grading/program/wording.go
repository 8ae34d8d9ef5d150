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
	Name     string   `json:"name"`
	Result   Result   `json:"result"`
	Case     string   `json:"case"`
	Reason   string   `json:"reason,omitempty"`
	Board    string   `json:"board,omitempty"`
	Typed    []string `json:"typed,omitempty"`
	Output   string   `json:"output,omitempty"`
	Saved    string   `json:"saved,omitempty"`
	Expected string   `json:"expected,omitempty"`
}

// In words a check, and makes the program's own text fit to be shown.
func (c Check) In(say *i18n.Printer) Worded {
	worded := Worded{
		Name:     c.Name,
		Result:   c.Result,
		Case:     say.Error(c.About.Err()),
		Board:    c.Board,
		Typed:    c.Typed,
		Output:   fault.EscapeLines(c.Output),
		Saved:    fault.EscapeLines(c.Saved),
		Expected: c.Expected,
	}
	if c.Why != nil {
		worded.Reason = say.Error(c.Why.Err())
	}
	return worded
}

// Part is one piece of a check's evidence.
type Part struct{ Label, Text string }

// Evidence has what was given and typed, what came out and what was expected.
func (w Worded) Evidence(say *i18n.Printer) []Part {
	var parts []Part
	add := func(label, text string) {
		if text != "" {
			parts = append(parts, Part{label, strings.TrimRight(text, "\n")})
		}
	}
	add(say.Text("program.board"), w.Board)
	add(say.Text("program.typed"), strings.Join(w.Typed, " ⏎ "))
	add(say.Text("program.printed"), w.Output)
	add(say.Text("program.saved"), w.Saved)
	add(say.Text("program.expected"), w.Expected)
	return parts
}
