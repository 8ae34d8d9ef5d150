package club

import (
	"archive/zip"
	"cmp"
	"encoding/csv"
	"errors"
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

const (
	csvType      = "text/csv; charset=utf-8"
	workbookType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

// gamesWriter writes the games that a query finds, in some format.
type gamesWriter func(teacher, io.Writer, classroom.Query) error

// gamesAs makes the call that downloads some games, unless there are none.
func gamesAs(mediaType string, write gamesWriter) func(teacher, GamesRequest) (api.File, error) {
	return func(t teacher, request GamesRequest) (api.File, error) {
		q, err := t.queryOf(request)
		if err != nil {
			return api.File{}, err
		}
		_, err = t.Latest(q)
		if errors.Is(err, classroom.ErrNoRoom) {
			return api.File{}, errNoGames
		}
		return api.File{MediaType: mediaType, Write: func(to io.Writer) error { return write(t, to, q) }}, err
	}
}

func (t teacher) downloadBackup(struct{}) (api.File, error) {
	return api.File{MediaType: "application/vnd.sqlite3", Write: t.Backup}, nil
}

// writeResults writes for Excel in Portuguese, which wants semicolons, and a byte order mark to see UTF-8.
func (t teacher) writeResults(to io.Writer, q classroom.Query) error {
	table := csv.NewWriter(to)
	table.Comma, table.UseCRLF = ';', true
	if err := table.Write(strings.Split(text.Mark+t.Say.Text("results.columns"), ";")); err != nil {
		return err
	}
	spell := func(cell any) string { return spreadsheet.Text(fmt.Sprint(cell)) }
	if err := t.eachResult(q, func(row []any) error { return table.Write(lists.Map(row, spell)) }); err != nil {
		return err
	}
	table.Flush()
	return table.Error()
}

func (t teacher) writeWorkbook(to io.Writer, q classroom.Query) error {
	sheet := t.sheetOf("club.all_games", "results.columns")
	err := t.eachResult(q, func(row []any) error {
		sheet.Rows = append(sheet.Rows, row)
		return nil
	})
	if err != nil {
		return err
	}
	return xlsx.Write(to, sheet)
}

func workbookOf(sheets ...xlsx.Table) api.File {
	return api.File{MediaType: workbookType, Write: func(to io.Writer) error { return xlsx.Write(to, sheets...) }}
}

// sheetOf starts one with its headings. The two are the IDs of messages.
func (t teacher) sheetOf(name, columns string) xlsx.Table {
	headings := lists.Map(strings.Split(t.Say.Text(columns), ";"), func(heading string) any { return heading })
	return xlsx.Table{Name: t.Say.Text(name), Rows: [][]any{headings}}
}

// eachResult visits the row of each game that a query finds, so that years of games need not fit in memory.
func (t teacher) eachResult(q classroom.Query, visit func([]any) error) error {
	titles, rounds := map[string]string{}, map[string]any{} // by the ID of a room
	for _, e := range t.Events() {
		for i, round := range e.Rounds {
			for _, table := range round.Tables {
				titles[table.Room], rounds[table.Room] = t.titleOf(e), t.roundOf(e, i)
			}
		}
	}
	return t.EachRoom(q, func(r classroom.Room) error {
		var desk any = ""
		if r.Desk > 0 {
			desk = r.Desk
		}
		return visit([]any{
			r.ID, desk, r.Position.Game().Name(), r.Updated.Format(time.DateTime),
			r.Seats[0].Nickname, r.Seats[1].Nickname, t.resultOf(r), winnerOf(r),
			game.Join(r.Moves, " "), t.ending(r), t.classesIn(r), titles[r.ID], cmp.Or[any](rounds[r.ID], ""),
		})
	})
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
func (t teacher) writeZip(to io.Writer, q classroom.Query) error {
	archive := zip.NewWriter(to)
	create := func(name string, date time.Time) (io.Writer, error) {
		return archive.CreateHeader(&zip.FileHeader{Name: name, Modified: date, Method: zip.Deflate})
	}
	err := t.EachRoom(q, func(r classroom.Room) error {
		if len(r.Moves) == 0 {
			return nil
		}
		file, err := create(fileNameOf(r), r.Updated)
		if err != nil {
			return err
		}
		_, err = file.Write(savefile.Format(r.Record()))
		return err
	})
	if err != nil {
		return err
	}
	table, err := create("tabuleiro.csv", t.Now())
	if err != nil {
		return err
	}
	if err := t.writeResults(table, q); err != nil {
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
