package web_test

import (
	"fmt"
	"strings"
	"testing"

	"tabuleiro/internal/api/club"
	"tabuleiro/internal/base/xlsx"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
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

// twoGroups starts a day whose groups have one game each. A final counts as group 3.
func twoGroups(c client) (day club.ByID, decide func(group int, result tournament.Result)) {
	request := club.GroupsRequest{Size: 2, TournamentRequest: club.TournamentRequest{
		Game: "velha", System: "round_robin", Players: []string{"Ana", "Rui", "Eva", "Gil"},
	}}
	day.ID = c.ask("createGroups", secret, request).get("id")
	return day, func(group int, result tournament.Result) {
		id := decoded[club.Series](c.ask("series", secret, day)).Tournaments[group-1].ID
		c.ask("pairRound", secret, club.PairRequest{ID: id, Number: 1, Pairings: [][]int{{1, 2}}})
		c.ask("setResult", secret, club.ResultRequest{ID: id, Round: 1, Table: 1, Result: result})
	}
}

func TestOneProjectorFollowsADayIntoItsFinal(t *testing.T) {
	c := serve(t)
	day, decide := twoGroups(c)
	shows := func(listedAsUnfinished bool, want ...string) {
		t.Helper()
		for turn, part := range want {
			got := decoded[club.Projection](c.ask("projection", "", club.ProjectionRequest{ID: day.ID, Turn: turn}))
			if got.Tournament.Part != part {
				t.Fatalf("turn %d shows %s, and not %s", turn, got.Tournament.Part, part)
			}
		}
		list := c.ask("tournaments", secret, struct{}{}).text
		if strings.Contains(list, "not finished") != listedAsUnfinished {
			t.Errorf("the list is %s", list)
		}
	}
	shows(true, "Group 1", "Group 2", "Group 1")
	decide(1, "1")
	shows(true, "Group 2", "Group 2")
	decide(2, "1")
	shows(false, "Group 1", "Group 2")
	c.ask("createFinal", secret, classroom.FinalRequest{ID: day.ID, Best: 1})
	shows(true, "Final", "Final")
	decide(3, "1")
	shows(false, "Final", "Final")
	c.expect(400, "POST /ui/projection", "", `{"id": "`+day.ID+`", "turn": -1}`)
}

func TestTheTeacherIsToldWhenACorrectionChangesWhoQualified(t *testing.T) {
	c := serve(t)
	day, decide := twoGroups(c)
	decide(1, "1")
	decide(2, "1")
	c.ask("createFinal", secret, classroom.FinalRequest{ID: day.ID, Best: 1})
	for result, want := range map[tournament.Result]int{"1": 0, "2": 1, "draw": 1} {
		decide(2, result)
		got := decoded[club.Series](c.ask("series", secret, day)).Warnings
		if len(got) != want || want > 0 && !strings.Contains(got[0], "group 2") {
			t.Errorf("with the result %s: %q", result, got)
		}
	}
}

func TestAWorkbookShowsThePlayOffThatSettledAPlace(t *testing.T) {
	c := serve(t)
	day, decide := twoGroups(c)
	decide(1, "draw")
	id := decoded[club.Series](c.ask("series", secret, day)).Tournaments[0].ID
	for i, result := range []tournament.Result{"draw", "1"} {
		c.ask("playOff", secret, classroom.PlayOffRequest{ID: id, Number: i + 2, Place: 1})
		c.ask("setResult", secret, club.ResultRequest{ID: id, Round: i + 2, Table: 1, Result: result})
	}
	sheets, err := xlsx.Read([]byte(c.ask("downloadTournament", secret, club.ByID{ID: id}).text), 10)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"[play-off play-off]", "[0.5 1]", "[0.5 0]"} {
		if row := sheets[0].Rows[i]; fmt.Sprint(row[8:]) != want {
			t.Errorf("row %d is %q", i+1, row)
		}
	}
}
