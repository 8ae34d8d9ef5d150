package report

import (
	"bytes"
	_ "embed"
	"html/template"
	"math"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/page"
)

//go:embed report.html
var layout string

// Page is the report as one file, which works offline.
func (r Report) Page() ([]byte, error) {
	parsed, err := template.New("").Funcs(template.FuncMap{
		"say":    r.Say.Text,
		"cause":  r.Say.Error,
		"points": r.Say.Points,
		"bar":    r.bar,
	}).Parse(layout)
	if err != nil {
		return nil, err
	}
	g := r.Rules()
	var text bytes.Buffer
	err = parsed.Execute(&text, map[string]any{
		"Report":   r,
		"Language": r.Say.Language(),
		"Title":    r.Say.Text(g.Family()+".title") + " · " + r.Say.Phrases(nil, g.Board()),
		"Data":     r.data(),
		"Style":    template.CSS(page.Styles("css/base.css", "css/boards.css", "css/moves.css", "css/report.css")),
		"Theme":    template.JS(page.Source("js/first.js")),
		"Script":   template.JS(page.Script("js/report/main.js")),
	})
	return text.Bytes(), err
}

// bar places the low end, the middle and the high end of a rating's interval on a scale from 0 to 200.
func (r Report) bar(s arena.Standing) [3]int {
	reach := 1.0
	for _, other := range r.Standings {
		reach = max(reach, math.Abs(other.Elo)+other.Margin)
	}
	place := func(elo float64) int { return int(100 + 96*elo/reach) }
	return [3]int{place(s.Elo - s.Margin), place(s.Elo), place(s.Elo + s.Margin)}
}
