package web_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"tabuleiro/internal/classroom/sqlite"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
	"tabuleiro/internal/web"
)

const secret = "the-teacher's"

var addresses = []string{"http://192.0.2.1", "http://192.0.2.2"}

type client struct {
	*testing.T
	url string
}

func serve(t *testing.T) client {
	hall, err := sqlite.OpenHall(t.TempDir(), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(web.NewHandler(web.Config{Language: i18n.English, Hall: hall, TeacherSecret: secret, Addresses: func() []string { return addresses }}))
	t.Cleanup(func() { server.Close(); _ = hall.Close() })
	return client{t, server.URL}
}

type answer struct {
	status int
	header http.Header
	text   string
	fields map[string]any
}

func (a answer) get(name string) string { return fmt.Sprint(a.fields[name]) }

// send takes a route such as "GET /healthz", and headers as alternating names and values.
func (c client) send(route, token, body string, headers ...string) (a answer) {
	method, path, _ := strings.Cut(route, " ")
	request, _ := http.NewRequestWithContext(c.Context(), method, c.url+path, strings.NewReader(body))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		if request.Header.Set(headers[i], headers[i+1]); headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		c.Error(err)
		return a
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	lines := strings.Split(strings.TrimSpace(string(data)), "\n")
	_ = json.Unmarshal([]byte(lines[len(lines)-1]), &a.fields)
	a.status, a.header, a.text = response.StatusCode, response.Header, string(data)
	return a
}

func (c client) expect(status int, route, token, body string, headers ...string) answer {
	c.Helper()
	a := c.send(route, token, body, headers...)
	if a.status != status || status >= 400 && (a.fields["code"] == nil || a.get("message") == a.get("code")) {
		c.Errorf("%s %.80s: got %d %.200s, want %d", route, body, a.status, a.text, status)
	}
	return a
}

func (c client) newRoom() (path, first, second string) {
	created := c.expect(201, "POST /api/rooms", "", `{"game": "galo", "nickname": "=1+1; \"Zé\""}`)
	path = "/api/rooms/" + created.get("id")
	return path, created.get("token"), c.expect(200, "POST "+path+"/join", "", "").get("token")
}

func TestGuards(t *testing.T) {
	c := serve(t)
	policy := c.expect(200, "GET /", "", "").header.Get("Content-Security-Policy")
	if !strings.HasPrefix(policy, "default-src 'self';") || strings.Contains(policy, "unsafe-") {
		t.Errorf("the policy is %q", policy)
	}
	c.expect(200, "GET /healthz", "", "", "Host", "localhost:1", "Origin", "http://localhost:1")
	c.expect(200, "GET /healthz", "", "", "Host", "[::1]:80")
	c.expect(403, "GET /healthz", "", "", "Host", "localhost.example.com")
	c.expect(403, "POST /api/rooms", "", `{"game": "velha"}`, "Origin", "http://example.com")
	c.expect(403, "GET /healthz", "", "", "Origin", "null")
	c.expect(404, "GET /nowhere", "", "")
	c.expect(405, "DELETE /api/rooms", "", "")
	c.expect(413, "POST /api/rooms", "", strings.Repeat(" ", 1<<17))
	c.expect(401, "POST /ui/teacher/hall", "guess", "")
	if said := c.expect(404, "GET /api/rooms/X", "", "", "Accept-Language", "pt-PT,en;q=0.5").get("message"); !strings.Contains(said, "sala") {
		t.Errorf("got %q", said)
	}
}

func TestEveryStatusOfARoom(t *testing.T) {
	c := serve(t)
	for body, status := range map[string]int{"": 400, "[": 400, `{"game": 1}`: 400, `{"game": "velha", "player": 3}`: 400, `{"game": "chess"}`: 422,
		`{"game": "velha", "nickname": "a\nb"}`: 422, `{"game": "velha", "nickname": "` + strings.Repeat("x", 25) + `"}`: 422} {
		c.expect(status, "POST /api/rooms", "", body)
	}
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
	_, stranger, _ := c.newRoom()
	move(401, stranger, "z9", 7)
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
	if got := c.expect(200, "GET "+path, "", ""); got.get("moves") != "[a1 a2 b1 b2 c1]" || got.get("winner") != "1" || strings.Contains(got.text, first) {
		t.Errorf("got %s", got.text)
	}
	next := c.expect(200, "POST "+path+"/rematch", first, "").get("rematch")
	if c.expect(200, "POST "+path+"/rematch", second, "").get("rematch") != next || c.expect(200, "GET /api/rooms/"+next+"/seat", second, "").get("player") != "1" {
		t.Error("the rematch is not one room with the sides swapped")
	}
	if got := c.expect(200, "POST /api/rooms/"+next+"/resign", second, ""); got.get("winner") != "2" {
		t.Errorf("got %s", got.text)
	}
	c.expect(426, "GET "+path+"/watch", "", "")
}

func (c client) race(route, token string, body func(i int) string) map[int]int {
	var lock sync.Mutex
	var racers sync.WaitGroup
	statuses := map[int]int{}
	for i := range 9 {
		racers.Go(func() {
			status := c.send(route, token, body(i)).status
			lock.Lock()
			defer lock.Unlock()
			statuses[status]++
		})
	}
	racers.Wait()
	return statuses
}

func TestRacesHaveOneWinner(t *testing.T) {
	c := serve(t)
	created := c.expect(201, "POST /api/rooms", "", `{"game": "velha", "player": 2}`)
	if got := c.race("POST /api/rooms/"+created.get("id")+"/join", "", func(int) string { return "" }); got[200] != 1 || got[409] != 8 {
		t.Errorf("for one seat: %v", got)
	}
	path, first, second := c.newRoom()
	if got := c.race("POST "+path+"/moves", first, func(int) string { return `{"move": "a1", "ply": 0}` }); got[200] != 9 {
		t.Errorf("for the same move: %v", got)
	}
	got := c.race("POST "+path+"/moves", second, func(i int) string { return fmt.Sprintf(`{"move": "%c%d", "ply": 1}`, 'a'+i%3, 1+i/3) })
	if moves := c.send("GET "+path, "", "").fields["moves"].([]any); got[200] != 1 || len(moves) != 2 {
		t.Errorf("for one ply: %v, leaving %v", got, moves)
	}
}

func TestWatchersSeeMovesAndWhoIsConnected(t *testing.T) {
	c := serve(t)
	path, first, _ := c.newRoom()
	dial := func() *websocket.Conn {
		socket, _, err := websocket.Dial(t.Context(), c.url+path+"/watch", nil) //nolint:bodyclose // the socket owns it
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = socket.CloseNow() })
		return socket
	}
	watcher, player := dial(), dial()
	hears := func(want string) {
		t.Helper()
		if _, data, err := watcher.Read(t.Context()); err != nil || !strings.Contains(string(data), want) || strings.Contains(string(data), first) {
			t.Fatalf("got %s, %v; want %s", data, err, want)
		}
	}
	hears(`"moves":[]`)
	_ = wsjson.Write(t.Context(), player, map[string]string{"token": first})
	hears(`"seats":[{"taken":true,"connected":true`)
	c.expect(200, "POST "+path+"/moves", first, `{"move": "b2", "ply": 0}`)
	hears(`"moves":["b2"]`)
	_ = player.CloseNow()
	hears(`"seats":[{"taken":true,"connected":false`)
}

func step(query, kind string) string {
	return fmt.Sprintf(`{"link": "#/play?%s", "action": {"kind": %q}}`, query, kind)
}

func TestThePagesCallsAreStreamed(t *testing.T) {
	c := serve(t)
	turn := c.expect(200, "POST /ui/play", "", `{"link": "#/play?game=velha&moves=a1,b2&vs=perfect", "action": {"kind": "move", "move": "b1"}}`)
	if strings.Count(turn.text, `"link"`) != 2 || turn.get("played") != "c1" {
		t.Errorf("a whole turn is not one request: %s", turn.text)
	}
	c.expect(422, "POST /ui/play", "", step("game=velha&moves=a1,a1", "resume"))
	c.expect(400, "POST /ui/play", "", `{"link": 1}`)
	c.expect(405, "GET /ui/play", "", "")
	c.expect(413, "POST /ui/open", "", strings.Repeat(" ", 2<<20))
}

// buggy panics in every search.
type buggy struct{}

func (buggy) Move(context.Context, engine.Level, record.Record) (game.Move, error) {
	panic("a bug in a move")
}
func (buggy) Coach(context.Context, play.Urgency, game.Game, func(context.Context, *coach.Coach) error) error {
	panic("a bug in a proof")
}

type lines chan string

func (l lines) Write(line []byte) (int, error) { l <- string(line); return len(line), nil }

func TestAPanicFailsOneRequestAndIsLogged(t *testing.T) {
	logged := make(lines)
	server := httptest.NewServer(web.NewHandler(web.Config{
		Language: i18n.English, Workers: buggy{}, Log: log.New(logged, "", 0), Addresses: func() []string { panic("a bug in a handler") },
	}))
	defer server.Close()
	c := client{t, server.URL}
	for _, r := range []struct{ route, body, bug string }{
		{"POST /ui/play", step("game=velha&vs=club&side=2", "resume"), "a bug in a move"},
		{"POST /ui/play", step("game=velha", "hint"), "a bug in a proof"},
		{"POST /ui/start", "", "a bug in a handler"},
	} {
		if got := c.send(r.route, "", r.body); got.get("code") != "server.failed" {
			t.Errorf("%s: got %s", r.bug, got.text)
		}
		if line := <-logged; !strings.Contains(line, r.bug) || !strings.Contains(line, "web_test.go") {
			t.Errorf("%s: the log has %s", r.bug, line)
		}
		c.expect(200, "GET /healthz", "", "")
	}
}
