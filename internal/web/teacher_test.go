package web_test

import (
	"archive/zip"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"tabuleiro/internal/api"
	"tabuleiro/internal/api/club"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/game"
)

func TestTheTeacherFreesSeatsAndRemovesNamesAndRooms(t *testing.T) {
	c := serve(t)
	r := c.newRoom()
	c.expect(200, "POST "+r.path+"/moves", r.first, `{"move": "b2", "ply": 0}`)
	c.expect(400, "POST /ui/freeSeat", secret, `{"id": "`+r.id+`", "player": 3}`)
	c.ask("freeSeat", secret, club.SeatRequest{ID: r.id, Player: game.Second})
	c.expect(401, "GET "+r.path+"/seat", r.second, "")
	c.expect(200, "GET "+r.path+"/seat", r.first, "")
	c.ask("removeNickname", secret, club.SeatRequest{ID: r.id, Player: game.First})
	c.ask("freeAllSeats", secret, nil)
	got := c.expect(200, "GET "+r.path, "", "")
	if got.get("moves") != "[b2]" || strings.Contains(got.text, "Zé") || strings.Contains(got.text, `"taken":true`) {
		t.Errorf("got %s", got.text)
	}
	c.expect(409, "POST /ui/removeRoom", secret, `{"id": "`+r.id+`"}`)
	c.ask("removeRoom", secret, classroom.Target{ID: r.id, Sure: true})
	c.expect(404, "GET "+r.path, "", "")
}

func TestHelpGoesOffForAllButTheTeacher(t *testing.T) {
	c := serve(t)
	c.ask("setHelp", secret, classroom.HelpRequest{On: false})
	for _, asked := range []string{
		step("game=velha", "hint"),
		step("game=velha", "analyse"),
		step("game=velha&moves=b2", "review"),
		`{"link": "#/puzzle?game=velha&moves=a1,a2", "action": {"kind": "resume"}}`,
	} {
		c.expect(403, "POST /ui/play", "", asked)
		c.expect(200, "POST /ui/play", secret, asked)
	}
	c.ask("setHelp", secret, classroom.HelpRequest{On: true})
	c.ask("guide", "", api.GuideRequest{Lesson: "double"})
}

func TestANicknameStaysTextInTheDownloads(t *testing.T) {
	c := serve(t)
	r := c.newRoom()
	c.expect(200, "POST "+r.path+"/moves", r.first, `{"move": "b2", "ply": 0}`)
	const row = `;"'=1+1; ""Zé""";;por terminar;;b2;por terminar;;;` + "\r\n"
	csv := c.ask("downloadResults?lang=pt", secret, nil).text
	if !strings.HasPrefix(csv, text.Mark+"sala;") || !strings.Contains(csv, row) {
		t.Errorf("got %q", csv)
	}
	zipped := c.ask("downloadGames", secret, nil).text
	archive, err := zip.NewReader(strings.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		t.Fatal(err)
	}
	if len(archive.File) != 2 || !strings.Contains(archive.File[0].Name, "-velha-1-1-Zé-") {
		t.Errorf("the zip has %d files, and the first is %s", len(archive.File), archive.File[0].Name)
	}
}

func TestDownloadsAreByClassAndDate(t *testing.T) {
	c := serve(t)
	const iris = "Íris 👩\u200d🚀"
	class, pupils := c.newClass(iris)
	guests := c.newRoom()
	c.expect(200, "POST "+guests.path+"/resign", guests.first, "")
	c.ask("startMeeting", secret, classroom.Agenda{After: 1, Class: class, Game: "velha", Tables: 1})
	desk := "/api/rooms/" + decoded[club.Hall](c.ask("hall", secret, nil)).Desks[0]
	token := c.expect(200, "POST "+desk+"/join", "", `{"card": "`+pupils[0].Card+`"}`).get("token")
	c.expect(200, "POST "+desk+"/join", "", "")
	c.expect(200, "POST "+desk+"/resign", token, "")

	const lastRow = ";" + iris + ";;player 2 won;;;by resignation;5.º A;;\r\n"
	day := func(days int) string { return time.Now().AddDate(0, 0, days).Format(time.DateOnly) }
	lately := classroom.Period{From: progress.Day(day(-1)), To: progress.Day(day(0))}
	for request, games := range map[club.GamesRequest]int{{}: 2, {Class: class}: 1, {Period: lately}: 2} {
		csv := c.ask("downloadResults", secret, request).text
		if strings.Count(csv, "\r\n") != 1+games || !strings.HasSuffix(csv, lastRow) {
			t.Errorf("%+v gives %q", request, csv)
		}
		if rows := c.workbook("downloadWorkbook", request); len(rows) != 1+games || rows[games][4] != iris {
			t.Errorf("%+v gives %q", request, rows)
		}
	}
	for dates, want := range map[[2]string]string{
		{day(2), ""}:      "club.no_games",
		{"", day(-2)}:     "club.no_games",
		{day(1), day(-1)}: "club.bad_dates",
	} {
		body := fmt.Sprintf(`{"from": %q, "to": %q}`, dates[0], dates[1])
		if got := c.expect(422, "POST /ui/downloadResults", secret, body); got.get("code") != want {
			t.Errorf("%v gives %s", dates, got.text)
		}
	}
	report := c.workbook("downloadReport", club.GamesRequest{Class: class})
	if got := strings.Join(report[1], " "); got != iris+" 1 0 0 0 0 0 0 0 1" {
		t.Errorf("the report has %q", got)
	}
	c.expect(400, "POST /ui/downloadGames", secret, `{"from": "ontem"}`)
}

// workbook returns the rows of one that is downloaded.
func (c client) workbook(call string, request club.GamesRequest) [][]string {
	c.Helper()
	book, err := excelize.OpenReader(strings.NewReader(c.ask(call, secret, request).text))
	if err != nil {
		c.Fatal(err)
	}
	rows, err := book.GetRows(book.GetSheetName(0))
	if err != nil {
		c.Fatal(err)
	}
	return rows
}

func TestTheTeacherChoosesAnotherAddress(t *testing.T) {
	c := serve(t)
	for chosen, want := range map[string]string{addresses[1]: addresses[1], "http://gone": addresses[0]} {
		c.ask("chooseAddress", secret, classroom.AddressRequest{Address: chosen})
		if got := decoded[api.Start](c.ask("start", "", nil)).Addresses; len(got) != 2 || got[0] != want {
			t.Errorf("with %s chosen, got %v", chosen, got)
		}
	}
}
