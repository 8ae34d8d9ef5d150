package web_test

import (
	"archive/zip"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/api"
	"tabuleiro/internal/api/club"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/homework"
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
	c.ask("removeRoom", secret, club.ByID{ID: r.id})
	c.expect(404, "GET "+r.path, "", "")
}

func TestHelpGoesOffForAllButTheTeacher(t *testing.T) {
	c := serve(t)
	c.ask("setHelp", secret, club.HelpRequest{On: false})
	for _, asked := range []string{
		step("game=velha", "hint"),
		step("game=velha", "analyse"),
		step("game=velha&moves=b2", "review"),
		`{"link": "#/puzzle?game=velha&moves=a1,a2", "action": {"kind": "resume"}}`,
	} {
		c.expect(403, "POST /ui/play", "", asked)
		c.expect(200, "POST /ui/play", secret, asked)
	}
	c.ask("setHelp", secret, club.HelpRequest{On: true})
	c.ask("guide", "", api.GuideRequest{Lesson: "double"})
}

func TestANicknameStaysTextInTheDownloads(t *testing.T) {
	c := serve(t)
	r := c.newRoom()
	c.expect(200, "POST "+r.path+"/moves", r.first, `{"move": "b2", "ply": 0}`)
	const row = `;"'=1+1; ""Zé""";;por terminar;;b2;por terminar;` + "\r\n"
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
	c.ask("startMeeting", secret, club.MeetingRequest{After: 1, Class: class, Game: "velha", Tables: 1})
	desk := "/api/rooms/" + decoded[club.Hall](c.ask("hall", secret, nil)).Desks[0]
	token := c.expect(200, "POST "+desk+"/join", "", `{"card": "`+pupils[0].Card+`"}`).get("token")
	c.expect(200, "POST "+desk+"/resign", token, "")

	const lastRow = ";" + iris + ";;player 2 won;;;by resignation;5.º A\r\n"
	day := func(days int) string { return time.Now().AddDate(0, 0, days).Format(time.DateOnly) }
	for request, games := range map[club.GamesRequest]int{
		{}:                          2,
		{Class: class}:              1,
		{From: day(-1), To: day(0)}: 2,
		{From: day(2)}:              0,
		{To: day(-2)}:               0,
	} {
		csv := c.ask("downloadResults", secret, request).text
		if strings.Count(csv, "\r\n") != 1+games || games > 0 && !strings.HasSuffix(csv, lastRow) {
			t.Errorf("%+v gives %q", request, csv)
		}
	}
	c.expect(400, "POST /ui/downloadGames", secret, `{"from": "ontem"}`)
}

func TestHomeworkIsReplayedAndGoesToItsPupil(t *testing.T) {
	c := serve(t)
	class, pupils := c.newClass("Íris Lima\nRui")
	result := func(name string, work homework.Attempt) string {
		lesson, _ := course.Find("lines")
		sent := homework.Result{Homework: homework.Homework{Tasks: []homework.Task{{Lesson: &lesson}}}, Name: name}
		sent.Work = homework.Work{{"2", "2", "3", work}}
		return sent.Link()
	}
	request := club.HandInRequest{Class: class, Text: "feito! " + result("iris", "3") + "\n" + result("Ruizinho", "0")}
	got := decoded[club.HandedIn](c.ask("handIn", secret, request)).Results
	if len(got) != 2 || got[0].Pupil != pupils[0].ID || got[1].Pupil != "" {
		t.Fatalf("got %+v", got)
	}
	request.Owners = map[string]string{got[1].Result.Link: pupils[1].ID}
	c.ask("handIn", secret, request)
	for i, want := range []string{"1 of 1 done", "0 of 1 done · "} {
		record := decoded[club.PupilRecord](c.ask("pupilRecord", secret, club.ByID{ID: pupils[i].ID}))
		if len(record.Homework) != 1 || !strings.HasPrefix(record.Homework[0].Detail, want) {
			t.Errorf("%s has %+v", record.Name, record.Homework)
		}
	}
	c.expect(422, "POST /ui/scanPhoto", secret, `{"file": "AAAA"}`)
}

func TestTheTeacherChoosesAnotherAddress(t *testing.T) {
	c := serve(t)
	for chosen, want := range map[string]string{addresses[1]: addresses[1], "http://gone": addresses[0]} {
		c.ask("chooseAddress", secret, club.AddressRequest{Address: chosen})
		if got := decoded[api.Start](c.ask("start", "", nil)).Addresses; len(got) != 2 || got[0] != want {
			t.Errorf("with %s chosen, got %v", chosen, got)
		}
	}
}
