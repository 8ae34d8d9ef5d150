package web

import (
	"archive/zip"
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/savefile"
)

const mostTables = 200

// listRooms gives the games in play before the finished ones, and among each the latest first.
func (s *server) listRooms(c *call) error {
	rooms := s.Hall.All()
	slices.Reverse(rooms)
	most, _ := strconv.Atoi(c.r.URL.Query().Get("most"))
	type shown struct {
		roomView
		Family  string       `json:"family"`
		Diagram game.Diagram `json:"diagram"`
		Winning []game.Move  `json:"winning"`
	}
	views := []shown{}
	for _, over := range []bool{false, true} {
		for _, r := range rooms {
			if p := r.Position; r.Outcome().Over == over && len(views) < cmp.Or(most, len(rooms)) {
				views = append(views, shown{viewOf(r), p.Game().Family(), p.Diagram(), list(p.WinningCells())})
			}
		}
	}
	return c.reply(object{"rooms": views, "total": len(rooms), "helpOff": s.Hall.HelpOff(), "addresses": list(s.Addresses())})
}

func (s *server) openTables(c *call) error {
	var body struct {
		Game, Key string
		Count     int
	}
	if err := c.read(&body); err != nil {
		return err
	} else if body.Count < 1 || body.Count > mostTables {
		return errField.With("field", "count")
	}
	g, err := games.Parse(body.Game)
	if err != nil {
		return err
	}
	tables, err := s.Hall.OpenTables(g, body.Count, body.Key)
	if err != nil {
		return err
	}
	return c.reply(object{"opened": len(tables)})
}

func (s *server) order(c *call) error {
	var body struct {
		Order, Room string
		Player      game.Player
	}
	err := c.read(&body)
	seated := body.Player == game.First || body.Player == game.Second
	switch {
	case err != nil:
	case body.Order == "free" && seated:
		err = s.Hall.Free(body.Room, body.Player)
	case body.Order == "unname" && seated:
		err = s.Hall.Unname(body.Room, body.Player)
	case body.Order == "free-all":
		err = s.Hall.FreeAll()
	case body.Order == "close-tables":
		err = s.Hall.CloseTables()
	case body.Order == "remove":
		err = s.Hall.Remove(body.Room)
	case body.Order == "help-off", body.Order == "help-on":
		err = s.Hall.SetHelpOff(body.Order == "help-off")
	default:
		err = errField.With("field", "order")
	}
	if err != nil {
		return err
	}
	return c.reply(object{})
}

func (s *server) played() []classroom.Room {
	return slices.DeleteFunc(s.Hall.All(), func(r classroom.Room) bool { return len(r.Moves) == 0 && !r.Outcome().Over })
}

// results is for Excel in Portuguese, which wants semicolons, and a byte order mark to see UTF-8.
func (s *server) results(c *call) error {
	c.w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	_, _ = io.WriteString(c.w, "\ufeff")
	rows := [][]string{strings.Split(c.say.Text("results.columns"), ";")}
	for _, r := range s.played() {
		result, table, winner := c.say.Text("results.playing"), "", ""
		if outcome := r.Outcome(); outcome.Winner != game.Nobody {
			result, winner = c.say.Text("results.won", "player", outcome.Winner), r.Seats[outcome.Winner.Index()].Nickname
		} else if outcome.Over {
			result = c.say.Text("value.draw")
		}
		if r.Resigned != game.Nobody {
			result += " " + c.say.Text("results.resigned")
		}
		if r.Table > 0 {
			table = strconv.Itoa(r.Table)
		}
		rows = append(rows, []string{
			r.ID, table, r.Position.Game().Name(), r.Updated.Format(time.DateTime),
			spreadsheet.Text(r.Seats[0].Nickname), spreadsheet.Text(r.Seats[1].Nickname), result, spreadsheet.Text(winner), game.Join(r.Moves, " "),
		})
	}
	out := csv.NewWriter(c.w)
	out.Comma, out.UseCRLF = ';', true
	return out.WriteAll(rows)
}

func (s *server) archive(c *call) error {
	c.w.Header().Set("Content-Type", "application/zip")
	out := zip.NewWriter(c.w)
	for _, r := range s.played() {
		c.extendDeadline()
		name := fmt.Sprintf("%s-%s-%s.txt", r.Updated.Format(time.DateOnly), r.Position.Game().Family(), r.ID)
		file, err := out.CreateHeader(&zip.FileHeader{Name: name, Modified: r.Updated, Method: zip.Deflate})
		if err == nil {
			_, err = file.Write(savefile.Format(r.Record()))
		}
		if err != nil {
			return err
		}
	}
	return out.Close()
}
