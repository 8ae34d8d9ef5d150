package club

import (
	"archive/zip"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/base/xlsx"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/savefile"
)

const errNoGames fault.Code = "club.no_games"

const workbookType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

// gamesToSave refuses a request that picks none.
func (t teacher) gamesToSave(request GamesRequest) ([]classroom.Room, error) {
	q, err := t.queryOf(request)
	if err != nil {
		return nil, err
	}
	rooms, err := t.Find(q)
	if err == nil && len(rooms) == 0 {
		return nil, errNoGames
	}
	return rooms, err
}

func (t teacher) downloadResults(request GamesRequest) (api.File, error) {
	rooms, err := t.gamesToSave(request)
	return csvOf(t.resultsOf(rooms)), err
}

func (t teacher) downloadWorkbook(request GamesRequest) (api.File, error) {
	rooms, err := t.gamesToSave(request)
	return workbookOf(t.resultsOf(rooms)), err
}

func (t teacher) downloadGames(request GamesRequest) (api.File, error) {
	rooms, err := t.gamesToSave(request)
	return api.File{MediaType: "application/zip", Write: func(to io.Writer) error { return t.writeZip(to, rooms) }}, err
}

func (t teacher) downloadBackup(struct{}) (api.File, error) {
	return api.File{MediaType: "application/vnd.sqlite3", Write: t.Backup}, nil
}

// csvOf writes for Excel in Portuguese, which wants semicolons, and a byte order mark to see UTF-8.
func csvOf(sheet xlsx.Table) api.File {
	spell := func(cell any) string { return spreadsheet.Text(fmt.Sprint(cell)) }
	rows := lists.Map(sheet.Rows, func(row []any) []string { return lists.Map(row, spell) })
	rows[0][0] = text.Mark + rows[0][0]
	return api.File{MediaType: "text/csv; charset=utf-8", Write: func(to io.Writer) error {
		table := csv.NewWriter(to)
		table.Comma, table.UseCRLF = ';', true
		return table.WriteAll(rows)
	}}
}

func workbookOf(sheets ...xlsx.Table) api.File {
	return api.File{MediaType: workbookType, Write: func(to io.Writer) error { return xlsx.Write(to, sheets...) }}
}

// sheetOf starts one with its headings. The two are the IDs of messages.
func (t teacher) sheetOf(name, columns string) xlsx.Table {
	headings := lists.Map(strings.Split(t.Say.Text(columns), ";"), func(heading string) any { return heading })
	return xlsx.Table{Name: t.Say.Text(name), Rows: [][]any{headings}}
}

// resultsOf has a row for each game.
func (t teacher) resultsOf(rooms []classroom.Room) xlsx.Table {
	titles, rounds := map[string]string{}, map[string]any{} // by the ID of a room
	for _, e := range t.Events() {
		for i, round := range e.Rounds {
			for _, table := range round.Tables {
				titles[table.Room], rounds[table.Room] = t.titleOf(e), t.roundOf(e, i)
			}
		}
	}
	sheet := t.sheetOf("club.all_games", "results.columns")
	for _, r := range rooms {
		var table any = ""
		if r.Table > 0 {
			table = r.Table
		}
		sheet.Rows = append(sheet.Rows, []any{
			r.ID, table, r.Position.Game().Name(), r.Updated.Format(time.DateTime),
			r.Seats[0].Nickname, r.Seats[1].Nickname, t.resultOf(r), winnerOf(r),
			game.Join(r.Moves, " "), t.ending(r), t.classesIn(r), titles[r.ID], cmp.Or[any](rounds[r.ID], ""),
		})
	}
	return sheet
}

// classesIn names those of a game's players.
func (t teacher) classesIn(r classroom.Room) string {
	var names []string
	for _, seat := range r.Seats {
		if class, _, err := t.Club().Pupil(seat.Pupil); err == nil {
			names = append(names, class.Name)
		}
	}
	return strings.Join(slices.Compact(names), " / ")
}

// writeZip has a saved game for each room that has moves, and then the table of results.
func (t teacher) writeZip(to io.Writer, rooms []classroom.Room) error {
	archive := zip.NewWriter(to)
	create := func(name string, date time.Time) (io.Writer, error) {
		return archive.CreateHeader(&zip.FileHeader{Name: name, Modified: date, Method: zip.Deflate})
	}
	for _, r := range lists.Keep(rooms, func(r classroom.Room) bool { return len(r.Moves) > 0 }) {
		file, err := create(fileNameOf(r), r.Updated)
		if err != nil {
			return err
		}
		if _, err := file.Write(savefile.Format(r.Record())); err != nil {
			return err
		}
	}
	table, err := create("tabuleiro.csv", t.Now())
	if err != nil {
		return err
	}
	if err := csvOf(t.resultsOf(rooms)).Write(table); err != nil {
		return err
	}
	return archive.Close()
}

var unfitForAFileName = lazy.Regexp(`[^\pL\pN]+`)

func fileNameOf(r classroom.Room) string {
	day, family := r.Updated.Format(time.DateOnly), r.Position.Game().Family()
	name := fmt.Sprintf("%s %s %.30s %.30s %s", day, family, r.Seats[0].Nickname, r.Seats[1].Nickname, r.ID)
	return unfitForAFileName().ReplaceAllString(name, "-") + ".txt"
}
