package club

import (
	"slices"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/xlsx"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
)

// downloadTournament has the standings and every result of a tournament, or of a whole day.
func (t teacher) downloadTournament(request ByID) (api.File, error) {
	events, err := t.hall.Series(request.ID)
	if err != nil {
		return api.File{}, err
	}
	standings := [][]any{headingsIn(t.Say.Text("tournament.standings_columns"))}
	results := [][]any{headingsIn(t.Say.Text("tournament.results_columns"))}
	for _, e := range events {
		standings = append(standings, t.standingRows(e)...)
		results = append(results, t.tableRows(e)...)
	}
	for len(standings[0]) < len(slices.MaxFunc(standings, byLength)) {
		standings[0] = append(standings[0], t.Say.Text("tournament.play_off_column"))
	}
	return workbookOf(
		xlsx.Table{Name: t.Say.Text("tournament.standings"), Rows: standings},
		xlsx.Table{Name: t.Say.Text("tournament.results"), Rows: results},
	), nil
}

func byLength(a, b []any) int { return len(a) - len(b) }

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
			first, second := e.Players[table.Players[0]-1], e.Players[table.Players[1]-1]
			row := []any{t.titleOf(e), t.roundOf(e, i), table.Desk}
			row = append(row, nameCell(first), first.School, nameCell(second), second.School)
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

// roundsOfRooms has the cells for the tournament and the round of each room that is in one, by its ID.
func (t teacher) roundsOfRooms() (map[string][2]any, error) {
	events, err := t.hall.Events()
	cells := map[string][2]any{}
	for _, e := range events {
		for i, round := range e.Rounds {
			for _, table := range round.Tables {
				cells[table.Room] = [2]any{t.titleOf(e), t.roundOf(e, i)}
			}
		}
	}
	return cells, err
}
