package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"log"
	"net/http"
	"strings"
	"time"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
	"tabuleiro/internal/web/pool"
)

const (
	errNoRoute  fault.Code = "server.not_found"
	errMethod   fault.Code = "server.wrong_method"
	errTooLarge fault.Code = "server.too_large"
)

const (
	largestBody = 64 << 10
	writeTime   = 20 * time.Second
)

// statuses gives the status of each cause. Any other is a request that the rules refuse.
var statuses = map[fault.Code]int{
	api.ErrBody: http.StatusBadRequest, api.ErrField: http.StatusBadRequest,
	classroom.ErrToken: http.StatusUnauthorized, errNotTeacher: http.StatusUnauthorized,
	classroom.ErrCard: http.StatusUnauthorized,
	errHost:           http.StatusForbidden, errOrigin: http.StatusForbidden, play.ErrHelpOff: http.StatusForbidden, classroom.ErrTurn: http.StatusForbidden,
	errNoRoute: http.StatusNotFound, classroom.ErrNoRoom: http.StatusNotFound,
	classroom.ErrEmptyDesk: http.StatusNotFound, classroom.ErrNoClass: http.StatusNotFound, classroom.ErrNoPupil: http.StatusNotFound,
	classroom.ErrNoEvent: http.StatusNotFound, tournament.ErrNoTable: http.StatusNotFound,
	tournament.ErrUnfinished: http.StatusConflict, tournament.ErrOver: http.StatusConflict, tournament.ErrNobody: http.StatusConflict,
	tournament.ErrDecided: http.StatusConflict, classroom.ErrNoRematch: http.StatusConflict, classroom.ErrInTournament: http.StatusConflict,
	errMethod:         http.StatusMethodNotAllowed,
	classroom.ErrFull: http.StatusConflict, classroom.ErrPly: http.StatusConflict, classroom.ErrOver: http.StatusConflict, classroom.ErrNotOver: http.StatusConflict,
	errTooLarge:     http.StatusRequestEntityTooLarge,
	errUpgrade:      http.StatusUpgradeRequired,
	errTooFast:      http.StatusTooManyRequests,
	api.ErrInternal: http.StatusInternalServerError,
	errNoRooms:      http.StatusServiceUnavailable, pool.ErrBusy: http.StatusServiceUnavailable,
	classroom.ErrTooMany: http.StatusServiceUnavailable, classroom.ErrTooWatched: http.StatusServiceUnavailable,
	classroom.ErrNotSaved: http.StatusInsufficientStorage,
}

// call is one request and its answer.
type call struct {
	w       http.ResponseWriter
	r       *http.Request
	say     *i18n.Printer
	started bool // the status has been sent
}

func (s *server) handle(route func(*call) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c := &call{w: w, r: r, say: s.printers[s.languageOf(r)]}
		c.extendDeadline()
		err := fault.Catch(func() error { return provided(s.guard, route)(c) })
		s.logPanic(r.Method+" "+fault.Quote(r.URL.Path), err)
		if err != nil && r.Context().Err() != nil {
			panic(http.ErrAbortHandler) // an answer that was cut short must not look whole
		} else if err != nil {
			c.fail(err)
		}
	})
}

// logPanic logs an error that is a bug. It does not wait, since the console may be blocked.
func (config Config) logPanic(during string, err error) {
	if bug, is := errors.AsType[*fault.Panic](err); is {
		go cmp.Or(config.Log, log.Default()).Printf("%s: %v\n%s", during, bug, bug.Stack)
	}
}

func (s *server) languageOf(r *http.Request) i18n.Language {
	first, _, _ := strings.Cut(r.Header.Get("Accept-Language"), ",")
	asked, _, _ := strings.Cut(cmp.Or(r.URL.Query().Get("lang"), first), ";")
	if asked == "" || asked == "*" {
		return s.Language
	}
	return i18n.ForLocale(strings.TrimSpace(asked))
}

func (c *call) extendDeadline() {
	_ = http.NewResponseController(c.w).SetWriteDeadline(time.Now().Add(writeTime))
}

func (c *call) fail(err error) {
	failure := api.FailureOf(err, c.say)
	_ = c.send(cmp.Or(statuses[failure.Code], http.StatusUnprocessableEntity), failure)
}

// start sends the status, unless that has gone already.
func (c *call) start(status int) {
	c.extendDeadline()
	if !c.started {
		c.started = true
		c.w.Header().Set("Content-Type", "application/json")
		c.w.WriteHeader(status)
	}
}

func (c *call) send(status int, body any) error {
	c.start(status)
	return json.NewEncoder(c.w).Encode(body)
}

func (c *call) reply(body any) error { return c.send(http.StatusOK, body) }

// body reads a request's body, up to a size.
func (c *call) body(largest int64) ([]byte, error) {
	data, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, largest))
	if errors.As(err, new(*http.MaxBytesError)) {
		return nil, errTooLarge.With("kibibytes", largest>>10)
	} else if err != nil {
		return nil, api.ErrBody
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return []byte("{}"), nil
	}
	return data, nil
}

// read decodes the body, which may be empty.
func (c *call) read(into any) error {
	data, err := c.body(largestBody)
	if err != nil {
		return err
	}
	return api.Decode(data, into)
}

// answering makes a route of one of the page's own requests and its reply.
func answering[Request, Reply any](answer func(*call, Request) (Reply, error)) func(*call) error {
	return func(c *call) error {
		var request Request
		data, err := c.body(api.LargestRequest)
		if err = cmp.Or(err, api.Decode(data, &request)); err != nil {
			return err
		}
		reply, err := answer(c, request)
		if err != nil {
			return err
		}
		return c.reply(reply)
	}
}

func (c *call) bearer() string {
	scheme, token, _ := strings.Cut(c.r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}
