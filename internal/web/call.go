package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/web/pool"
)

const (
	errNoRoute  fault.Code = "server.not_found"
	errMethod   fault.Code = "server.wrong_method"
	errBody     fault.Code = "server.bad_body"
	errField    fault.Code = "server.bad_field"
	errTooLarge fault.Code = "server.too_large"
	errInternal fault.Code = "server.failed"
)

const (
	largestBody = 64 << 10
	writeTime   = 20 * time.Second
)

// statuses gives the status of each cause. Any other is a request that the rules refuse.
var statuses = map[fault.Code]int{
	errBody: http.StatusBadRequest, errField: http.StatusBadRequest,
	classroom.ErrToken: http.StatusUnauthorized, errNotTeacher: http.StatusUnauthorized,
	errHost: http.StatusForbidden, errOrigin: http.StatusForbidden, errHelpOff: http.StatusForbidden, classroom.ErrTurn: http.StatusForbidden,
	errNoRoute: http.StatusNotFound, classroom.ErrNoRoom: http.StatusNotFound,
	errMethod:         http.StatusMethodNotAllowed,
	classroom.ErrFull: http.StatusConflict, classroom.ErrPly: http.StatusConflict, classroom.ErrOver: http.StatusConflict, classroom.ErrNotOver: http.StatusConflict,
	errTooLarge: http.StatusRequestEntityTooLarge,
	errUpgrade:  http.StatusUpgradeRequired,
	errTooFast:  http.StatusTooManyRequests,
	errInternal: http.StatusInternalServerError,
	errNoRooms:  http.StatusServiceUnavailable, pool.ErrBusy: http.StatusServiceUnavailable,
	classroom.ErrTooMany: http.StatusServiceUnavailable, classroom.ErrTooWatched: http.StatusServiceUnavailable,
	classroom.ErrNotSaved: http.StatusInsufficientStorage,
}

type object = map[string]any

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
		err := s.guard(c)
		if err == nil {
			err = route(c)
		}
		if err != nil && r.Context().Err() == nil {
			c.fail(err)
		}
	})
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
	var code fault.Code
	if !errors.As(err, &code) {
		code, err = errInternal, errInternal.With("cause", err)
	}
	_ = c.send(cmp.Or(statuses[code], http.StatusUnprocessableEntity), object{"code": code, "message": c.say.Error(err)})
}

func (c *call) send(status int, body any) error {
	c.extendDeadline()
	if !c.started {
		c.started = true
		c.w.Header().Set("Content-Type", "application/json")
		c.w.WriteHeader(status)
	}
	return json.NewEncoder(c.w).Encode(body)
}

func (c *call) reply(body any) error { return c.send(http.StatusOK, body) }

// stream sends one line of an answer that has several.
func (c *call) stream(body any) error {
	return errors.Join(c.reply(body), http.NewResponseController(c.w).Flush())
}

// read decodes the body, which may be empty.
func (c *call) read(into any) error {
	data, err := io.ReadAll(http.MaxBytesReader(c.w, c.r.Body, largestBody))
	if errors.As(err, new(*http.MaxBytesError)) {
		return errTooLarge.With("kibibytes", largestBody>>10)
	}
	if err == nil && len(bytes.TrimSpace(data)) > 0 {
		err = json.Unmarshal(data, into)
	}
	if wrong := new(*json.UnmarshalTypeError); errors.As(err, wrong) && (*wrong).Field != "" {
		return errField.With("field", (*wrong).Field)
	} else if err != nil {
		return errBody
	}
	return nil
}

func (c *call) bearer() string {
	scheme, token, _ := strings.Cut(c.r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

func (c *call) words(g game.Game, phrases ...game.Phrase) string {
	return c.say.Phrases(c.say.Sides(games.FamilyOf(g)), phrases...)
}

// list makes JSON say [] and not null.
func list[T any](items []T) []T { return append([]T{}, items...) }
