// Package report scores a class and writes its marks for people: the sheet, a page for the lecturer, and a page
// for each group.
package report

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/decisions"
	"tabuleiro/internal/grading/doxygen"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/grading/rubric"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/submission"
)

// Why a decision is pointed out.
const (
	errStale        fault.Code = "decisions.stale"
	errStaleComment fault.Code = "decisions.stale_comment"
	errLeft         fault.Code = "decisions.left"
	errNoCase       fault.Code = "decisions.no_case"
)

// Marks is a class that has been examined. Call Score before anything else.
type Marks struct {
	Game       string
	Assignment assignment.Assignment
	Groups     []*Group
	// Tournament is nil until it is over.
	Tournament *Tournament
	Sandboxed  bool
	// Anonymous numbers the bots on the page for the whole class, in an order that is drawn from Seed.
	Anonymous bool
	Seed      uint64
	Say       *i18n.Printer

	// Doubts has a cause for each row of the decisions that may no longer do what was meant.
	Doubts []error
}

// Group is what is known of one submission.
type Group struct {
	Name string
	Late bool
	// Missing is why it has no interactive program, or nil.
	Missing error
	Program submission.Build
	// Found has the checks as they were found, with their keys and without their evidence.
	Found []program.Check
	// Documented is a share from 0 to 1, or nil if it was not measured. Unmeasured is why, if the cause lies in
	// the group's own source.
	Documented   *float64
	Unmeasured   error
	HasBot       bool
	Fingerprints Fingerprints

	// The rest is set by Score.
	Checks    []rubric.Check
	Decisions []decisions.Decision
	Grade     rubric.Grade
	Play      Play
	copies    copies
}

// Evidence is the bulky part of what was found, which is read for one group at a time.
type Evidence struct {
	Program program.Report
	// Documentation is nil if it was not measured.
	Documentation *doxygen.Report
}

// Built reports whether the interactive program was.
func (g *Group) Built() bool { return g.Missing == nil && !g.Program.Failed }

// Count is how many checks have a result, once the decisions are applied.
func (g *Group) Count(result program.Result) int { return rubric.Count(g.Checks, result) }

// ToLook is how many checks only a person can settle.
func (g *Group) ToLook() int { return lists.Count(g.Checks, rubric.Check.Waits) }

// Blocked is how many checks cannot be judged because another one fails.
func (g *Group) Blocked() int { return g.Count(program.Look) - g.ToLook() }

// Score gives each group its part in the tournament, its decisions and its grade.
func (m *Marks) Score(decided []decisions.Decision) {
	m.findCopies()
	byName := map[string]*Group{}
	for _, g := range m.Groups {
		byName[g.Name] = g
		g.Play, g.Decisions = Play{}, nil
	}
	if m.Tournament != nil && m.Tournament.Tournament != nil {
		m.Tournament.setPlays(byName)
	}
	decided = lists.Keep(decided, decisions.Decision.Says)
	rowsOf := map[string][]decisions.Decision{}
	for _, d := range decided {
		rowsOf[d.Name] = append(rowsOf[d.Name], d)
	}
	for _, d := range decided {
		if slices.ContainsFunc(rowsOf[d.Name], d.IsReplacedBy) {
			continue
		}
		g := byName[d.Name]
		if cause := m.doubt(d, g); cause != nil {
			m.Doubts = append(m.Doubts, spreadsheet.ErrRow.With("row", d.Row, "cause", cause))
		}
		if g != nil {
			g.Decisions = append(g.Decisions, d)
		}
	}
	for _, g := range m.Groups {
		g.Checks = rubric.Settle(g.Found, g.Decisions)
		g.Grade = rubric.Apply(m.Assignment.Rubric, m.workOf(g), g.Decisions)
	}
}

func (m *Marks) doubt(d decisions.Decision, g *Group) error {
	isCheck := func(c program.Check) bool { return c.Name == d.Item || strings.EqualFold(c.Key, d.Item) }
	switch {
	case g == nil:
		return errLeft.With("name", d.Name)
	case d.IsStale && d.Value == nil:
		return errStaleComment.With("name", d.Name)
	case d.IsStale:
		return errStale.With("name", d.Name)
	case d.Item == "" || m.Assignment.Rubric.Find(d.Item) != nil || slices.ContainsFunc(g.Found, isCheck):
		return nil
	}
	return errNoCase.With("name", d.Name, "item", fault.Quote(d.Item))
}

func (m *Marks) workOf(g *Group) rubric.Work {
	work := rubric.Work{
		Built:            g.Built(),
		Warnings:         g.Program.Warnings,
		Checks:           g.Checks,
		Documented:       g.Documented,
		AwaitsTournament: g.HasBot && m.Tournament == nil,
		Place:            g.Play.Place,
		BeatRandom:       g.Play.BeatRandom,
	}
	if g.Missing != nil {
		work.Documented = new(0.0)
	}
	return work
}
