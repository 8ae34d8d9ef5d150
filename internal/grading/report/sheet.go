package report

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/base/xlsx"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/submission"
)

// cell is one of the sheet's, with the title of its column. Its value is nil where it does not apply.
type cell struct {
	title string
	value any
}

func only(applies bool, value any) any {
	if !applies {
		return nil
	}
	return value
}

func ifKnown(number *float64) any {
	if number == nil {
		return nil
	}
	return *number
}

// cells are for programs too, so they are the same in every language, and new ones go at the end.
func (g *Group) cells(english *i18n.Printer) []cell {
	var note any
	if g.Missing != nil {
		note = english.Error(g.Missing)
	}
	hasPlayed := g.Play.Standing != nil
	bot, standing := cmp.Or(g.Play.Bot, &submission.Build{}), cmp.Or(g.Play.Standing, &arena.Standing{})
	cells := []cell{
		{"name", g.Name},
		{"program_built", g.Built()},
		{"program_warnings", only(g.Built(), g.Program.Warnings)},
		{"checks_passed", only(g.Built(), g.Count(program.Pass))},
		{"checks_total", only(g.Built(), len(g.Checks))},
		{"bot_built", only(g.Play.Bot != nil, !bot.Failed)},
		{"bot_warnings", only(hasPlayed, bot.Warnings)},
		{"place", only(hasPlayed, g.Play.Place)},
		{"beat_random", only(hasPlayed, g.Play.BeatRandom)},
		{"same_as", strings.Join(g.SameAs(), " ")},
		{"checks_to_look", only(g.Built(), g.ToLook())},
		{"bot_strict", only(hasPlayed, standing.Layout == nil)},
		{"same_program_as", strings.Join(g.SameProgramAs(), " ")},
		{"same_bot_as", strings.Join(g.SameBotAs(), " ")},
		{"note", note},
		{"late", g.Late},
		{"documented", ifKnown(g.PercentDocumented())},
	}
	for _, score := range g.Grade {
		cells = append(cells, cell{"points_" + score.Item.Name, ifKnown(score.Points)})
	}
	return append(cells, cell{"grade", ifKnown(g.Grade.Total())})
}

// PercentDocumented has one decimal, and is rounded down so that 100 means all. It is nil if it was not measured.
func (g *Group) PercentDocumented() *float64 {
	if g.Documented == nil {
		return nil
	}
	const slack = 1e-9 // 0.29 times 1000 may fall just short of 290
	return new(math.Floor(*g.Documented*1000+slack) / 10)
}

// sheet has a row of titles, and then one for each group. A class has at least one.
func (m *Marks) sheet() [][]any {
	english := i18n.New(i18n.English)
	rows := [][]any{lists.Map(m.Groups[0].cells(english), func(c cell) any { return c.title })}
	for _, g := range m.Groups {
		rows = append(rows, lists.Map(g.cells(english), func(c cell) any { return c.value }))
	}
	return rows
}

// WriteCSV writes the sheet for programs.
func (m *Marks) WriteCSV(out io.Writer) error {
	_, err := out.Write(spreadsheet.CSV(m.sheet()))
	return err
}

// WriteWorkbook writes the sheet for a spreadsheet in any locale.
func (m *Marks) WriteWorkbook(out io.Writer) error {
	return xlsx.Write(out, xlsx.Table{Name: "marks", Rows: m.sheet()})
}

// PrintGrades writes the main columns for a terminal.
func (m *Marks) PrintGrades(out io.Writer) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, id := range []string{"report.name", "marking.passed", "marking.to_look", "report.place"} {
		fmt.Fprint(table, m.Say.Text(id), "\t")
	}
	fmt.Fprintln(table, m.Say.Text("marking.grade"))
	for _, g := range m.Groups {
		passed, look, place, grade := "-", "-", "-", "-"
		if g.Built() {
			passed = fmt.Sprintf("%d/%d", g.Count(program.Pass), len(g.Checks))
			look = strconv.Itoa(g.ToLook())
		}
		if g.Play.Standing != nil {
			place = strconv.Itoa(g.Play.Place)
		}
		if total := g.Grade.Total(); total != nil {
			grade = m.Say.Points(*total) + "/" + m.Say.Points(m.Maximum())
		}
		cells := []string{g.Name, passed, look, place, grade}
		if remarks := m.remarks(g); remarks != nil {
			cells = append(cells, strings.Join(remarks, " "))
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	return table.Flush()
}

// remarks has a sentence for each thing that a row's numbers do not explain.
func (m *Marks) remarks(g *Group) (sentences []string) {
	if g.Missing != nil {
		sentences = append(sentences, m.Say.Text("marking.missing", "cause", g.Missing))
	}
	if g.Program.Failed {
		sentences = append(sentences, m.Say.Text("marking.not_built"))
	}
	if g.Play.botFailed() {
		sentences = append(sentences, m.Say.Text("marking.bot_not_built"))
	}
	if g.Late {
		sentences = append(sentences, m.Say.Text("marking.late"))
	}
	return sentences
}

// Maximum is the highest grade, rounded as the grades are.
func (m *Marks) Maximum() float64 { return math.Round(m.Assignment.Rubric.Total()*100) / 100 }
