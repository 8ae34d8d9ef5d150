package report

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"text/tabwriter"

	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/base/xlsx"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/i18n"
)

// column is one of the sheet's. Its cell is nil where it does not apply.
type column struct {
	title string
	cell  func(g *Group) any
}

func ifBuilt(cell func(g *Group) any) func(g *Group) any {
	return func(g *Group) any {
		if !g.Built() {
			return nil
		}
		return cell(g)
	}
}

func ifPlayed(cell func(play Play) any) func(g *Group) any {
	return func(g *Group) any {
		if g.Play.Standing == nil {
			return nil
		}
		return cell(g.Play)
	}
}

func ifKnown(number *float64) any {
	if number == nil {
		return nil
	}
	return *number
}

// columns are for programs too, so they are the same in every language, and new ones go at the end.
func (m *Marks) columns() []column {
	english := i18n.New(i18n.English)
	columns := []column{
		{"name", func(g *Group) any { return g.Name }},
		{"program_built", func(g *Group) any { return g.Built() }},
		{"program_warnings", ifBuilt(func(g *Group) any { return g.Program.Warnings })},
		{"checks_passed", ifBuilt(func(g *Group) any { return g.Count(program.Pass) })},
		{"checks_total", ifBuilt(func(g *Group) any { return len(g.Checks) })},
		{"bot_built", botBuilt},
		{"bot_warnings", ifPlayed(func(play Play) any { return play.Bot.Warnings })},
		{"place", ifPlayed(func(play Play) any { return play.Place })},
		{"beat_random", ifPlayed(func(play Play) any { return play.BeatRandom })},
		{"same_as", func(g *Group) any { return strings.Join(g.SameAs(), " ") }},
		{"checks_to_look", ifBuilt(func(g *Group) any { return g.ToLook() })},
		{"bot_strict", ifPlayed(func(play Play) any { return play.Standing.Layout == nil })},
		{"same_program_as", func(g *Group) any { return strings.Join(g.SameProgramAs(), " ") }},
		{"same_bot_as", func(g *Group) any { return strings.Join(g.SameBotAs(), " ") }},
		{"note", func(g *Group) any { return note(g, english) }},
		{"late", func(g *Group) any { return g.Late }},
		{"documented", func(g *Group) any { return ifKnown(g.PercentDocumented()) }},
	}
	for i, item := range m.Assignment.Rubric {
		points := func(g *Group) any { return ifKnown(g.Grade[i].Points) }
		columns = append(columns, column{"points_" + item.Name, points})
	}
	return append(columns, column{"grade", func(g *Group) any { return ifKnown(g.Grade.Total()) }})
}

func botBuilt(g *Group) any {
	if g.Play.Bot == nil {
		return nil
	}
	return !g.Play.Bot.Failed
}

func note(g *Group, say *i18n.Printer) any {
	if g.Missing == nil {
		return nil
	}
	return say.Error(g.Missing)
}

// PercentDocumented has one decimal, and is rounded down so that 100 means all. It is nil if it was not measured.
func (g *Group) PercentDocumented() *float64 {
	if g.Documented == nil {
		return nil
	}
	const slack = 1e-9 // 0.29 times 1000 may fall just short of 290
	return new(math.Floor(*g.Documented*1000+slack) / 10)
}

// sheet has a row of titles, and then one for each group.
func (m *Marks) sheet() [][]any {
	rows := make([][]any, 1+len(m.Groups))
	for _, c := range m.columns() {
		rows[0] = append(rows[0], c.title)
		for i, g := range m.Groups {
			rows[1+i] = append(rows[1+i], c.cell(g))
		}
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
	if g.Play.Bot != nil && g.Play.Bot.Failed {
		sentences = append(sentences, m.Say.Text("marking.bot_not_built"))
	}
	if g.Late {
		sentences = append(sentences, m.Say.Text("marking.late"))
	}
	return sentences
}

// Maximum is the highest grade, rounded as the grades are.
func (m *Marks) Maximum() float64 { return math.Round(m.Assignment.Rubric.Total()*100) / 100 }
