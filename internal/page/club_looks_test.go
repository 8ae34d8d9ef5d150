package page_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"tabuleiro/internal/api/club"
	"tabuleiro/internal/game/gametest"
)

type fields map[string]any

// askAs makes a call with no browser, which is far quicker for what a test only sets up.
func askAs[Reply any](s *school, token, call string, request fields) (reply Reply) {
	s.t.Helper()
	body, _ := json.Marshal(request)
	asking, _ := http.NewRequest(http.MethodPost, "http://"+s.address+"/ui/"+call, bytes.NewReader(body))
	asking.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(asking)
	if err != nil {
		s.t.Fatal(err)
	}
	defer response.Body.Close()
	body, _ = io.ReadAll(response.Body)
	if response.StatusCode != http.StatusOK || json.Unmarshal(body, &reply) != nil {
		s.t.Fatalf("%s: %s", call, body)
	}
	return reply
}

// order makes a call as the teacher, and returns the ID in its reply, if there is one.
func (s *school) order(call string, request fields) string {
	s.t.Helper()
	return askAs[club.ByID](s, secret, call, request).ID
}

// playAt seats two visitors in a room, and makes their moves.
func (s *school) playAt(room, moves string, first, second fields) {
	var tokens []string
	for _, visitor := range []fields{first, second} {
		visitor["id"] = room
		tokens = append(tokens, askAs[club.Seated](s, "", "join", visitor).Token)
	}
	for ply, move := range strings.Fields(moves) {
		askAs[club.Room](s, tokens[ply%2], "move", fields{"id": room, "move": move, "ply": ply})
	}
}

// playGroups starts a day of one round, in which whoever starts wins at the first so many groups.
func (s *school) playGroups(players []string, size, decided int) (day string, groups []club.Tournament) {
	day = s.order("createGroups", fields{
		"name": "Campeonato do Agrupamento", "game": "velha", "system": "swiss", "rounds": 1,
		"players": players, "size": size,
	})
	for i, group := range askAs[club.Series](s, secret, "series", fields{"id": day}).Tournaments {
		group = askAs[club.Tournament](s, secret, "pairRound", fields{"id": group.ID})
		for table := 1; i < decided && table <= len(group.Rounds[0].Tables); table++ {
			s.order("setResult", fields{"id": group.ID, "round": 1, "table": table, "result": "1"})
		}
		groups = append(groups, group)
	}
	return day, groups
}

// spills lists the words that are wider than their box. A wide table and a large board scroll by design.
const spills = `[...document.querySelectorAll("main *")]
	.filter((e) => e.checkVisibility() && e.clientWidth > 1 && e.scrollWidth > e.clientWidth + 1)
	.filter((e) => !e.matches(".tabular, .name-table td, input, textarea, .scroller, .board, .board *"))
	.map((e) => e.tagName + "." + e.className + " " + e.textContent.slice(0, 40)).join("\n")`

// checkOnAPhone looks at the screen that is open in each language, with its folds undone, and ends in English.
func (d *device) checkOnAPhone(screen string) {
	d.Helper()
	for _, language := range []string{"pt", "pt-PT", "en"} {
		d.speak(language)
		d.until(fmt.Sprintf("document.documentElement.lang === %q && %s", language, drawn))
		d.eval(`document.querySelectorAll(".club details, .seating details").forEach((fold) => { fold.open = true })`)
		name := "club-" + screen + "-" + language
		d.checkFits(name, 360)
		if spilt := d.eval(spills); spilt != "" {
			d.Errorf("%s cuts off:\n%s", name, spilt)
		}
	}
}

func TestEveryScreenOfTheClubFitsAPhone(t *testing.T) {
	gametest.Long(t)
	t.Parallel()
	s := newSchool(t)
	d := newDevice(t, s)
	d.resize(360, 640)
	look := func(name, hash, ready string) {
		t.Helper()
		d.eval(fmt.Sprintf("location.hash = %q", hash))
		d.sees(ready)
		d.checkOnAPhone(name)
	}
	d.open("#/teacher?secret=" + secret)
	look("first-visit", "#/teacher", "The name of the class")

	names := twentyFour[18:]
	var newcomers []fields
	for _, name := range names {
		newcomers = append(newcomers, fields{"name": name})
	}
	class := s.order("saveClass", fields{"name": "5.º A de Matemática", "pupils": newcomers})
	look("classes", "#/classes", "5.º A")
	look("start", "#/teacher", "Start the meeting")

	pupils := askAs[club.Class](s, secret, "class", fields{"id": class}).Pupils
	alice := pupils[3]
	var here []string
	for _, pupil := range pupils {
		here = append(here, pupil.ID)
	}
	day, groups := s.playGroups(twentyFour[15:], 5, 1)
	s.order("startMeeting", fields{"after": 1, "class": class, "here": here, "game": "velha", "tables": 6})
	hall := askAs[club.Hall](s, secret, "hall", nil)
	played, desk := hall.Tables[0].Room.ID, hall.Desks[5]
	s.playAt(played, "a1 a2 b1 b2 c1", fields{"card": alice.Card}, fields{"nickname": "Alice Vasconcelos"})
	tables := groups[1].Rounds[0].Tables
	s.playAt(tables[0].Room, "b2", fields{}, fields{})

	look("class", "#/class?id="+class, "Who needs help")
	look("pupil", "#/pupil?id="+alice.ID, "Week by week")
	look("erase", "#/erase?pupil="+alice.ID, "Erase for good")
	look("term", "#/term?class="+class, "What improved")
	look("wooden", "#/game", "Note a game")
	if chosen := d.eval(`document.querySelector(".choice :checked").value`); chosen != "velha" {
		t.Error("a change of language chose", chosen)
	}
	look("correct", "#/game?id="+played, "Correct")
	look("files", "#/files", "Results and games")
	look("desks", "#/tables?count=2", "Table 2")
	look("cards", "#/cards?class="+class+"&pupil="+alice.ID, "Albuquerque")
	look("groups", "#/groups?id="+day, "Make the final")
	look("finished", "#/tournament?id="+groups[0].ID, "Print the diplomas")
	look("tournament", "#/tournament?id="+groups[1].ID, "to come")
	for _, what := range []string{"pairings", "diplomas", "standings"} {
		look(what, "#/printout?what="+what+"&id="+groups[0].ID, strings.ToUpper(what[:1])+what[1:])
	}
	look("poster", "#/projector", "Come and play")
	look("scoreboard", "#/projector?bye=1&id="+groups[1].ID, "You have the bye")

	d.open("#/tournaments")
	d.press("New tournament")
	d.write("Players who are not", "Nome\tIdade\tEscola\n"+alice.Name+"\t9\tEscola Básica de Santa Maria\nRui\t9\tSé")
	d.sees("Both in the class and in the list")
	d.write("Groups", "lot")
	d.checkOnAPhone("tournaments")
	d.open("#/prepare")
	d.clickOn(`document.querySelector("input[value=moving]")`)
	d.press("Set it for the class")
	look("homework", "#/prepare", "Not begun")

	s.order("send", fields{"link": "#/lesson?id=moving"})
	place := fields{"device": "tablet", "misses": 2, "showing": fields{"screen": "lesson", "lesson": "moving"}}
	askAs[club.Pulse](s, "", "pulse", fields{"card": alice.Card, "place": place})
	look("today", "#/teacher", "Needs help")
	s.order("send", fields{"link": ""})

	// From here on the device is a pupil's.
	d.eval("localStorage.clear()")
	d.open("#/setup?family=rastros")
	d.press("A friend on another device")
	d.press("Play")
	d.sees("Invite")
	d.checkOnAPhone("invitation")
	look("tournament-seats", "#/room?id="+tables[1].Room, "Play as")
	d.press("Play as")
	look("tournament-seated", "#/room?id="+tables[1].Room, "I am not")
	d.eval("localStorage.clear()")
	look("desk", "#/room?id="+desk, "Tap your name")
	d.tapName(alice.Name)
	d.checkOnAPhone("desk-alone")
	d.tapName(names[0])
	d.play("a1 a2")
	d.checkOnAPhone("desk-shared")
	d.play("b1 b2 c1")
	d.sees("won!")
	d.checkOnAPhone("desk-finished")
	d.press("Rematch")
	d.plies(0)
	s.order("clearTable", fields{"id": s.order("getRoom", fields{"id": desk}), "sure": true})
	d.sees("This game was put away")
	d.checkOnAPhone("put-away")
	look("signed-in", "#/card?code="+alice.Card, "Sign out")
	s.order("pause", fields{"paused": true})
	d.sees("Look at your teacher")
	d.checkOnAPhone("paused")
}
