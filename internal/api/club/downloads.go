package club

import (
	"archive/zip"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/savefile"
)

// GamesRequest picks the games of a Class, From a day To another, as in 2026-10-05. An empty field picks all.
type GamesRequest struct {
	Class string `json:"class"`
	From  string `json:"from"`
	To    string `json:"to"`
}

func (request GamesRequest) query() (classroom.Query, error) {
	q := classroom.Query{Class: request.Class}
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
	return q, nil
}

func (t teacher) downloadResults(request GamesRequest) (api.File, error) {
	q, err := request.query()
	write := func(to io.Writer) error { return t.writeResults(to, q) }
	return api.File{MediaType: "text/csv; charset=utf-8", Write: write}, err
}

func (t teacher) downloadGames(request GamesRequest) (api.File, error) {
	q, err := request.query()
	write := func(to io.Writer) error { return t.writeArchive(to, q) }
	return api.File{MediaType: "application/zip", Write: write}, err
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
	err := t.hall.EachRoom(q, func(r classroom.Room) error {
		if r.Unplayed() {
			return nil
		}
		return table.Write(t.resultRow(r))
	})
	if err != nil {
		return err
	}
	table.Flush()
	return table.Error()
}

func (t teacher) resultRow(r classroom.Room) []string {
	var result, winner, table, className string
	outcome := r.Outcome()
	if outcome.Winner != game.Nobody {
		result = t.Say.Text("results.won", "player", outcome.Winner)
		winner = r.Seats[outcome.Winner.Index()].Nickname
	} else if outcome.Over {
		result = t.Say.Text("value.draw")
	}
	if r.Table > 0 {
		table = strconv.Itoa(r.Table)
	}
	if class, err := t.hall.Club().Class(r.Class); err == nil {
		className = class.Name
	}
	return []string{
		r.ID, table, r.Position.Game().Name(), r.Updated.Format(time.DateTime),
		spreadsheet.Text(r.Seats[0].Nickname), spreadsheet.Text(r.Seats[1].Nickname),
		cmp.Or(result, t.ending(r)), spreadsheet.Text(winner),
		game.Join(r.Moves, " "), t.ending(r), spreadsheet.Text(className),
	}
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

var unfitForAFileName = regexp.MustCompile(`[^\pL\pN]+`)

func fileNameOf(r classroom.Room) string {
	day, family := r.Updated.Format(time.DateOnly), r.Position.Game().Family()
	name := fmt.Sprintf("%s %s %.30s %.30s %s", day, family, r.Seats[0].Nickname, r.Seats[1].Nickname, r.ID)
	return unfitForAFileName.ReplaceAllString(name, "-") + ".txt"
}
