package club

import (
	"archive/zip"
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

// GamesRequest picks what a Class's pupils did, From a day To another, as in 2026-10-05. An empty field picks all.
type GamesRequest struct {
	Class string `json:"class"`
	From  string `json:"from"`
	To    string `json:"to"`
}

func (t teacher) queryOf(request GamesRequest) (classroom.Query, error) {
	q := classroom.Query{Played: true}
	if request.Class != "" {
		class, err := t.hall.Club().Class(request.Class)
		if err != nil {
			return q, err
		}
		q.Pupils = []string{}
		for _, member := range class.Pupils {
			q.Pupils = append(q.Pupils, member.ID)
		}
	}
	if request.From != "" {
		first, err := time.ParseInLocation(time.DateOnly, request.From, time.Local)
		if err != nil {
			return q, api.ErrField.With("field", "from")
		}
		q.From = first
	}
	if request.To != "" {
		last, err := time.ParseInLocation(time.DateOnly, request.To, time.Local)
		if err != nil {
			return q, api.ErrField.With("field", "to")
		}
		q.Before = last.AddDate(0, 0, 1)
	}
	if request.To != "" && request.To < request.From {
		return q, errDates
	}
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
	found, err := t.hall.Find(one)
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
	return api.File{MediaType: "application/vnd.sqlite3", Write: t.hall.Backup}, nil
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
		var fields []string
		for _, cell := range row {
			fields = append(fields, spreadsheet.Text(fmt.Sprint(cell)))
		}
		return table.Write(fields)
	})
	if err != nil {
		return err
	}
	table.Flush()
	return table.Error()
}

func (t teacher) writeWorkbook(to io.Writer, q classroom.Query) error {
	rows := [][]any{headingsIn(t.Say.Text("results.columns"))}
	err := t.eachResult(q, func(row []any) error {
		rows = append(rows, row)
		return nil
	})
	if err != nil {
		return err
	}
	return xlsx.Write(to, t.Say.Text("club.all_games"), rows)
}

func workbookOf(sheets ...xlsx.Table) api.File {
	return api.File{MediaType: workbookType, Write: func(to io.Writer) error { return xlsx.WriteTables(to, sheets) }}
}

func headingsIn(message string) (row []any) {
	for heading := range strings.SplitSeq(message, ";") {
		row = append(row, heading)
	}
	return row
}

// eachResult visits the row of each game that a query finds.
func (t teacher) eachResult(q classroom.Query, visit func([]any) error) error {
	rounds, err := t.roundsOfRooms()
	if err != nil {
		return err
	}
	return t.hall.EachRoom(q, func(r classroom.Room) error {
		round, found := rounds[r.ID]
		if !found {
			round = [2]any{"", ""}
		}
		return visit(append(t.resultRow(r), round[:]...))
	})
}

func (t teacher) resultRow(r classroom.Room) []any {
	winner := ""
	if side := r.Outcome().Winner; side != game.Nobody {
		winner = r.Seats[side.Index()].Nickname
	}
	var table any = ""
	if r.Table > 0 {
		table = r.Table
	}
	return []any{
		r.ID, table, r.Position.Game().Name(), r.Updated.Format(time.DateTime),
		r.Seats[0].Nickname, r.Seats[1].Nickname, t.resultOf(r), winner,
		game.Join(r.Moves, " "), t.ending(r), t.classesIn(r),
	}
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
		if class, _, err := t.hall.Club().Pupil(seat.Pupil); err == nil {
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
	err := t.hall.EachRoom(q, func(r classroom.Room) error {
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
	table, err := create("tabuleiro.csv", t.hall.Now())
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
