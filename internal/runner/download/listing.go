package download

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/submission"
)

// platformNames has those that are the same in every language.
var platformNames = map[Platform]string{Moodle: "Moodle", Blackboard: "Blackboard", Canvas: "Canvas", Git: "git"}

// List writes who was found, with what, and what was left out.
func (c *Class) List(out io.Writer, say *i18n.Printer) {
	var platforms []string
	width := 0
	for _, w := range c.Works {
		width = max(width, len([]rune(w.Name)))
		if name := platformNames[w.Platform]; name != "" && !slices.Contains(platforms, name) {
			platforms = append(platforms, name)
		}
	}
	heading := say.Text("download.found", "count", len(c.Works))
	if len(platforms) > 0 {
		heading = say.Text("download.found_from", "count", len(c.Works), "platforms", say.List(platforms))
	}
	fmt.Fprintln(out, heading)
	for _, w := range c.Works {
		name := w.Name
		for _, line := range c.describe(w, say) {
			fmt.Fprintf(out, "  %-*s  %s\n", width, name, line)
			name = ""
		}
	}
	for _, s := range c.LeftOut {
		fmt.Fprintln(out, say.Text("arena.skipped", "name", s.Name(), "cause", s.Cause))
	}
	for _, bot := range c.Unjoined {
		fmt.Fprintln(out, say.Text("download.unjoined", "name", bot.Name, "cause", bot.Cause))
	}
	if !c.options.Deadline.IsZero() && !c.HasDates() {
		fmt.Fprintln(out, say.Text("download.no_dates"))
	}
}

// describe has a line for what was handed in, and one for each other thing to know.
func (c *Class) describe(w Work, say *i18n.Printer) []string {
	facts := programsOf(w, say)
	if !w.Date.IsZero() {
		facts = append(facts, w.Date.Format(shownDate))
	}
	if w.Late {
		facts = append(facts, say.Text("download.late"))
	}
	lines := []string{strings.Join(facts, "; ")}
	if len(w.Members) > 1 {
		names := lists.Map(w.Members, func(m Member) string { return fault.Escape(m.Name) })
		lines = append(lines, say.Text("download.members", "group", fault.Escape(w.Group), "names", say.List(names)))
	}
	if w.BotFrom != "" {
		lines = append(lines, say.Text("download.bot_from", "name", w.BotFrom))
	} else if c.options.Bots != "" {
		lines = append(lines, say.Text("download.no_bot"))
	}
	if w.Renamed {
		lines = append(lines, say.Text("download.renamed", "path", fault.Escape(w.Submission.Path)))
	}
	for _, left := range w.LeftOut {
		lines = append(lines, say.Text("download.left_out", "name", fault.Escape(left.Name), "cause", left.Cause))
	}
	return lines
}

func programsOf(w Work, say *i18n.Printer) []string {
	if w.Problem != nil {
		return []string{say.Error(w.Problem)}
	}
	program := describeProgram(w.Programs[submission.Interactive], say)
	bot := describeProgram(w.Programs[submission.Bot], say)
	if program == bot && w.BotFrom == "" {
		return []string{program}
	}
	return []string{say.Text("download.program", "what", program), say.Text("download.bot", "what", bot)}
}

func describeProgram(p submission.Program, say *i18n.Printer) string {
	switch {
	case p.Missing != nil:
		return say.Error(p.Missing)
	case p.Files == 0:
		return say.Text("download.executable")
	case p.Place == "":
		return say.Text("download.source", "count", p.Files, "language", p.Language)
	}
	return say.Text("download.source_in", "count", p.Files, "language", p.Language, "place", fault.Escape(p.Place))
}
