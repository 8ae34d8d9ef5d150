// Package report writes a tournament's results for people: three CSV files, and a page that
// works offline.
package report

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/submission"
)

// Report is a finished tournament.
type Report struct {
	*arena.Tournament
	Results   []*arena.Result
	Standings []arena.Standing
	Skipped   []submission.Skipped
	Say       *i18n.Printer
	public    bool
}

// ForStudents gives entrants other names, and leaves out all that may show a group's code or files.
func (r Report) ForStudents(aliases map[string]string) Report {
	rename := func(name string) string { return cmp.Or(aliases[name], name) }
	tournament := *r.Tournament
	tournament.Entrants = r.Playing()
	shared := Report{Tournament: &tournament, Say: r.Say, public: true}
	for _, s := range r.Standings {
		s.Name = rename(s.Name)
		shared.Standings = append(shared.Standings, s)
	}
	for _, result := range r.Results {
		bare := arena.Result{Fixture: result.Fixture, Moves: result.Moves, Winner: result.Winner, Review: result.Review}
		bare.Players = [2]string{rename(result.Players[0]), rename(result.Players[1])}
		if result.Forfeit != nil {
			bare.Forfeit = fault.Store(errForfeit.With("kind", kindOf(result.Forfeit)))
		}
		shared.Results = append(shared.Results, &bare)
	}
	// The order of the real names must not show.
	slices.SortFunc(shared.Standings, func(a, b arena.Standing) int {
		return cmp.Or(a.Place-b.Place, cmp.Compare(a.Name, b.Name))
	})
	slices.SortFunc(shared.Results, func(a, b *arena.Result) int { return cmp.Compare(a.FileName(), b.FileName()) })
	return shared
}

const errForfeit fault.Code = "report.kind_of_forfeit"

// kindOf is a forfeit's code in games.csv.
func kindOf(cause *fault.Stored) string {
	if cause.Facts["status"] != "" {
		cause = cause.Causes["cause"]
	}
	return strings.TrimPrefix(string(cause.Code), "forfeit.")
}

// Publish writes the report's files into the tournament's folder.
func (r Report) Publish(folder *arena.Folder) error {
	page, err := r.Page()
	if err != nil {
		return err
	}
	// Each file is worth having, also if another cannot be written.
	return errors.Join(
		folder.SaveGames(r.Results),
		folder.Publish("standings.csv", r.standingsCSV()),
		folder.Publish("games.csv", r.gamesCSV()),
		folder.Publish("entrants.csv", r.entrantsCSV()),
		folder.Publish("report.html", page),
	)
}

// english words the causes in the CSV files, which are for programs too and so the same in every language.
var english = i18n.New(i18n.English)

func (r Report) standingsCSV() []byte {
	rows := [][]any{{
		"place", "name", "points", "wins", "draws", "losses", "forfeits", "elo", "elo_margin", "thrown_wins",
	}}
	for _, s := range r.Standings {
		rows = append(rows, []any{
			s.Place, s.Name, s.Points, s.Wins, s.Draws, s.Losses, s.Forfeits, int(s.Elo), int(s.Margin), r.thrown(s),
		})
	}
	return spreadsheet.CSV(rows)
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
	rows := [][]any{{"name", "status", "source", "hash", "reason"}}
	for _, e := range r.Entrants {
		status, reason := "played", ""
		if e.IsBlocked() {
			status, reason = "skipped", english.Error(e.Cause.Err())
		} else if e.Failed {
			status = "not_compiled"
		}
		rows = append(rows, []any{e.Name, status, strings.Join(e.Words, " "), e.Hash, reason})
	}
	for _, s := range r.Skipped {
		rows = append(rows, []any{s.Name(), "skipped", s.Path, "", english.Error(s.Cause)})
	}
	return spreadsheet.CSV(rows)
}

// Absent says how many did not play, if any.
func (r Report) Absent() string {
	failed, skipped := 0, len(r.Skipped)
	for _, e := range r.Entrants {
		if e.IsBlocked() {
			skipped++
		} else if e.Failed {
			failed++
		}
	}
	if failed+skipped == 0 {
		return ""
	}
	return r.Say.Text("report.absent", "played", len(r.Standings), "failed", failed, "skipped", skipped)
}

func (r Report) gamesCSV() []byte {
	rows := [][]any{{
		"player1", "player2", "round", "points1", "points2", "winner", "moves", "forfeit", "reason", "file",
	}}
	for _, result := range r.Results {
		var winner, code, reason string
		if result.Winner != 0 {
			winner = result.Players[result.Winner.Index()]
		}
		if cause := result.Forfeit; cause != nil {
			code, reason = kindOf(cause), english.Error(cause.Err())
		}
		rows = append(rows, []any{
			result.Players[0], result.Players[1], result.Round, result.Points(1), result.Points(2),
			winner, len(strings.Fields(result.Moves)), code, reason, "games/" + result.FileName(),
		})
	}
	return spreadsheet.CSV(rows)
}
