// Package program has what every examination of a student's interactive program shares: checks and their
// verdicts, typing at a program, and reading its words. Each kind of program has a package under it.
// A verdict is never a guess: what only a person can tell is left to one.
package program

import (
	"cmp"
	"fmt"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
)

// Result is a check's.
type Result string

// The results. Look asks a person to read the transcript.
const (
	Pass Result = "pass"
	Fail Result = "fail"
	Look Result = "look"
)

// Reasons that the kinds of program share.
const (
	ErrEnded         fault.Code = "program.ended"
	ErrCrashed       fault.Code = "program.crashed"
	ErrWording       fault.Code = "program.wording"
	ErrOtherWinner   fault.Code = "program.other_winner"
	ErrNoEnding      fault.Code = "program.no_ending"
	ErrSilentEnd     fault.Code = "program.silent_end"
	ErrEarlyEnd      fault.Code = "program.early_end"
	ErrStays         fault.Code = "program.stays"
	ErrOwnWay        fault.Code = "program.own_way"
	ErrMenu          fault.Code = "program.menu"
	ErrNotOffered    fault.Code = "program.not_offered"
	ErrRefuses       fault.Code = "program.refuses"
	ErrNotAskedAgain fault.Code = "program.not_asked_again"
	ErrNoMethod      fault.Code = "program.no_method"
	errNotTried      fault.Code = "program.not_tried"
	errUnpaced       fault.Code = "program.unpaced"
	errWaits         fault.Code = "program.waits"
)

// Verdict is a result, and unless it is a pass its reason and what shows it.
type Verdict struct {
	Result Result
	Why    error
	// Needs names the failed check that kept this one from being judged.
	Needs string
	Evidence
}

// Passed is the verdict that needs no reason.
var Passed = Verdict{Result: Pass}

// IsPass reports whether nothing was wrong or in doubt.
func (v Verdict) IsPass() bool { return v.Result == Pass }

// Failed blames the program.
func Failed(why error) Verdict { return Verdict{Result: Fail, Why: why} }

// Unsure leaves the verdict to a person.
func Unsure(why error) Verdict { return Verdict{Result: Look, Why: why} }

// WaitsFor is the verdict of a check that cannot be judged while another fails.
func WaitsFor(check string) Verdict {
	return Verdict{Result: Look, Why: errWaits.With("check", check), Needs: check}
}

// Unpaced is the verdict when the program was not seen to wait, so its replies may be out of step.
func (v Verdict) Unpaced() Verdict {
	if v.Result != Fail {
		return v
	}
	return v.Unsure(errUnpaced.With("cause", v.Why))
}

// Evidence is what a person needs to confirm a verdict.
type Evidence struct {
	Typed    []string `json:"typed,omitempty"`
	Output   string   `json:"output,omitempty"`
	Saved    string   `json:"saved,omitempty"`
	Expected string   `json:"expected,omitempty"`
	// Board is the one that a method was given.
	Board string `json:"board,omitempty"`
}

// AddTyped adds a line that is typed.
func (e *Evidence) AddTyped(line string) {
	e.Typed = append(e.Typed, line)
	e.Output += "«" + line + "»\n"
}

// Failed blames the program, on this evidence.
func (e Evidence) Failed(why error) Verdict { return Verdict{Result: Fail, Why: why, Evidence: e} }

// Unsure leaves the verdict on this evidence to a person.
func (e Evidence) Unsure(why error) Verdict { return Verdict{Result: Look, Why: why, Evidence: e} }

// Check is one case, and how it went. It is stored as its JSON.
type Check struct {
	Name string `json:"name"`
	// Key is set where the case's place among those of its name may vary. Outline gives every check one.
	Key    string        `json:"key,omitempty"`
	Result Result        `json:"result"`
	About  *fault.Stored `json:"about"`
	// The rest is left out of one that passed.
	Why   *fault.Stored `json:"why,omitempty"`
	Needs string        `json:"needs,omitempty"`
	Evidence
}

// NewCheck takes a check's name, or a case's key such as "ending-draw". It keeps the evidence unless that passed.
func NewCheck(key string, about error, v Verdict) Check {
	name, _, isKey := strings.Cut(key, "-")
	check := Check{Name: name, Result: v.Result, About: fault.Store(about)}
	if isKey {
		check.Key = key
	}
	if !v.IsPass() {
		check.Why, check.Needs, check.Evidence = fault.Store(v.Why), v.Needs, v.Evidence
		check.Output = endOf(v.Output)
	}
	return check
}

// endOf keeps the last lines of a long transcript.
func endOf(transcript string) string {
	const longest = 3000
	if len(transcript) <= longest {
		return transcript
	}
	end := strings.ToValidUTF8(transcript[len(transcript)-longest:], "")
	if _, wholeLines, found := strings.Cut(end, "\n"); found {
		end = wholeLines
	}
	return "[...]\n" + end
}

// Report is all that was found about one program. It is stored as its JSON.
type Report struct {
	Checks []Check `json:"checks"`
	// Interactive says that the program waits for input at all.
	Interactive bool `json:"interactive"`
	// Opponent is how the program's own player plays, if it has one and that could be told.
	Opponent string `json:"opponent,omitempty"`
	// Resizes says whether the program still works on a larger board, if that could be tried.
	Resizes *bool `json:"resizes,omitempty"`
	// Notes are sentences for the student, which earn nothing.
	Notes []*fault.Stored `json:"notes,omitempty"`
}

// Note adds a sentence.
func (r *Report) Note(sentence error) { r.Notes = append(r.Notes, fault.Store(sentence)) }

// Count returns how many checks have a result.
func Count(checks []Check, result Result) int {
	return lists.Count(checks, func(check Check) bool { return check.Result == result })
}

// Outline has the results without their words and evidence. Each has a key, such as "ending-3", that is the same
// in every language and every run.
func (r Report) Outline() []Check {
	seen := map[string]int{}
	return lists.Map(r.Checks, func(c Check) Check {
		seen[c.Name]++
		key := cmp.Or(c.Key, fmt.Sprint(c.Name, "-", seen[c.Name]))
		return Check{Key: key, Name: c.Name, Result: c.Result, Needs: c.Needs}
	})
}
