package grading

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/game"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/page"
)

//go:embed pages.html
var layout string

const columns = "name,program_built,program_warnings,checks_passed,checks_total,bot_built,bot_warnings,place,beat_random,same_as," +
	"checks_to_look,bot_strict,same_program_as,same_bot_as,note"

// sheet is for programs too, so it is the same in every language.
func (m *marks) sheet() []byte {
	english, rows := i18n.New(i18n.English), [][]string{strings.Split(columns, ",")}
	for _, g := range m.Groups {
		checked, bot, play := [4]any{"", "", "", ""}, [2]any{"", ""}, [3]any{"", "", ""}
		if g.Built() {
			checked = [4]any{g.Program.Warnings, g.Count(program.Pass), len(g.Checks), g.Count(program.Look)}
		}
		if g.Bot != nil {
			bot[0] = !g.Bot.Failed
		}
		if g.Standing != nil {
			bot[1], play = g.Bot.Warnings, [3]any{g.Place, g.BeatRandom, g.Standing.Layout == nil}
		}
		var note string
		if g.Missing != nil {
			note = english.Error(g.Missing)
		}
		alike := func(kind int) string { return strings.Join(m.alike(g, kind), " ") }
		rows = append(rows, spreadsheet.Row(g.Name, g.Built(), checked[0], checked[1], checked[2], bot[0], bot[1], play[0], play[1], alike(wholeSource),
			checked[3], play[2], alike(programSource), alike(botSource), note))
	}
	return spreadsheet.CSV(rows)
}

// aliases gives each group's bot the name that students see. Their order is drawn by lot, so that it tells nothing.
func (m *marks) aliases() map[string]string {
	aliases := map[string]string{}
	for i, at := range rand.New(rand.NewPCG(m.folder.Seed, 0)).Perm(len(m.Groups)) {
		if aliases[m.Groups[at].Name] = m.Groups[at].Name; m.Anonymous {
			aliases[m.Groups[at].Name] = fmt.Sprintf("#%02d", i+1)
		}
	}
	return aliases
}

// played is one game as a group sees it. Only the group's own forfeits have their evidence.
type played struct {
	*arena.Result
	Opponent, Outcome string
	Side              game.Player
	Forfeited         bool
}

func (m *marks) gamesOf(g *Group, aliases map[string]string) (games []played) {
	for _, r := range m.Final.Results {
		if at := slices.Index(r.Players[:], g.Name); at >= 0 {
			side := game.Alternating(at)
			outcome := game.Outcome{Over: true, Winner: r.Winner}.For(side)
			games = append(games, played{r, cmp.Or(aliases[r.Players[1-at]], r.Players[1-at]), "value." + outcome.String(), side, r.Forfeit != nil && r.Loser() == g.Name})
		}
	}
	return games
}

func (m *marks) publish() error {
	aliases := m.aliases()
	pages, err := template.New("").Funcs(template.FuncMap{
		"say": m.Say.Text, "cause": m.Say.Error, "lines": fault.EscapeLines, "points": m.Say.Points, "list": m.Say.List, "alike": m.alike,
		"printer": func() *i18n.Printer { return m.Say },
		"label":   func(r program.Result) string { return m.Say.Text(program.Labels[r]) },
		"alias":   func(name string) string { return aliases[name] },
		"games":   func(g *Group) []played { return m.gamesOf(g, aliases) },
		"style":   func() template.CSS { return template.CSS(page.File("css/base.css") + page.File("css/report.css")) },
		"marks":   func() *marks { return m },
	}).Parse(layout)
	files := map[string][]byte{sheetFile: m.sheet()}
	write := func(name, kind string, data any) {
		var text bytes.Buffer
		if err == nil {
			err = pages.ExecuteTemplate(&text, kind, data)
		}
		files[name] = text.Bytes()
	}
	write(reportFile, "lecturer", m)
	for _, g := range m.Groups {
		write(groupsFolder+"/"+g.Name+".html", "group", g)
	}
	if m.Final.Standings != nil && err == nil {
		files[sharedFile], err = m.Final.ForStudents(aliases).Page()
	}
	if err == nil {
		err = m.folder.publish(files)
	}
	if err == nil {
		m.summarise()
	}
	return err
}

func (m *marks) summarise() {
	out := tabwriter.NewWriter(m.Out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(out, "%s\t%s\t%s\t%s\n", m.Say.Text("report.name"), m.Say.Text("marking.passed"), m.Say.Text("marking.to_look"), m.Say.Text("report.place"))
	for _, g := range m.Groups {
		passed, look, place := "-", "-", "-"
		if g.Built() {
			passed, look = fmt.Sprintf("%d/%d", g.Count(program.Pass), len(g.Checks)), strconv.Itoa(g.Count(program.Look))
		}
		if g.Standing != nil {
			place = strconv.Itoa(g.Place)
		}
		fmt.Fprintf(out, "%s\t%s\t%s\t%s\n", g.Name, passed, look, place)
	}
	_ = out.Flush()
	for _, g := range m.Groups {
		if alike := m.alike(g, wholeSource); alike != nil && g.Name < alike[0] {
			m.Tell("marking.same", "names", m.Say.List(append([]string{g.Name}, alike...)))
		}
	}
	m.Tell("marking.written", "sheet", fault.Escape(m.folder.File(sheetFile)), "report", fault.Escape(m.folder.File(reportFile)))
}
