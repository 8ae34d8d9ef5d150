// Package web is the HTTP server: the page, the routes under /ui/ that it plays through, and
// the public routes of rooms and tournaments under /api/. It keeps no game but those in rooms.
package web

import (
	"log"
	"net/http"
	"runtime"
	"sync/atomic"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/page"
	"tabuleiro/internal/play"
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
	// Public, if set, is the address of the school's static page, for the links that pupils take home.
	Public string
	// Workers runs the searches; nil is a pool of the machine's cores.
	Workers play.Workers
	// Log hears of panics; nil is standard error.
	Log *log.Logger
}

type server struct {
	Config
	printers map[i18n.Language]*i18n.Printer
	adviser  *play.Adviser
	limits   limits
	sockets  atomic.Int64
}

// NewHandler returns all the routes.
func NewHandler(config Config) http.Handler { return newServer(config).routes() }

func newServer(config Config) *server {
	if config.Workers == nil {
		config.Workers = pool.New(runtime.GOMAXPROCS(0))
	}
	s := &server{Config: config, adviser: play.NewAdviser(config.Workers), printers: map[i18n.Language]*i18n.Printer{}}
	for _, language := range i18n.Languages {
		s.printers[language] = i18n.New(language)
	}
	return s
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, route := range map[string]func(*call) error{
		"GET /healthz": func(c *call) error { return c.reply(map[string]string{"status": "ok"}) },

		"POST /api/rooms":              s.hosting(s.createRoom),
		"GET /api/rooms/{id}":          s.hosting(s.getRoom),
		"POST /api/rooms/{id}/join":    s.hosting(s.joinRoom),
		"POST /api/rooms/{id}/moves":   s.hosting(s.playInRoom),
		"POST /api/rooms/{id}/resign":  s.hosting(s.resign),
		"POST /api/rooms/{id}/rematch": s.hosting(s.rematch),
		"GET /api/rooms/{id}/seat":     s.hosting(s.seat),
		"GET /api/rooms/{id}/watch":    s.hosting(s.watch),

		"POST /api/tournaments":                                   s.teaching(s.createTournament),
		"GET /api/tournaments/{id}":                               s.teaching(s.getTournament),
		"POST /api/tournaments/{id}/rounds":                       s.teaching(s.pair),
		"PUT /api/tournaments/{id}/rounds/{round}/tables/{table}": s.teaching(s.decide),

		"POST /ui/pulse":          answering(s.pulse),
		"POST /ui/sync":           s.hosting(answering(s.sync)),
		"GET /ui/projection/{id}": s.hosting(answering(s.projection)),

		"POST /ui/teacher/hall":        s.teaching(answering(s.hall)),
		"POST /ui/teacher/meeting":     s.teaching(answering(s.startMeeting)),
		"POST /ui/teacher/order":       s.teaching(answering(s.order)),
		"POST /ui/teacher/names":       s.teaching(answering(s.names)),
		"POST /ui/teacher/enrol":       s.teaching(answering(s.enrol)),
		"POST /ui/teacher/class":       s.teaching(answering(s.class)),
		"POST /ui/teacher/record":      s.teaching(answering(s.record)),
		"POST /ui/teacher/handIn":      s.teaching(answering(s.handIn)),
		"POST /ui/teacher/scan":        s.teaching(answering(scan)),
		"POST /ui/teacher/tournaments": s.teaching(answering(s.tournaments)),
		"POST /ui/teacher/direct/{id}": s.teaching(s.direct),
		"GET /ui/teacher/results":      s.teaching(s.results),
		"GET /ui/teacher/games":        s.teaching(s.archive),
		"GET /ui/teacher/backup":       s.teaching(s.backup),
	} {
		mux.Handle(pattern, s.handle(route))
	}
	for name, answer := range api.Calls {
		mux.Handle("POST /ui/"+name, s.handle(s.streaming(answer)))
	}
	mux.Handle("/", s.handle(func(c *call) error {
		if page.Serve(c.w, c.r) {
			return nil
		}
		for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut} {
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
