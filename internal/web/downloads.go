package web

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"time"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/savefile"
)

// eachPlayed visits the games that a request asks for: of a "class", "from" a day "to" another.
func (s *server) eachPlayed(c *call, visit func(classroom.Room) error) error {
	asked := c.r.URL.Query()
	q := classroom.Query{Class: asked.Get("class")}
	for name, bound := range map[string]*time.Time{"from": &q.From, "to": &q.Before} {
		day, err := time.ParseInLocation(time.DateOnly, asked.Get(name), time.Local)
		if *bound = day; err != nil && asked.Get(name) != "" {
			return api.ErrField.With("field", name)
		}
	}
	if !q.Before.IsZero() {
		q.Before = q.Before.AddDate(0, 0, 1)
	}
	return s.Hall.EachRoom(q, func(r classroom.Room) error {
		if c.extendDeadline(); r.Unplayed() {
			return nil
		}
		return visit(r)
	})
}

// ending says how a game ended, or that it has not.
func ending(say *i18n.Printer, r classroom.Room) string {
	switch {
	case r.Awarded != "":
		return say.Text("results.awarded")
	case r.Resigned != game.Nobody:
		return say.Text("results.resigned")
	case r.Outcome().Over:
		return say.Text("results.on_board")
	}
	return say.Text("results.playing")
}

// table is for Excel in Portuguese, which wants semicolons, and a byte order mark to see UTF-8.
type table struct {
	*csv.Writer
	say  *i18n.Printer
	club *classroom.Club
}

func (s *server) newTable(c *call, to io.Writer) table {
	t := table{csv.NewWriter(to), c.say, s.Hall.Club()}
	t.Comma, t.UseCRLF = ';', true
	_ = t.Write(strings.Split("\ufeff"+c.say.Text("results.columns"), ";")) // it is buffered, and Flush reports any failure
	return t
}

func (t table) add(r classroom.Room) error {
	var result, number, winner, class string
	if outcome := r.Outcome(); outcome.Winner != game.Nobody {
		result, winner = t.say.Text("results.won", "player", outcome.Winner), r.Seats[outcome.Winner.Index()].Nickname
	} else if outcome.Over {
		result = t.say.Text("value.draw")
	}
	if r.Table > 0 {
		number = strconv.Itoa(r.Table)
	}
	if found, err := t.club.Class(r.Class); err == nil {
		class = found.Name
	}
	return t.Write([]string{
		r.ID, number, r.Position.Game().Name(), r.Updated.Format(time.DateTime), spreadsheet.Text(r.Seats[0].Nickname), spreadsheet.Text(r.Seats[1].Nickname),
		cmp.Or(result, ending(t.say, r)), spreadsheet.Text(winner), game.Join(r.Moves, " "), ending(t.say, r), spreadsheet.Text(class),
	})
}

func (t table) finish() error {
	t.Flush()
	return t.Error()
}

func (s *server) results(c *call) error {
	c.w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	t := s.newTable(c, c.w)
	if err := s.eachPlayed(c, t.add); err != nil {
		return err
	}
	return t.finish()
}

var unfitForAFile = regexp.MustCompile(`[^\pL\pN]+`)

// archive has a saved game for each that has moves, named after its players, and the table of results.
func (s *server) archive(c *call) error {
	c.w.Header().Set("Content-Type", "application/zip")
	out := zip.NewWriter(c.w)
	add := func(name string, date time.Time, content []byte) error {
		file, err := out.CreateHeader(&zip.FileHeader{Name: name, Modified: date, Method: zip.Deflate})
		if err == nil {
			_, err = file.Write(content)
		}
		return err
	}
	var index bytes.Buffer
	t := s.newTable(c, &index)
	err := s.eachPlayed(c, func(r classroom.Room) error {
		if err := t.add(r); err != nil || len(r.Moves) == 0 {
			return err
		}
		name := fmt.Sprintf("%s %s %.30s %.30s %s", r.Updated.Format(time.DateOnly), r.Position.Game().Family(), r.Seats[0].Nickname, r.Seats[1].Nickname, r.ID)
		return add(unfitForAFile.ReplaceAllString(name, "-")+".txt", r.Updated, savefile.Format(r.Record()))
	})
	if err = cmp.Or(err, t.finish()); err != nil {
		return err
	}
	return cmp.Or(add("tabuleiro.csv", s.Hall.Now(), index.Bytes()), out.Close())
}

func (s *server) backup(c *call) error {
	const longestCopy = 10 * time.Minute
	_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(longestCopy))
	c.w.Header().Set("Content-Type", "application/vnd.sqlite3")
	return s.Hall.Backup(c.w)
}
