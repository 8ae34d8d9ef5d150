package web_test

import (
	"fmt"
	"strings"
	"testing"

	"tabuleiro/internal/api/club"
	"tabuleiro/internal/base/xlsx"
)

func TestEveryStatusOfANewTournament(t *testing.T) {
	c := serve(t)
	for _, fields := range []string{
		`"system": "cup", "players": ["A", "B"]`,
		`"system": "swiss", "players": ["A", "B"]`,
		`"system": "round_robin", "players": ["A"]`,
		`"system": "round_robin", "players": ["A", " "]`,
		`"system": "round_robin", "players": ["A", "B\nC"]`,
	} {
		c.expect(422, "POST /api/tournaments", secret, `{"game": "velha", `+fields+`}`)
	}
	c.expect(400, "POST /api/tournaments", secret, "")
	c.expect(404, "GET /api/tournaments/none", secret, "")
}

func TestEveryStatusOfATournament(t *testing.T) {
	c := serve(t)
	const swiss = `{"game": "rastros:7", "system": "swiss", "rounds": 2, "players": ["A", "B", "C"]}`
	path := "/api/tournaments/" + c.expect(201, "POST /api/tournaments", secret, swiss).get("id")
	decide := func(status int, round, table any, result string) answer {
		t.Helper()
		route := fmt.Sprintf("PUT %s/rounds/%v/tables/%v", path, round, table)
		return c.expect(status, route, secret, `{"result": "`+result+`"}`)
	}
	for _, pairings := range []string{"[[1]]", "[[1, 1]]", "[[1, 4]]", "[[1, 2], [2, 3]]"} {
		c.expect(422, "POST "+path+"/rounds", secret, `{"pairings": `+pairings+`}`)
	}
	statuses := c.race("POST "+path+"/rounds", secret, func(int) string { return `{"pairings": [[3, 1]]}` })
	if statuses[201] != 1 || statuses[409] != 8 {
		t.Errorf("for one round: %v", statuses)
	}
	decide(404, 1, 2, "1")
	decide(404, 2, 1, "1")
	decide(404, "first", 1, "1")
	decide(422, 1, 1, "draw")
	decide(200, 1, 1, "2")
	decide(200, 1, 1, "1")
	const secondRound = `{"bye":1,"tables":[{"table":1,"player1":2,"player2":3,`
	if got := c.expect(201, "POST "+path+"/rounds", secret, "").text; !strings.Contains(got, secondRound) {
		t.Errorf("got %s", got)
	}
	const standings = `"standings":[` +
		`{"place":1,"number":2,"points":2,"buchholz":3,"cumulative":3,"median_buchholz":0},` +
		`{"place":2,"number":3,"points":1,"buchholz":3,`
	got := decide(200, 2, 1, "1").text
	if !strings.Contains(got, standings) || got != c.expect(200, "GET "+path, secret, "").text {
		t.Errorf("got %s", got)
	}
	c.expect(409, "POST "+path+"/rounds", secret, "")
}

func TestWatchingATournamentGivesNoSeat(t *testing.T) {
	c := serve(t)
	request := club.TournamentRequest{Game: "velha", System: "round_robin", Players: []string{"Ana", "Rui"}}
	id := c.ask("createTournament", secret, request).get("id")
	room := decoded[club.Tournament](c.ask("pairRound", secret, club.PairRequest{ID: id})).Rounds[0].Tables[0].Room
	whatIsShown := map[string]string{"id": id, "tournament": id, "name": "Ana", "pass": id}
	for _, call := range []string{"projection", "pulse"} {
		if got := c.ask(call, "", whatIsShown).text; strings.Contains(got, room) {
			t.Errorf("%s gives the room away: %s", call, got)
		}
	}
	pass := c.ask("joinAndView", "", club.JoinRequest{ID: room}).get("pass")
	if got := c.ask("pulse", "", club.PulseRequest{Pass: pass}); got.get("room") != room || got.get("side") != "1" {
		t.Errorf("whoever sat down is told %s", got.text)
	}
}

func TestADaysWorkbookHasEveryPlaceAndResult(t *testing.T) {
	c := serve(t)
	request := club.GroupsRequest{Size: 12, TournamentRequest: club.TournamentRequest{
		Name: "Taça", Game: "velha", System: "swiss", Rounds: 4,
		Players: []string{"Ana", "=Rui"}, Schools: []string{"Sé", "007"}, Categories: []string{"9", "9"},
	}}
	day := club.ByID{ID: c.ask("createGroups", secret, request).get("id")}
	id := decoded[club.Series](c.ask("series", secret, day)).Tournaments[0].ID
	c.ask("pairRound", secret, club.PairRequest{ID: id, Pairings: [][]int{{1, 2}}})
	c.ask("setResult", secret, club.ResultRequest{ID: id, Round: 1, Table: 1, Result: "2"})
	sheets, err := xlsx.Read([]byte(c.ask("downloadTournament", secret, day).text), 10)
	if err != nil || len(sheets) != 2 {
		t.Fatal(sheets, err)
	}
	const title = "Taça · Group 1 · 9"
	for i, want := range []string{
		"[[" + title + " 1 =Rui 007 1 0 1 0] [" + title + " 2 Ana Sé 0 1 0 0]]",
		"[[" + title + " 1 1 Ana Sé =Rui 007 0 1]]",
	} {
		if got := fmt.Sprint(sheets[i].Rows[1:]); got != want {
			t.Errorf("%s has %s", sheets[i].Name, got)
		}
	}
	if got := c.ask("downloadResults", secret, club.GamesRequest{}).text; !strings.HasSuffix(got, title+";1\r\n") {
		t.Errorf("the results are %s", got)
	}
}
