package report

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"html/template"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/page"
)

//go:embed report.html
var layout string

// replay is a game as the page's script takes it. The script has no rules, so it is told how
// the board changes.
type replay struct {
	Players [2]int      `json:"p"`
	Winner  game.Player `json:"w"`
	Moves   string      `json:"m"`
	// Changes has, for each move, its player and then each changed cell's index and mark.
	Changes string `json:"c"`
	Winning string `json:"x,omitempty"`
	// Ending indexes the texts, which many games share.
	Ending  int       `json:"e"`
	Forfeit *evidence `json:"f,omitempty"`
	Thrown  []int     `json:"t,omitempty"`
}

// evidence is what a forfeit left. Its numbers index the texts.
type evidence struct {
	Wrote   int    `json:"wrote"`
	Output  int    `json:"output"`
	Command int    `json:"command"`
	File    string `json:"file"`
}

func changes(history record.Record) string {
	steps, before := make([]string, history.Len()), slices.Concat(history.At(0).Diagram()...)
	for ply := range steps {
		after := slices.Concat(history.At(ply + 1).Diagram()...)
		steps[ply] = fmt.Sprint(history.At(ply).Turn())
		for cell, mark := range after {
			if mark != before[cell] {
				steps[ply] += fmt.Sprintf(" %d %s", cell, mark)
			}
		}
		before = after
	}
	return strings.Join(steps, ",")
}

func (r Report) data() (template.JS, error) {
	g, places, texts := r.Rules(), map[string]int{}, []string{""}
	var names []string
	for i, s := range r.Standings {
		places[s.Name], names = i, append(names, s.Name)
	}
	numbers := map[string]int{"": 0}
	number := func(text string) int {
		if _, known := numbers[text]; !known {
			numbers[text], texts = len(texts), append(texts, text)
		}
		return numbers[text]
	}
	sides, replays := r.Say.Sides(games.FamilyOf(g)), make([]replay, len(r.Results))
	for i, result := range r.Results {
		history, err := r.Replay(result)
		if err != nil {
			return "", err
		}
		end := history.Position()
		replays[i] = replay{
			Players: [2]int{places[result.Players[0]], places[result.Players[1]]}, Winner: result.Winner, Moves: result.Moves,
			Changes: changes(history), Winning: game.Join(end.WinningCells(), " "),
		}
		if result.Forfeit == nil {
			replays[i].Ending = number(r.Say.Phrases(sides, end.Ending()...))
		} else {
			replays[i].Ending = number(r.Say.Error(result.Forfeit.Err()))
			replays[i].Forfeit = &evidence{Wrote: number(fault.EscapeLines(result.Wrote)), Output: number(fault.EscapeLines(result.Output))}
			if !r.public {
				replays[i].Forfeit.Command, replays[i].Forfeit.File = number(r.RecheckCommand(result.Loser())), result.FileName()
			}
		}
		if result.Review != nil {
			replays[i].Thrown = result.Review.Thrown
		}
	}
	// Marshal escapes "<", so no text can close the script that holds it.
	data, err := json.Marshal(map[string]any{
		"family": g.Family(), "start": g.Start().Diagram(), "names": names, "texts": texts, "games": replays,
		"messages": r.Say.Catalogue(func(id string) bool {
			return i18n.OnPage(id) || strings.HasPrefix(id, "report.") || strings.HasPrefix(id, "check.")
		}),
	})
	return template.JS(data), err
}

// Page is the report as one file, which works offline.
func (r Report) Page() ([]byte, error) {
	data, err := r.data()
	if err != nil {
		return nil, err
	}
	reach := 1.0
	for _, s := range r.Standings {
		reach = max(reach, math.Abs(s.Elo)+s.Margin)
	}
	parsed, err := template.New("").Funcs(template.FuncMap{
		"say": r.Say.Text, "cause": r.Say.Error, "points": r.Say.Points,
		"file": func(path string) string { return fault.Escape(filepath.Base(path)) },
		// bar places a rating's interval on a scale from 0 to 200.
		"bar": func(s arena.Standing) [3]int {
			return [3]int{int(100 + 96*(s.Elo-s.Margin)/reach), int(100 + 96*s.Elo/reach), int(100 + 96*(s.Elo+s.Margin)/reach)}
		},
	}).Parse(layout)
	if err != nil {
		return nil, err
	}
	g := r.Rules()
	var text bytes.Buffer
	err = parsed.Execute(&text, map[string]any{
		"Report": r, "Language": r.Say.Language(), "Data": data,
		"Title":  r.Say.Text(g.Family()+".title") + " · " + r.Say.Phrases(nil, g.Board()),
		"Style":  template.CSS(page.File("css/base.css") + page.File("css/boards.css") + page.File("css/stage.css") + page.File("css/report.css")),
		"Theme":  template.JS(page.File("js/first.js")),
		"Script": template.URL(page.ModuleURL("js/report/main.js")),
	})
	return text.Bytes(), err
}
