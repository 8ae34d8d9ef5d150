package web_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"tabuleiro/internal/api"
	"tabuleiro/internal/api/club"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/play"
)

func TestEveryStatusOfANewRoom(t *testing.T) {
	c := serve(t)
	for _, body := range []string{"", "[", `{"game": 1}`, `{"game": "velha", "player": 3}`} {
		c.expect(400, "POST /api/rooms", "", body)
	}
	c.expect(422, "POST /api/rooms", "", `{"game": "chess"}`)
	for _, nickname := range []string{"a\nb", strings.Repeat("x", 25)} {
		c.expect(422, "POST /api/rooms", "", fmt.Sprintf(`{"game": "velha", "nickname": %q}`, nickname))
	}
	said := c.expect(400, "POST /api/rooms", "", `{"game": "velha", "nickname": 1}`).get("message")
	if !strings.Contains(said, `"nickname"`) {
		t.Errorf("the field is not named as it was sent: %s", said)
	}
}

func TestEveryStatusOfARoom(t *testing.T) {
	c := serve(t)
	created := c.expect(201, "POST /api/rooms", "", `{"game": "velha"}`)
	path, first := "/api/rooms/"+created.get("id"), created.get("token")
	move := func(status int, token, move string, ply int) {
		t.Helper()
		c.expect(status, "POST "+path+"/moves", token, fmt.Sprintf(`{"move": %q, "ply": %d}`, move, ply))
	}
	move(200, first, "A1", 0) // before anyone joins
	second := c.expect(200, "POST "+path+"/join", "", `{"key": "k"}`).get("token")
	if c.expect(200, "POST "+path+"/join", "", `{"key": "k"}`).get("token") != second {
		t.Error("the same key gave another token")
	}
	c.expect(409, "POST "+path+"/join", "", `{"key": "other"}`)
	c.expect(404, "POST /api/rooms/NONE/join", "", "")
	c.expect(404, "POST /api/rooms/NONE/moves", "", "[")
	c.expect(400, "POST "+path+"/moves", first, `{"move": "b1"}`)
	move(401, c.newRoom().first, "z9", 7)
	move(401, "", "a2", 1)
	move(200, first, "a1", 0)
	move(409, second, "a1", 0)
	move(409, first, "z9", 5)
	move(403, first, "z9", 1)
	move(422, second, "a1", 1)
	c.expect(409, "POST "+path+"/rematch", first, "")
	for i, word := range []string{"a2", "b1", "b2", "c1"} {
		move(200, []string{second, first}[i%2], word, i+1)
	}
	move(200, first, "c1", 4)
	move(409, second, "c2", 5)
	c.expect(409, "POST "+path+"/resign", second, "")
	got := c.expect(200, "GET "+path, "", "")
	if got.get("moves") != "[a1 a2 b1 b2 c1]" || got.get("winner") != "1" || strings.Contains(got.text, first) {
		t.Errorf("got %s", got.text)
	}
	next := c.expect(200, "POST "+path+"/rematch", first, "").get("rematch")
	if c.expect(200, "POST "+path+"/rematch", second, "").get("rematch") != next {
		t.Error("the two players got different rematches")
	}
	if c.expect(200, "GET /api/rooms/"+next+"/seat", second, "").get("player") != "1" {
		t.Error("the rematch has not swapped the sides")
	}
	if got := c.expect(200, "POST /api/rooms/"+next+"/resign", second, ""); got.get("winner") != "2" {
		t.Errorf("got %s", got.text)
	}
	c.expect(426, "GET "+path+"/watch", "", "")
}

func TestOnlyThePathSaysWhichRoom(t *testing.T) {
	c := serve(t)
	r, other := c.newRoom(), c.newRoom()
	c.expect(200, "POST "+r.path+"/moves", r.first, `{"id": 7, "move": "a1", "ply": 0}`)
	c.expect(401, "POST "+other.path+"/moves", r.second, `{"id": "`+r.id+`", "move": "a2", "ply": 1}`)
	c.expect(200, "POST "+r.path+"/resign", r.first, "this route reads no body")
}

func TestRacesHaveOneWinner(t *testing.T) {
	c := serve(t)
	created := c.expect(201, "POST /api/rooms", "", `{"game": "velha", "player": 2}`)
	got := c.race("POST /api/rooms/"+created.get("id")+"/join", "", func(int) string { return "" })
	if got[200] != 1 || got[409] != 8 {
		t.Errorf("for one seat: %v", got)
	}
	r := c.newRoom()
	got = c.race("POST "+r.path+"/moves", r.first, func(int) string { return `{"move": "a1", "ply": 0}` })
	if got[200] != 9 {
		t.Errorf("for the same move: %v", got)
	}
	got = c.race("POST "+r.path+"/moves", r.second, func(i int) string {
		return fmt.Sprintf(`{"move": "%c%d", "ply": 1}`, 'a'+i%3, 1+i/3)
	})
	if moves := c.send("GET "+r.path, "", "").fields["moves"].([]any); got[200] != 1 || len(moves) != 2 {
		t.Errorf("for one ply: %v, leaving %v", got, moves)
	}
}

func TestWatchersSeeMovesAndWhoIsConnected(t *testing.T) {
	c := serve(t)
	r := c.newRoom()
	watcher, player := c.dial(r.path+"/watch"), c.dial(r.path+"/watch")
	heard := watcher.hears(`"moves":[]`)
	player.greet(r.first)
	heard += watcher.hears(`"seats":[{"taken":true,"connected":true`)
	c.expect(200, "POST "+r.path+"/moves", r.first, `{"move": "b2", "ply": 0}`)
	heard += watcher.hears(`"moves":["b2"]`)
	_ = player.CloseNow()
	heard += watcher.hears(`"seats":[{"taken":true,"connected":false`)
	if strings.Contains(heard, r.first) {
		t.Errorf("a watcher heard a token: %s", heard)
	}
	c.ask("removeRoom", secret, classroom.Target{ID: r.id, Sure: true})
	if _, _, err := watcher.Read(t.Context()); websocket.CloseStatus(err) != 4404 {
		t.Errorf("the socket of a room that was removed gives %v", err)
	}
}

func TestARoomsViewIsFinishedForEachCaller(t *testing.T) {
	c := serve(t)
	r := c.newRoom()
	view := func(token string, at *int) club.RoomView {
		return decoded[club.RoomView](c.ask("viewRoom", token, club.ViewRequest{ID: r.id, At: at}))
	}
	// check compares how many moves can be picked, the winner, and what else is on offer.
	check := func(who string, v club.RoomView, want string) {
		t.Helper()
		board := v.View.Board
		got := fmt.Sprintf("me %d, legal %d, winner %d, take %d, resign %t, rematch %t",
			v.Me, len(board.Legal), board.Winner, v.MayTake, v.MayResign, v.MayRematch)
		if got != want {
			t.Errorf("%s: got %s, want %s", who, got, want)
		}
	}
	move := club.MoveRequest{ID: r.id, Move: new("b2"), Ply: new(0)}
	moved := decoded[club.RoomView](c.ask("moveAndView", r.first, move))
	check("who moved", moved, "me 1, legal 0, winner 0, take [], resign true, rematch false")
	check("who is to move", view(r.second, nil), "me 2, legal 8, winner 0, take [], resign true, rematch false")
	check("who watches", view("", nil), "me 0, legal 0, winner 0, take [], resign false, rematch false")
	check("who looks back", view(r.first, new(0)), "me 1, legal 0, winner 0, take [], resign true, rematch false")

	resigned := decoded[club.RoomView](c.ask("resignAndView", r.second, club.ByID{ID: r.id}))
	check("who resigned", resigned, "me 2, legal 0, winner 1, take [], resign false, rematch true")
	check("before the end", view(r.first, new(0)), "me 1, legal 0, winner 0, take [], resign false, rematch true")
	if got := resigned.View; got.Board.Ending != "O resigned." || got.Game.Players[0] != `=1+1; "Zé"` {
		t.Errorf("the ending is %q, between %q", got.Board.Ending, got.Game.Players)
	}
	link := strings.Replace(resigned.Review, "&review=1", "", 1)
	got := decoded[api.View](c.ask("play", "", api.PlayRequest{Link: link, Action: play.Action{Kind: play.Resume}}))
	if got.Board.Winner != game.First || !strings.HasSuffix(got.RoomResult, `Zé" – O. O resigned.`) {
		t.Errorf("on the screen of play, %v won, and the result is %q", got.Board.Winner, got.RoomResult)
	}
	c.ask("freeSeat", secret, club.SeatRequest{ID: r.id, Player: game.Second})
	check("whose seat was freed", view(r.second, nil), "me 0, legal 0, winner 1, take [2], resign false, rematch true")
	c.expect(400, "POST /ui/viewRoom", "", `{"id": "`+r.id+`", "at": 2}`)
}

func TestThePagesSocketSendsAViewOnlyWhenItChanges(t *testing.T) {
	c := serve(t)
	r := c.newRoom()
	page := c.dial("/ui/watchView/" + r.id)
	page.greet(r.second)
	page.hears(`"me":2`, `"legal":[]`)
	page.greet(r.second)
	if news := strings.TrimSpace(page.hears()); news != "{}" {
		t.Errorf("a greeting is answered with %s", news)
	}
	c.expect(200, "POST "+r.path+"/moves", r.first, `{"move": "b2", "ply": 0}`)
	page.hears(`"me":2`, `"legal":["`)
	c.ask("freeAllSeats", secret, nil)
	page.hears(`"me":0`, `"legal":[]`, `"mayTake":[1,2]`)
}

func TestResigningBeforeAnOpponentHasSatDownOnlyFreesTheSeat(t *testing.T) {
	c := serve(t)
	created := c.expect(201, "POST /api/rooms", "", `{"game": "velha", "nickname": "Ana"}`)
	path, token := "/api/rooms/"+created.get("id"), created.get("token")
	c.expect(200, "POST "+path+"/moves", token, `{"move": "b2", "ply": 0}`)
	got := decoded[club.Room](c.expect(200, "POST "+path+"/resign", token, ""))
	if got.Over || got.Resigned != game.Nobody || got.Seats[0] != (club.Seat{}) {
		t.Errorf("got %+v", got)
	}
	c.expect(401, "GET "+path+"/seat", token, "")
}
