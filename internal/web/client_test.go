package web_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"

	"tabuleiro/internal/api/club"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/sqlite"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/web"
)

// This file has the server that the tests run, and their way of asking it.

const secret = "the-teacher's"

// addresses are only shown. Nothing connects to them.
var addresses = []string{"http://192.0.2.1", "http://192.0.2.2"}

type client struct {
	*testing.T
	url string
}

// serve starts a server that has rooms.
func serve(t *testing.T) client {
	hall, err := sqlite.OpenHall(t.TempDir(), time.Now)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = hall.Close() })
	service := club.Service{Hall: hall, TeacherSecret: secret, Addresses: func() []string { return addresses }}
	return serveWith(t, web.Config{Club: service})
}

func serveWith(t *testing.T, config web.Config) client {
	listener, err := web.Listen("127.0.0.1:0", false)
	if err != nil {
		t.Fatal(err)
	}
	config.Language = i18n.English
	var serving sync.WaitGroup
	serving.Go(func() { _ = listener.Serve(t.Context(), config) })
	t.Cleanup(serving.Wait)
	return client{t, listener.URL()}
}

type answer struct {
	status int
	header http.Header
	text   string
	// fields are those of the last line.
	fields map[string]any
}

func (a answer) get(name string) string { return fmt.Sprint(a.fields[name]) }

// send takes a route such as "GET /healthz", and headers as alternating names and values.
func (c client) send(route, token, body string, headers ...string) answer {
	method, path, _ := strings.Cut(route, " ")
	request, _ := http.NewRequestWithContext(c.Context(), method, c.url+path, strings.NewReader(body))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
		if headers[i] == "Host" {
			request.Host = headers[i+1]
		}
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		c.Error(err)
		return answer{}
	}
	defer response.Body.Close()
	data, _ := io.ReadAll(response.Body)
	a := answer{status: response.StatusCode, header: response.Header, text: string(data)}
	lines := strings.Split(strings.TrimSpace(a.text), "\n")
	_ = json.Unmarshal([]byte(lines[len(lines)-1]), &a.fields)
	return a
}

// expect also checks that a refusal has a code, and a message in words.
func (c client) expect(status int, route, token, body string, headers ...string) answer {
	c.Helper()
	a := c.send(route, token, body, headers...)
	worded := a.fields["code"] != nil && a.get("message") != a.get("code")
	if a.status != status || status >= 400 && !worded {
		c.Errorf("%s %.80s: got %d %.200s, want %d", route, body, a.status, a.text, status)
	}
	return a
}

// ask makes a call as the page does, and expects it to succeed.
func (c client) ask(name, token string, request any) answer {
	c.Helper()
	body, _ := json.Marshal(request)
	return c.expect(200, "POST /ui/"+name, token, string(body))
}

func decoded[Reply any](a answer) Reply {
	var reply Reply
	_ = json.Unmarshal([]byte(a.text), &reply)
	return reply
}

// room is one with both seats taken.
type room struct{ id, path, first, second string }

func (c client) newRoom() room {
	created := c.expect(201, "POST /api/rooms", "", `{"game": "galo", "nickname": "=1+1; \"Zé\""}`)
	r := room{id: created.get("id"), path: "/api/rooms/" + created.get("id"), first: created.get("token")}
	r.second = c.expect(200, "POST "+r.path+"/join", "", "").get("token")
	return r
}

func (c client) newClass(list string) (id string, pupils []club.ClassPupil) {
	request := classroom.SaveClassRequest{Name: "5.º A"}
	for name := range strings.SplitSeq(list, "\n") {
		request.Pupils = append(request.Pupils, classroom.Newcomer{Name: name})
	}
	id = c.ask("saveClass", secret, request).get("id")
	return id, decoded[club.Class](c.ask("class", secret, club.ByID{ID: id})).Pupils
}

// race sends nine requests at once, and counts their statuses.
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

type socket struct {
	client
	*websocket.Conn
}

func (c client) dial(path string) socket {
	conn, _, err := websocket.Dial(c.Context(), c.url+path, nil) //nolint:bodyclose // the socket owns it
	if err != nil {
		c.Fatal(err)
	}
	c.Cleanup(func() { _ = conn.CloseNow() })
	return socket{c, conn}
}

func (s socket) greet(token string) {
	if err := s.Write(s.Context(), websocket.MessageText, fmt.Appendf(nil, `{"token": %q}`, token)); err != nil {
		s.Fatal(err)
	}
}

// hears checks the next message, and returns it.
func (s socket) hears(wanted ...string) string {
	s.Helper()
	ctx, cancel := context.WithTimeout(s.Context(), time.Minute)
	defer cancel()
	_, data, err := s.Read(ctx)
	if err != nil {
		s.Fatal(err)
	}
	for _, want := range wanted {
		if !strings.Contains(string(data), want) {
			s.Fatalf("got %s; want %s", data, want)
		}
	}
	return string(data)
}

func step(query, kind string) string {
	return fmt.Sprintf(`{"link": "#/play?%s", "action": {"kind": %q}}`, query, kind)
}
