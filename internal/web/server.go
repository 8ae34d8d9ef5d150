// Package web is the HTTP server: the page, the routes under /ui/ that it plays through, and
// the rooms' public routes under /api/. It keeps no game but those in rooms.
package web

import (
	"net/http"
	"runtime"
	"sync/atomic"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/page"
	"tabuleiro/internal/solver"
	"tabuleiro/internal/web/pool"
)

// Config is what a server is given.
type Config struct {
	// Language is for requests that ask for none.
	Language i18n.Language
	// Hall is nil if rooms cannot be had, and NoHall then says why.
	Hall   *classroom.Hall
	NoHall error
	// TeacherSecret opens the teacher's page.
	TeacherSecret string
	// Addresses lists the URLs that other devices can reach now, the likeliest first.
	Addresses func() []string
}

type server struct {
	Config
	printers map[i18n.Language]*i18n.Printer
	pool     *pool.Pool
	limits   limits
	sockets  atomic.Int64

	moves    pool.Shared[game.Move]
	analyses pool.Shared[solver.Analysis]
	hints    pool.Shared[coach.Hint]
	reviews  pool.Shared[reviewing]
	puzzles  pool.Shared[coach.Puzzle]
}

// NewHandler returns all the routes.
func NewHandler(config Config) http.Handler {
	s := &server{Config: config, pool: pool.New(runtime.GOMAXPROCS(0)), printers: map[i18n.Language]*i18n.Printer{}}
	for _, language := range i18n.Languages {
		s.printers[language] = i18n.New(language)
	}
	mux := http.NewServeMux()
	for pattern, route := range map[string]func(*call) error{
		"GET /healthz": func(c *call) error { return c.reply(object{"status": "ok"}) },

		"GET /ui/start":     s.start,
		"GET /ui/qr":        s.qr,
		"POST /ui/frame":    s.frame,
		"POST /ui/open":     s.open,
		"POST /ui/move":     s.move,
		"POST /ui/analysis": s.helping(s.analysis),
		"POST /ui/hint":     s.helping(s.hint),
		"POST /ui/review":   s.helping(s.review),
		"POST /ui/invent":   s.invent,
		"POST /ui/pose":     s.pose,
		"POST /ui/judge":    s.judge,
		"POST /ui/answer":   s.helping(s.answer),

		"POST /api/rooms":              s.hosting(s.createRoom),
		"GET /api/rooms/{id}":          s.hosting(s.getRoom),
		"POST /api/rooms/{id}/join":    s.hosting(s.joinRoom),
		"POST /api/rooms/{id}/moves":   s.hosting(s.playInRoom),
		"POST /api/rooms/{id}/resign":  s.hosting(s.resign),
		"POST /api/rooms/{id}/rematch": s.hosting(s.rematch),
		"GET /api/rooms/{id}/seat":     s.hosting(s.seat),
		"GET /api/rooms/{id}/watch":    s.hosting(s.watch),

		"GET /ui/teacher/rooms":   s.teaching(s.listRooms),
		"GET /ui/teacher/results": s.teaching(s.results),
		"GET /ui/teacher/games":   s.teaching(s.archive),
		"POST /ui/teacher/tables": s.teaching(s.openTables),
		"POST /ui/teacher/order":  s.teaching(s.order),
	} {
		mux.Handle(pattern, s.handle(route))
	}
	mux.Handle("/", s.handle(func(c *call) error {
		if page.Serve(c.w, c.r) {
			return nil
		}
		for _, method := range []string{http.MethodGet, http.MethodPost} {
			probe := *c.r
			probe.Method = method
			if _, pattern := mux.Handler(&probe); pattern != "/" {
				c.w.Header().Set("Allow", method)
				return errMethod.With("method", method)
			}
		}
		return errNoRoute
	}))
	return mux
}
