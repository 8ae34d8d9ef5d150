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

	"tabuleiro/internal/api"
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
	views := []api.Overseen{}
	for _, over := range []bool{false, true} {
		for _, r := range rooms {
			if p := r.Position; r.Outcome().Over == over && len(views) < cmp.Or(most, len(rooms)) {
				views = append(views, api.Overseen{Room: viewOf(r), Family: p.Game().Family(), Diagram: p.Diagram(), Winning: api.List(p.WinningCells())})
			}
		}
	}
	return c.reply(api.Hall{Rooms: views, Total: len(rooms), HelpOn: !s.Hall.HelpOff(), Addresses: api.List(s.Addresses())})
}

func (s *server) openTables(c *call) error {
	var body api.TablesRequest
	if err := c.read(&body); err != nil {
		return err
	} else if body.Count < 1 || body.Count > mostTables {
		return api.ErrField.With("field", "count")
	}
	g, err := games.Parse(body.Game)
	if err != nil {
		return err
	}
	if _, err := s.Hall.OpenTables(g, body.Count, body.Key); err != nil {
		return err
	}
	return c.reply(struct{}{})
}

func (s *server) order(c *call) error {
	var body api.Order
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
		err = api.ErrField.With("field", "order")
	}
	if err != nil {
		return err
	}
	return c.reply(struct{}{})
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
