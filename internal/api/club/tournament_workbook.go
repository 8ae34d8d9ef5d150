package club

import (
	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
)

// downloadTournament has the standings and every result of a tournament, or of a whole day.
func (t teacher) downloadTournament(request ByID) (api.File, error) {
	events, err := t.Series(request.ID)
	if err != nil {
		return api.File{}, err
	}
	standings := t.sheetOf("tournament.standings", "tournament.standings_columns")
	results := t.sheetOf("tournament.results", "tournament.results_columns")
	for _, e := range events {
		standings.Rows = append(standings.Rows, t.standingRows(e)...)
		results.Rows = append(results.Rows, t.tableRows(e)...)
	}
	for _, row := range standings.Rows {
		for len(standings.Rows[0]) < len(row) {
			standings.Rows[0] = append(standings.Rows[0], t.Say.Text("tournament.play_off_column"))
		}
	}
	return workbookOf(standings, results), nil
}

// nameCell has no tag that would repeat the school beside it.
func nameCell(player tournament.Player) string {
	if player.Tag == player.School {
		return player.Name
	}
	return player.Label()
}

func (t teacher) standingRows(e classroom.Event) (rows [][]any) {
	for _, line := range e.Standings() {
		player := e.Players[line.Number-1]
		tieBreaks := []any{"", "", ""}
		if e.System == tournament.Swiss {
			tieBreaks = []any{line.Buchholz, line.Cumulative, line.MedianBuchholz}
		}
		row := append([]any{t.titleOf(e), line.Place, nameCell(player), player.School, line.Points}, tieBreaks...)
		for _, points := range line.PlayOffs {
			row = append(row, points)
		}
		rows = append(rows, row)
	}
	return rows
}

func (t teacher) tableRows(e classroom.Event) (rows [][]any) {
	for i, round := range e.Rounds {
		for _, table := range round.Tables {
			row := []any{t.titleOf(e), t.roundOf(e, i), table.Desk}
			for _, player := range e.PlayersAt(table) {
				row = append(row, nameCell(player), player.School)
			}
			if table.Result != "" {
				row = append(row, table.Result.Points(0), table.Result.Points(1))
			}
			rows = append(rows, row)
		}
		if round.Bye != 0 && e.System == tournament.Swiss {
			player, bye := e.Players[round.Bye-1], t.Say.Text("tournament.bye_cell")
			rows = append(rows, []any{t.titleOf(e), t.roundOf(e, i), "", nameCell(player), player.School, bye, "", 1})
		}
	}
	return rows
}

// roundOf is the cell for the round at an index: its number, unless it is a play-off.
func (t teacher) roundOf(e classroom.Event, index int) any {
	if e.Rounds[index].PlayOff {
		return t.Say.Text("tournament.play_off")
	}
	return index + 1
}
