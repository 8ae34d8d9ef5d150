package web_test

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/api"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/course/progress"
)

func TestTheTeachersOrders(t *testing.T) {
	c := serve(t)
	path, first, second := c.newRoom()
	order := func(name string, player int) {
		c.expect(200, "POST /ui/teacher/order", secret, fmt.Sprintf(`{"order": %q, "id": %q, "number": %d}`, name, path[len("/api/rooms/"):], player))
	}
	c.expect(200, "POST "+path+"/moves", first, `{"move": "b2", "ply": 0}`)
	if csv := c.expect(200, "GET /ui/teacher/results?lang=pt", secret, "").text; !strings.HasPrefix(csv, "\ufeffsala;") || !strings.Contains(csv, `;"'=1+1; ""Zé""";;por terminar;;b2;por terminar;`+"\r\n") {
		t.Errorf("got %q", csv)
	}
	archive := c.expect(200, "GET /ui/teacher/games", secret, "").text
	if games, err := zip.NewReader(strings.NewReader(archive), int64(len(archive))); err != nil || len(games.File) != 2 || !strings.Contains(games.File[0].Name, "-velha-1-1-Zé-") {
		t.Errorf("the zip is wrong: %v", err)
	}

	order("help-off", 0)
	for _, asked := range []string{step("game=velha", "hint"), step("game=velha", "analyse"), step("game=velha&moves=b2", "review"), `{"link": "#/puzzle?game=velha&moves=a1,a2", "action": {"kind": "resume"}}`} {
		c.expect(403, "POST /ui/play", "", asked)
		c.expect(200, "POST /ui/play", secret, asked)
	}
	order("free", 2)
	c.expect(401, "GET "+path+"/seat", second, "")
	c.expect(200, "GET "+path+"/seat", first, "")
	order("unname", 1)
	order("free-all", 0)
	if got := c.expect(200, "GET "+path, "", ""); got.get("moves") != "[b2]" || strings.Contains(got.text, "Zé") || strings.Contains(got.text, `"taken":true`) {
		t.Errorf("got %s", got.text)
	}
	order("remove", 0)
	c.expect(404, "GET "+path, "", "")
}

func post[Reply any](c client, name, token string, request any) (reply Reply) {
	c.Helper()
	body, _ := json.Marshal(request)
	_ = json.Unmarshal([]byte(c.expect(200, "POST /ui/"+name, token, string(body)).text), &reply)
	return reply
}

func (c client) enrol(list string) (id string, pupils []api.ClassPupil) {
	id = post[api.Named](c, "teacher/enrol", secret, api.ClassRequest{Name: "5.º A", List: list}).ID
	return id, post[api.Class](c, "teacher/class", secret, api.ClassRequest{ID: id}).Pupils
}

func TestNoRouteGivesAPupilATeachersPowerOrAnothersRecord(t *testing.T) {
	c := serve(t)
	class, pupils := c.enrol("Ana\nRui")
	ana, rui := pupils[0], pupils[1]
	post[api.Pupil](c, "sync", "", api.CardRequest{Card: rui.Card, Deeds: []progress.Deed{{Kind: progress.Learnt, Game: "velha", Lesson: "lines", Step: 1}}})
	event := c.expect(201, "POST /api/tournaments", secret, `{"game": "velha", "system": "round_robin", "players": ["Ana", "Rui"], "class": "`+class+`"}`).get("id")
	c.expect(201, "POST /api/tournaments/"+event+"/rounds", secret, "")
	room := post[api.Pulse](c, "pulse", "", api.PulseRequest{Card: ana.Card}).Room
	c.expect(200, "POST /api/rooms/"+room+"/join", "", `{"card": "`+rui.Card+`"}`)
	token := c.expect(200, "POST /api/rooms/"+room+"/join", "", `{"card": "`+ana.Card+`"}`).get("token")

	// The routes come from the source, so that a new one cannot be forgotten.
	source, _ := os.ReadFile("server.go")
	routes := regexp.MustCompile(`"((?:GET|POST|PUT) /\S+)":`).FindAllStringSubmatch(string(source), -1)
	open := regexp.MustCompile(`/healthz|/api/rooms|/ui/(pulse|sync|projection)`)
	body := fmt.Sprintf(`{"id": %q, "class": %q, "card": %q, "order": "erase-pupil", "result": "1"}`, rui.ID, class, ana.Card)
	for _, found := range routes {
		id := event
		if strings.Contains(found[1], "rooms") {
			id = room
		}
		route := strings.NewReplacer("{id}", id, "{round}", "1", "{table}", "1").Replace(found[1])
		for _, bearer := range []string{"", ana.Card, token} {
			got := c.send(route, bearer, body)
			if !open.MatchString(route) && got.status != 401 {
				t.Errorf("%s answers a pupil with %d", route, got.status)
			}
			for _, private := range []string{secret, rui.Card, rui.ID, "lines"} {
				if strings.Contains(got.text, private) {
					t.Errorf("%s tells a pupil %s", route, private)
				}
			}
		}
	}
	if len(routes) < 30 || !strings.Contains(post[api.Pupil](c, "sync", "", api.CardRequest{Card: rui.Card}).File, "lines") {
		t.Errorf("%d routes were tried, or there was no record to give away", len(routes))
	}
	c.expect(401, "POST /ui/sync", "", `{"card": "`+rui.ID+`"}`)
}

func TestDownloadsAreByClassAndDate(t *testing.T) {
	c := serve(t)
	const astronaut = "👩\u200d🚀"
	class, pupils := c.enrol("Íris " + astronaut)
	path, first, _ := c.newRoom()
	c.expect(200, "POST "+path+"/resign", first, "")
	post[any](c, "teacher/meeting", secret, api.MeetingRequest{After: 1, Class: class, Game: "velha", Tables: 1})
	path = "/api/rooms/" + post[api.Hall](c, "teacher/hall", secret, nil).Desks[0]
	c.expect(200, "POST "+path+"/resign", c.expect(200, "POST "+path+"/join", "", `{"card": "`+pupils[0].Card+`"}`).get("token"), "")
	day := func(days int) string { return time.Now().AddDate(0, 0, days).Format(time.DateOnly) }
	for query, games := range map[string]int{"": 2, "class=" + class: 1, "from=" + day(-1) + "&to=" + day(0): 2, "from=" + day(2): 0, "to=" + day(-2): 0} {
		csv := c.expect(200, "GET /ui/teacher/results?"+query, secret, "").text
		if strings.Count(csv, "\r\n") != 1+games || games > 0 && !strings.HasSuffix(csv, ";Íris "+astronaut+";;player 2 won;;;by resignation;5.º A\r\n") {
			t.Errorf("%s gives %q", query, csv)
		}
	}
	c.expect(400, "GET /ui/teacher/games?from=ontem", secret, "")
}

func TestHomeworkIsReplayedAndGoesToItsPupil(t *testing.T) {
	c := serve(t)
	class, pupils := c.enrol("Íris Lima\nRui")
	result := func(name string, work homework.Attempt) string {
		lesson, _ := course.Find("lines")
		sent := homework.Result{Homework: homework.Homework{Tasks: []homework.Task{{Lesson: &lesson}}}, Name: name}
		sent.Work = homework.Work{{"2", "2", "3", work}}
		return sent.Link()
	}
	request := api.HandInRequest{Class: class, Text: "feito! " + result("iris", "3") + "\n" + result("Ruizinho", "0")}
	got := post[api.HandedIn](c, "teacher/handIn", secret, request).Results
	if len(got) != 2 || got[0].Pupil != pupils[0].ID || got[1].Pupil != "" {
		t.Fatalf("got %+v", got)
	}
	request.Owners = map[string]string{got[1].Result.Link: pupils[1].ID}
	post[api.HandedIn](c, "teacher/handIn", secret, request)
	for i, want := range []string{"1 of 1 done", "0 of 1 done · "} {
		if record := post[api.PupilRecord](c, "teacher/record", secret, api.Named{ID: pupils[i].ID}); len(record.Homework) != 1 || !strings.HasPrefix(record.Homework[0].Detail, want) {
			t.Errorf("%s has %+v", record.Name, record.Homework)
		}
	}
	c.expect(422, "POST /ui/teacher/scan", secret, `{"file": "AAAA"}`)
}

func TestTheTeacherChoosesAnotherAddress(t *testing.T) {
	c := serve(t)
	for chosen, want := range map[string]string{addresses[1]: addresses[1], "http://gone": addresses[0]} {
		post[any](c, "teacher/order", secret, api.Order{Order: "address", Text: chosen})
		if got := post[api.Start](c, "start", "", nil).Addresses; len(got) != 2 || got[0] != want {
			t.Errorf("with %s chosen, got %v", chosen, got)
		}
	}
}
