package report

import (
	"fmt"
	"slices"
	"strings"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
)

// replay is a game as the page's script takes it, in few letters since there may be thousands. The script has no
// rules, so it is told how the board changes.
type replay struct {
	// Players are places in the standings, from 0.
	Players [2]int      `json:"p"`
	Winner  game.Player `json:"w"`
	Moves   string      `json:"m"`
	// Changes has, for each move, its player and then each changed cell's index and mark.
	Changes string `json:"c"`
	Winning string `json:"x,omitempty"`
	// Ending indexes the texts.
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

// texts holds once each text that games share. The first is empty.
type texts struct {
	all     []string
	indexes map[string]int
}

func newTexts() *texts { return &texts{all: []string{""}, indexes: map[string]int{"": 0}} }

// index returns where a text is, and adds it if it is new.
func (t *texts) index(text string) int {
	if _, known := t.indexes[text]; !known {
		t.indexes[text] = len(t.all)
		t.all = append(t.all, text)
	}
	return t.indexes[text]
}

func changes(history record.Record) string {
	steps := make([]string, history.Len())
	before := slices.Concat(history.At(0).Diagram()...)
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

func (r Report) replayOf(result *arena.Result, places map[string]int, shared *texts) replay {
	history := r.History(result)
	end := history.Position()
	shown := replay{
		Players: [2]int{places[result.Players[0]], places[result.Players[1]]},
		Winner:  result.Winner,
		Moves:   result.Moves,
		Changes: changes(history),
		Winning: game.Join(end.WinningCells(), " "),
	}
	if result.Review != nil {
		shown.Thrown = result.Review.Thrown
	}
	if result.Forfeit == nil {
		sides := r.Say.Sides(games.FamilyOf(history.Game()))
		shown.Ending = shared.index(r.Say.Phrases(sides, end.Ending()...))
		return shown
	}
	shown.Ending = shared.index(r.Say.Error(result.Forfeit.Err()))
	shown.Forfeit = &evidence{
		Wrote:  shared.index(fault.EscapeLines(result.Wrote)),
		Output: shared.index(fault.EscapeLines(result.Output)),
	}
	if !r.public {
		shown.Forfeit.Command = shared.index(r.RecheckCommand(result.Loser()))
		shown.Forfeit.File = result.FileName()
	}
	return shown
}

func isOnReport(id string) bool {
	return i18n.OnPage(id) || strings.HasPrefix(id, "report.") || strings.HasPrefix(id, "check.")
}

// data is all that the page's script needs. The template writes it as JSON, in which no text can close the script.
func (r Report) data() map[string]any {
	var names []string
	places := map[string]int{}
	for i, s := range r.Standings {
		names = append(names, s.Name)
		places[s.Name] = i
	}
	shared := newTexts()
	replays := lists.Map(r.Results, func(result *arena.Result) replay { return r.replayOf(result, places, shared) })
	return map[string]any{
		"family":   r.Rules().Family(),
		"start":    r.Rules().Start().Diagram(),
		"names":    names,
		"texts":    shared.all,
		"games":    replays,
		"messages": r.Say.Catalogue(isOnReport),
	}
}
