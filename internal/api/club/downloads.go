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
	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/base/xlsx"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/savefile"
)

const (
	errDates   fault.Code = "club.bad_dates"
	errNoGames fault.Code = "club.no_games"
)

const workbookType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

// GamesRequest picks what a Class's pupils did in a period. With no class it picks everybody.
type GamesRequest struct {
	Class string
	classroom.Period
}

func (t teacher) queryOf(request GamesRequest) (classroom.Query, error) {
	q := classroom.Query{Played: true}
	if request.Class != "" {
		class, err := t.Club().Class(request.Class)
		if err != nil {
			return q, err
		}
		q.Pupils = each(class.Pupils, func(member classroom.Pupil) string { return member.ID })
	}
	var err error
	q.From, err = time.ParseInLocation(time.DateOnly, string(request.From), time.Local)
	if request.From != "" && err != nil {
		return q, api.ErrField.With("field", "from")
	}
	if request.To == "" {
		return q, nil
	}
	last, err := time.ParseInLocation(time.DateOnly, string(request.To), time.Local)
	if err != nil {
		return q, api.ErrField.With("field", "to")
	}
	if request.To < request.From {
		return q, errDates
	}
	q.Before = last.AddDate(0, 0, 1)
	return q, nil
}

// download makes a file of some games, unless there are none.
func (t teacher) download(
	request GamesRequest, mediaType string, write func(io.Writer, classroom.Query) error,
) (api.File, error) {
	q, err := t.queryOf(request)
	if err != nil {
		return api.File{}, err
	}
	one := q
	one.Latest = 1
	found, err := t.Find(one)
	if err != nil {
		return api.File{}, err
	}
	if len(found) == 0 {
		return api.File{}, errNoGames
	}
	return api.File{MediaType: mediaType, Write: func(to io.Writer) error { return write(to, q) }}, nil
}

func (t teacher) downloadResults(request GamesRequest) (api.File, error) {
	return t.download(request, "text/csv; charset=utf-8", t.writeResults)
}

func (t teacher) downloadWorkbook(request GamesRequest) (api.File, error) {
	return t.download(request, workbookType, t.writeWorkbook)
}

func (t teacher) downloadGames(request GamesRequest) (api.File, error) {
	return t.download(request, "application/zip", t.writeArchive)
}

func (t teacher) downloadBackup(struct{}) (api.File, error) {
	return api.File{MediaType: "application/vnd.sqlite3", Write: t.Backup}, nil
}

// writeResults writes for Excel in Portuguese, which wants semicolons, and a byte order mark to see UTF-8.
func (t teacher) writeResults(to io.Writer, q classroom.Query) error {
	table := csv.NewWriter(to)
	table.Comma = ';'
	table.UseCRLF = true
	headings := strings.Split(text.Mark+t.Say.Text("results.columns"), ";")
	if err := table.Write(headings); err != nil {
		return err
	}
	err := t.eachResult(q, func(row []any) error {
		return table.Write(each(row, func(cell any) string { return spreadsheet.Text(fmt.Sprint(cell)) }))
	})
	if err != nil {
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
	return workbookOf(sheet).Write(to)
}

func workbookOf(sheets ...xlsx.Table) api.File {
	return api.File{MediaType: workbookType, Write: func(to io.Writer) error { return xlsx.Write(to, sheets...) }}
}

// sheetOf starts one with its headings. The two are the IDs of messages.
func (t teacher) sheetOf(name, columns string) xlsx.Table {
	var headings []any
	for heading := range strings.SplitSeq(t.Say.Text(columns), ";") {
		headings = append(headings, heading)
	}
	return xlsx.Table{Name: t.Say.Text(name), Rows: [][]any{headings}}
}

// eachResult visits the row of each game that a query finds.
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
		return visit(append(t.resultRow(r), titles[r.ID], cmp.Or[any](rounds[r.ID], "")))
	})
}

func (t teacher) resultRow(r classroom.Room) []any {
	var table any = ""
	if r.Table > 0 {
		table = r.Table
	}
	return []any{
		r.ID, table, r.Position.Game().Name(), r.Updated.Format(time.DateTime),
		r.Seats[0].Nickname, r.Seats[1].Nickname, t.resultOf(r), winnerOf(r),
		game.Join(r.Moves, " "), t.ending(r), t.classesIn(r),
	}
}

// winnerOf is the winner's name, or empty.
func winnerOf(r classroom.Room) string {
	if side := r.Outcome().Winner; side != game.Nobody {
		return r.Seats[side.Index()].Nickname
	}
	return ""
}

func (t teacher) resultOf(r classroom.Room) string {
	outcome := r.Outcome()
	switch {
	case outcome.Winner != game.Nobody:
		return t.Say.Text("results.won", "player", outcome.Winner)
	case outcome.Over:
		return t.Say.Text("value.draw")
	}
	return t.ending(r)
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

// writeArchive zips a saved game for each room that has moves, and then the table of results.
func (t teacher) writeArchive(to io.Writer, q classroom.Query) error {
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
