// Package report writes a tournament's results for people: three CSV files, and a page that
// works offline.
package report

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/submission"
	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/i18n"
)

// Report is a finished tournament.
type Report struct {
	*arena.Tournament
	Results   []*arena.Result
	Standings []arena.Standing
	Skipped   []submission.Skipped
	Say       *i18n.Printer
}

// Publish writes the report's files into the tournament's folder.
func (r Report) Publish(folder *arena.Folder) error {
	page, err := r.page()
	if err != nil {
		return err
	}
	return errors.Join(folder.Tidy(r.Results), folder.Publish("standings.csv", r.standingsCSV()),
		folder.Publish("games.csv", r.gamesCSV()), folder.Publish("entrants.csv", r.entrantsCSV()), folder.Publish("report.html", page))
}

func asCSV(rows [][]string) []byte {
	var text bytes.Buffer
	_ = csv.NewWriter(&text).WriteAll(rows)
	return text.Bytes()
}

func cells(values ...any) []string {
	row := make([]string, len(values))
	for i, value := range values {
		if text, isText := value.(string); isText {
			row[i] = spreadsheet.Text(text)
		} else {
			row[i] = fmt.Sprint(value)
		}
	}
	return row
}

func (r Report) standingsCSV() []byte {
	rows := [][]string{strings.Split("place,name,points,wins,draws,losses,forfeits,elo,elo_margin,thrown_wins", ",")}
	for _, s := range r.Standings {
		rows = append(rows, cells(s.Place, s.Name, s.Points, s.Wins, s.Draws, s.Losses, s.Forfeits, int(s.Elo), int(s.Margin), r.thrown(s)))
	}
	return asCSV(rows)
}

// Reviewed reports whether the games were reviewed.
func (r Report) Reviewed() bool { return len(r.Results) > 0 && r.Results[0].Review != nil }

func (r Report) thrown(s arena.Standing) any {
	if r.Reviewed() {
		return s.Thrown
	}
	return ""
}

// entrantsCSV accounts for everything that was handed in, whether it played or not.
func (r Report) entrantsCSV() []byte {
	english := i18n.New(i18n.English)
	rows := [][]string{{"name", "status", "source", "hash", "reason"}}
	for _, e := range r.Entrants {
		status := "played"
		if e.Failed {
			status = "not_compiled"
		}
		rows = append(rows, cells(e.Name, status, strings.Join(e.Words, " "), e.Hash, ""))
	}
	for _, s := range r.Skipped {
		rows = append(rows, cells(filepath.Base(s.Path), "skipped", s.Path, "", english.Error(s.Cause)))
	}
	return asCSV(rows)
}

// Absent says how many did not play, if any.
func (r Report) Absent() string {
	failed := len(r.Entrants) - len(r.Standings)
	if failed+len(r.Skipped) == 0 {
		return ""
	}
	return r.Say.Text("report.absent", "played", len(r.Standings), "failed", failed, "skipped", len(r.Skipped))
}

// gamesCSV is for programs too, so it is the same in every language.
func (r Report) gamesCSV() []byte {
	english := i18n.New(i18n.English)
	rows := [][]string{strings.Split("player1,player2,round,points1,points2,winner,moves,forfeit,reason,file", ",")}
	for _, result := range r.Results {
		var winner, code, reason string
		if result.Winner != 0 {
			winner = result.Players[result.Winner.Index()]
		}
		if cause := result.Forfeit; cause != nil {
			code = string(cause.Code)
			if cause.Facts["status"] != "" {
				code = string(cause.Causes["cause"].Code)
			}
			code, reason = strings.TrimPrefix(code, "forfeit."), english.Error(cause.Err())
		}
		rows = append(rows, cells(result.Players[0], result.Players[1], result.Round, result.Points(1), result.Points(2),
			winner, len(strings.Fields(result.Moves)), code, reason, "games/"+result.FileName()))
	}
	return asCSV(rows)
}
