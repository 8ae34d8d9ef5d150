package web_test

import (
	"context"
	"log"
	"strings"
	"testing"

	"tabuleiro/internal/api/club"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
	"tabuleiro/internal/web"
)

func TestRequestsAreScreened(t *testing.T) {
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
	said := c.expect(404, "GET /api/rooms/X", "", "", "Accept-Language", "pt-PT,en;q=0.5").get("message")
	if !strings.Contains(said, "sala") {
		t.Errorf("got %q", said)
	}
}

func TestThePagesCallsAreStreamed(t *testing.T) {
	c := serve(t)
	const move = `{"link": "#/play?game=velha&moves=a1,b2&vs=perfect", "action": {"kind": "move", "move": "b1"}}`
	turn := c.expect(200, "POST /ui/play", "", move)
	if strings.Count(turn.text, `"board"`) != 2 || turn.get("played") != "c1" {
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

func (l lines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

func TestAPanicFailsOneRequestAndIsLogged(t *testing.T) {
	logged := make(lines)
	c := serveWith(t, web.Config{
		Club:    club.Service{Addresses: func() []string { panic("a bug in a handler") }},
		Workers: buggy{},
		Log:     log.New(logged, "", 0),
	})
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
