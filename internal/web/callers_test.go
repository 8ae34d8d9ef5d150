package web_test

import (
	"encoding/json"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/api"
	"tabuleiro/internal/api/club"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/sqlite"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/web"
)

// Who may make each call, said apart from the table. A call that is in no list must be the teacher's alone.
var (
	forAnyone   = strings.Fields("health pulse start play open qr progress import assign homework shelf")
	whileHelpOn = strings.Fields("worksheet guide check")
	forVisitors = strings.Fields(`createRoom getRoom watchRoom join viewRoom watchView joinAndView projection
		desk makeWay`)
	forPlayers = strings.Fields("seat move resign rematch moveAndView resignAndView leave")
	forPupils  = strings.Fields("sync")
)

// refusalFor is the code with which a call must refuse a kind of caller while help is off, or "".
func refusalFor(call, kind string) string {
	admitted, refusal := "teacher", "server.not_teacher"
	switch {
	case slices.Contains(forAnyone, call), slices.Contains(forVisitors, call):
		return ""
	case slices.Contains(whileHelpOn, call):
		refusal = "server.help_off"
	case slices.Contains(forPlayers, call):
		admitted, refusal = "player", "room.bad_token"
	case slices.Contains(forPupils, call):
		admitted, refusal = "pupil", "club.bad_card"
	}
	if kind == admitted {
		return ""
	}
	return refusal
}

var refusals = []string{"server.not_teacher", "server.help_off", "room.bad_token", "club.bad_card"}

// routesTo lists every route of a call, with an ID in its path.
func routesTo(call api.Call, id string) []string {
	routes := []string{"POST /ui/" + call.Name}
	if call.Delivery == api.Live {
		routes = []string{"GET /ui/" + call.Name + "/" + id}
	}
	if call.Route != "" {
		routes = append(routes, strings.NewReplacer("{id}", id, "{round}", "1", "{table}", "1").Replace(call.Route))
	}
	return routes
}

// school has a tournament's game between Ana and Rui, and a lesson in Rui's record. Help is off.
type school struct {
	client
	class, tournament, room, anasToken string
	ana, rui                           club.ClassPupil
}

func openSchool(t *testing.T) school {
	s := school{client: serve(t)}
	var pupils []club.ClassPupil
	s.class, pupils = s.newClass("Ana\nRui")
	s.ana, s.rui = pupils[0], pupils[1]
	learnt := progress.Deed{Kind: progress.Learnt, Game: "velha", Lesson: "lines", Step: 1}
	s.ask("sync", "", club.SyncRequest{Card: s.rui.Card, Deeds: []progress.Deed{learnt}})
	players := []string{"Ana", "Rui"}
	event := club.TournamentRequest{Game: "velha", System: "round_robin", Players: players, Class: s.class}
	s.tournament = s.ask("createTournament", secret, event).get("id")
	s.ask("pairRound", secret, club.PairRequest{ID: s.tournament})
	s.room = s.ask("pulse", "", club.PulseRequest{Card: s.ana.Card}).get("room")
	join := func(card string) answer {
		return s.ask("join", "", club.JoinRequest{ID: s.room, Applicant: club.Applicant{Card: card}})
	}
	join(s.rui.Card)
	s.anasToken = join(s.ana.Card).get("token")
	s.ask("setHelp", secret, classroom.HelpRequest{On: false})
	return s
}

func TestEveryCallAsEveryKindOfCaller(t *testing.T) {
	s := openSchool(t)
	callers := []struct{ kind, token, card string }{
		{"stranger", "", ""},
		{"guesser", "guess", s.rui.ID},
		{"player elsewhere", s.newRoom().first, ""},
		{"pupil", s.ana.Card, s.ana.Card},
		{"player", s.anasToken, ""},
	}
	for _, caller := range callers {
		s.tryEveryCall(caller.kind, caller.token, caller.card)
	}
	if file := s.ask("sync", "", club.SyncRequest{Card: s.rui.Card}).get("file"); !strings.Contains(file, "lines") {
		t.Errorf("Rui's record did not last, so there was none to give away: %s", file)
	}
	// The teacher goes last, since the teacher's calls change everything.
	s.tryEveryCall("teacher", secret, "")
}

// tryEveryCall makes each call at each of its routes, about a room, a tournament, a class and a pupil.
func (s school) tryEveryCall(kind, token, card string) {
	for _, call := range (club.Service{}).Calls() {
		ids := []string{s.room, s.tournament, s.class, s.rui.ID}
		if slices.Contains(forPlayers, call.Name) {
			ids = ids[:1] // any other names no room
		}
		for _, id := range ids {
			body, _ := json.Marshal(map[string]string{"id": id, "class": s.class, "card": card, "result": "1"})
			for _, route := range routesTo(call, id) {
				s.judge(call.Name, kind, route, s.send(route, token, string(body)))
			}
		}
	}
}

func (s school) judge(call, kind, route string, got answer) {
	code, want := got.get("code"), refusalFor(call, kind)
	// Anybody may make these calls, but a card that comes with one must be good.
	badCardOffered := kind == "guesser" && code == "club.bad_card"
	switch {
	case got.status == 500 || code == "server.not_found" || code == "server.wrong_method":
		s.Errorf("%s fails the %s: %s", route, kind, got.text)
	case want != "" && (code != want || got.status != 401 && got.status != 403):
		s.Errorf("%s must refuse the %s with %s, but got %d %.200s", route, kind, want, got.status, got.text)
	case want == "" && slices.Contains(refusals, code) && !badCardOffered:
		s.Errorf("%s refuses the %s: %s", route, kind, got.text)
	}
	private := []string{secret, s.rui.Card, s.rui.ID, s.anasToken}
	if !slices.Contains(forAnyone, call) { // those name every lesson
		private = append(private, `\"lines\"`)
	}
	for _, text := range private {
		hers := kind == "pupil" && text == s.anasToken
		if kind != "teacher" && !hers && strings.Contains(got.text, text) {
			s.Errorf("%s tells the %s %s", route, kind, text)
		}
	}
}

func TestAServerWithNoRoomsSaysWhyAndStillPlays(t *testing.T) {
	c := serveWith(t, web.Config{Club: club.Service{NoHall: sqlite.ErrInUse, TeacherSecret: secret}})
	for _, call := range (club.Service{}).Calls() {
		needsRooms := !slices.Contains(forAnyone, call.Name) && !slices.Contains(whileHelpOn, call.Name)
		for _, route := range routesTo(call, "BCDFG") {
			got := c.send(route, secret, `{"card": "BCDFGBCDFGBC"}`)
			if got.status == 500 || needsRooms != (got.get("code") == "server.no_rooms") {
				t.Errorf("%s: got %d %.200s", route, got.status, got.text)
			}
		}
	}
}

func TestTheTableHasTheRoutesOfTheManualAndNoOthers(t *testing.T) {
	manual, err := os.ReadFile("../../docs/formats.md")
	if err != nil {
		t.Fatal(err)
	}
	var documented, served []string
	route := regexp.MustCompile("`((?:GET|POST|PUT) /(?:api/|healthz)[^`]*)`")
	for _, found := range route.FindAllSubmatch(manual, -1) {
		documented = append(documented, string(found[1]))
	}
	asInTheManual := strings.NewReplacer("{id}", "ID", "{round}", "R", "{table}", "T")
	for _, call := range (club.Service{}).Calls() {
		if call.Route != "" {
			served = append(served, asInTheManual.Replace(call.Route))
		}
	}
	slices.Sort(documented)
	slices.Sort(served)
	documented = slices.Compact(documented)
	if !slices.Equal(documented, served) {
		t.Errorf("the manual has %q, and the table has %q", documented, served)
	}
}
