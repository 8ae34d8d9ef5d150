package examine

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/grading/doxygen"
	"tabuleiro/internal/grading/program"
)

// This file writes a job's results for a person.

// How much of a transcript, and of the list of what is not documented, a short sheet has.
const shortTranscript, shortList = 30, 8

// writeSheet leads with the first thing to fix. Then it has a line for each kind of result.
func (j Job) writeSheet(found outcome) {
	if said := found.build.Explain(j.Say); said != "" {
		fmt.Fprintln(j.Out, j.Say.Text("check.compiler", "messages", said))
	}
	advice := program.Advise(found.Checks)
	if advice.First != nil {
		j.writeEvidence(advice)
	}
	j.writeTable(found.Checks, advice)
	fmt.Fprintln(j.Out)
	for _, note := range found.Notes {
		fmt.Fprintln(j.Out, j.Say.Error(note.Err()))
	}
	if found.documentation != nil {
		j.writeDocumentation(*found.documentation)
	}
	if len(advice.Others) > 0 && !j.ShowsAll {
		fmt.Fprintln(j.Out, j.Say.Text("program.see_all"))
	}
	fmt.Fprintln(j.Out, j.Say.Text("program.summary",
		"passed", program.Count(found.Checks, program.Pass),
		"failed", program.Count(found.Checks, program.Fail),
		"look", program.Count(found.Checks, program.Look),
	))
}

func (j Job) writeEvidence(advice program.Advice) {
	heading := j.Say.Text("program.look_first")
	if advice.First.Result == program.Fail {
		heading = j.Say.Text("program.fix_first")
	}
	fmt.Fprintln(j.Out, heading)
	shown := []program.Check{*advice.First}
	if j.ShowsAll {
		shown = append(shown, advice.Others...)
	}
	for _, check := range shown {
		worded := check.In(j.Say)
		if !j.ShowsAll {
			worded.Output = lastLines(worded.Output, shortTranscript)
		}
		j.writeLine(worded, 0)
		for _, part := range worded.Parts(j.Say) {
			fmt.Fprintf(j.Out, "  %s\n    %s\n", part.Label, strings.ReplaceAll(part.Text, "\n", "\n    "))
		}
		fmt.Fprintln(j.Out)
	}
}

func lastLines(text string, most int) string {
	lines := slices.Collect(strings.Lines(text))
	if len(lines) <= most {
		return text
	}
	return "[...]\n" + strings.Join(lines[len(lines)-most:], "")
}

func (j Job) writeTable(checks []program.Check, advice program.Advice) {
	for i, check := range checks {
		if check.Needs != "" || slices.ContainsFunc(checks[:i], check.IsLike) {
			continue
		}
		j.writeLine(check.In(j.Say), lists.Count(checks, check.IsLike)-1)
	}
	for _, needed := range slices.Sorted(maps.Keys(advice.Folded)) {
		cases := lists.Keep(checks, func(check program.Check) bool { return check.Needs == needed })
		names := slices.Compact(lists.Map(cases, func(check program.Check) string { return check.Name }))
		waiting := j.Say.Text("program.folded", "check", needed, "names", j.Say.List(names), "cases", len(cases))
		fmt.Fprintf(j.Out, "%-7s %s\n", j.Say.Text("program.look"), waiting)
	}
}

// writeLine gives one check, and how many more are like it.
func (j Job) writeLine(w program.Worded, more int) {
	line := fmt.Sprintf("%-7s %-9s%s", j.Say.Text(program.Labels[w.Result]), w.Name, w.Case)
	if more > 0 {
		line += " " + j.Say.Text("program.and_more", "more", more)
	}
	if w.Reason != "" {
		line += ": " + w.Reason
	}
	fmt.Fprintln(j.Out, line)
}

func (j Job) writeDocumentation(d doxygen.Report) {
	share := j.Say.Text("doxygen.share", "percent", d.Percent(), "documented", d.Documented, "total", d.Total)
	fmt.Fprintln(j.Out, share)
	missing := d.Missing
	if !j.ShowsAll {
		missing = missing[:min(len(missing), shortList)]
	}
	for _, entry := range missing {
		fmt.Fprintf(j.Out, "  %s:%d: %s\n", fault.Escape(entry.File), entry.Line, fault.Escape(entry.Name))
	}
	if more := len(d.Missing) - len(missing); more > 0 {
		fmt.Fprintln(j.Out, " ", j.Say.Text("doxygen.more", "more", more))
	}
}
