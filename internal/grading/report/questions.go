package report

import (
	"fmt"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/decisions"
	"tabuleiro/internal/grading/doxygen"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/grading/rubric"
)

// mostNamed is how many functions or variables a fact names.
const mostNamed = 5

// awaitsPoints reports whether only a person can give an item its points.
func (g *Group) awaitsPoints(score rubric.Score) bool {
	isUnmeasurable := score.Item.Rule == assignment.ByDocumentation && g.Unmeasured != nil
	return score.Points == nil && (score.Item.Rule == assignment.ByPerson || isUnmeasurable || score.Stale != nil)
}

// Waits reports whether the group's grade waits for a decision.
func (g *Group) Waits() bool {
	return slices.ContainsFunc(g.Grade, func(score rubric.Score) bool {
		return g.awaitsPoints(score) || score.Points == nil && score.Waiting > 0
	})
}

// Waiting counts the groups whose grade waits for a decision.
func (m *Marks) Waiting() int { return lists.Count(m.Groups, (*Group).Waits) }

// Questions lists what a group's grade waits for. A check none of whose cases could be judged is one question.
func (m *Marks) Questions(g *Group, evidence Evidence) []decisions.Question {
	var questions []decisions.Question
	ask := func(item, facts string) {
		isAsked := func(q decisions.Question) bool { return q.Item == item }
		if !slices.ContainsFunc(questions, isAsked) {
			questions = append(questions, decisions.Question{Name: g.Name, Item: item, Facts: facts})
		}
	}
	for i, check := range g.Checks {
		if !check.Waits() || !g.Grade.Awaits(check.Name) {
			continue
		}
		item, facts := m.aboutCheck(g, check, evidence.Program.Checks[i].In(m.Say))
		ask(item, facts+". "+m.Say.Text("marking.pass_or_fail"))
	}
	for _, score := range g.Grade {
		if g.awaitsPoints(score) {
			ask(score.Item.Name, strings.Join(m.aboutItem(g, score, evidence), " "))
		}
	}
	return questions
}

// aboutCheck returns the name under which a check is asked about, and why it waits.
func (m *Marks) aboutCheck(g *Group, check rubric.Check, worded program.Worded) (item, facts string) {
	cases := lists.Keep(g.Found, func(c program.Check) bool { return c.Name == check.Name })
	switch {
	case check.Stale != nil:
		if check.Stale.Item != check.Name {
			cases = lists.Keep(cases, func(c program.Check) bool { return c.Key == check.Key })
		}
		verdict := m.Say.Text("marking.verdict_fail")
		if *check.Stale.Value > 0 {
			verdict = m.Say.Text("marking.verdict_pass")
		}
		now := m.Say.Text("marking.passed_now", "passed", program.Count(cases, program.Pass), "cases", len(cases))
		return check.Stale.Item, m.askAgain(check.Stale, verdict) + " " + now
	case len(cases) > 1 && program.Count(cases, program.Look) == len(cases):
		return check.Name, m.Say.Text("marking.all_cases", "cases", len(cases), "cause", worded.Reason)
	}
	return check.Key, worded.Case + ": " + worded.Reason
}

// aboutItem returns the sentences that help to give an item its points.
func (m *Marks) aboutItem(g *Group, score rubric.Score, evidence Evidence) (facts []string) {
	if score.Stale != nil {
		facts = append(facts, m.askAgain(score.Stale, m.Say.Points(*score.Stale.Value)))
	}
	facts = append(facts, m.Say.Text("marking.up_to", "most", m.Say.Points(score.Item.Points)))
	if score.Measured != nil {
		facts = append(facts, m.Say.Text("marking.measured_now", "points", m.Say.Points(*score.Measured)))
	}
	if score.Item.Rule == assignment.ByTournament {
		return facts
	}
	if g.Program.Failed {
		facts = append(facts, m.Say.Text("marking.not_built"))
	}
	if score.Item.Rule == assignment.ByPerson || score.Item.Rule == assignment.ByDocumentation {
		facts = append(facts, m.factsOf(g, evidence.Documentation)...)
	}
	return facts
}

// askAgain repeats what was decided about earlier work.
func (m *Marks) askAgain(stale *decisions.Decision, value string) string {
	if stale.Comment != "" {
		value += " (" + strings.Join(strings.Fields(stale.Comment), " ") + ")"
	}
	return m.Say.Text("marking.ask_again", "value", value)
}

// factsOf returns the sentences that help a person to judge how a group's source is put together.
func (m *Marks) factsOf(g *Group, measured *doxygen.Report) []string {
	if g.Missing != nil {
		return []string{m.Say.Text("marking.missing", "cause", g.Missing)}
	}
	if g.Unmeasured != nil {
		return []string{m.Say.Text("doxygen.unmeasured", "cause", g.Unmeasured)}
	}
	if measured == nil {
		return nil
	}
	functions := lists.Map(measured.Longest, func(f doxygen.Function) string {
		return fmt.Sprintf("%s (%s, %d)", f.Name, f.File, f.Lines)
	})
	globals := lists.Map(measured.Globals, func(e doxygen.Entry) string { return e.Name + " (" + e.File + ")" })
	var facts []string
	if len(functions) > 0 {
		facts = append(facts, m.Say.Text("marking.longest", "names", some(functions)))
	}
	if len(globals) == 0 {
		facts = append(facts, m.Say.Text("marking.no_globals"))
	} else {
		facts = append(facts, m.Say.Text("marking.globals", "count", len(globals), "names", some(globals)))
	}
	if len(measured.IncludedSources) > 0 {
		facts = append(facts, m.Say.Text("marking.included", "names", some(measured.IncludedSources)))
	}
	return facts
}

func some(names []string) string {
	if len(names) > mostNamed {
		names = append(slices.Clone(names[:mostNamed]), "…")
	}
	return fault.Escape(strings.Join(names, ", "))
}
