package web

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"time"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/i18n"
)

// How long a client has to take one reply, and a whole file.
const (
	writeTime    = 20 * time.Second
	downloadTime = 10 * time.Minute
)

// exchange is one request and its answer.
type exchange struct {
	w   http.ResponseWriter
	r   *http.Request
	say *i18n.Printer
	// started says that the status has been sent.
	started bool
	// partOfAFile says that some of a download has been sent.
	partOfAFile bool
}

// handle checks each request, has it answered, and words any failure.
func (s *server) handle(answer func(*exchange) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		x := &exchange{w: w, r: r, say: i18n.New(s.languageOf(r))}
		x.allowWriting(writeTime)
		err := fault.Catch(func() error {
			if err := s.checkRequest(x); err != nil {
				return err
			}
			return answer(x)
		})
		if err == nil {
			return
		}
		s.logPanic(r.Method+" "+fault.Quote(r.URL.Path), err)
		if r.Context().Err() != nil || x.partOfAFile {
			panic(http.ErrAbortHandler) // an answer that was cut short must not look whole
		}
		x.fail(err)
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

// client is the address that the request came from, without its port.
func (x *exchange) client() string {
	address, _, _ := net.SplitHostPort(x.r.RemoteAddr)
	return address
}

func (x *exchange) bearerToken() string {
	scheme, token, _ := strings.Cut(x.r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}

func (x *exchange) readBody(largest int64) ([]byte, error) {
	data, err := io.ReadAll(http.MaxBytesReader(x.w, x.r.Body, largest))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, errTooLarge.With("kibibytes", largest>>10)
	}
	if err != nil {
		return nil, api.ErrBody
	}
	return data, nil
}

// uploadBody gives a file all the time that it needs while it keeps coming. Only an admitted caller's is read.
type uploadBody struct {
	x    *exchange
	body io.Reader
}

func (upload uploadBody) Read(data []byte) (int, error) {
	_ = http.NewResponseController(upload.x.w).SetReadDeadline(time.Now().Add(writeTime))
	count, err := upload.body.Read(data)
	if tooLarge, is := errors.AsType[*http.MaxBytesError](err); is {
		return count, errTooLarge.With("kibibytes", tooLarge.Limit>>10)
	}
	return count, err
}

// allowWriting gives the client some time from now to take what is written.
func (x *exchange) allowWriting(duration time.Duration) {
	_ = http.NewResponseController(x.w).SetWriteDeadline(time.Now().Add(duration))
}

// startJSON sends the status, unless that has gone already.
func (x *exchange) startJSON(status int) {
	x.allowWriting(writeTime)
	if !x.started {
		x.started = true
		x.w.Header().Set("Content-Type", "application/json")
		x.w.WriteHeader(status)
	}
}

func (x *exchange) sendJSON(status int, body any) error {
	x.startJSON(status)
	return json.NewEncoder(x.w).Encode(body)
}

func (x *exchange) sendFile(file api.File) error {
	x.allowWriting(downloadTime)
	x.w.Header().Set("Content-Type", file.MediaType)
	return file.Write(x)
}

// Write sends a part of a file, after which a failure can no longer be worded.
func (x *exchange) Write(data []byte) (int, error) {
	x.partOfAFile = true
	return x.w.Write(data)
}

func (x *exchange) fail(err error) {
	failure := api.FailureOf(err, x.say)
	if failure.Code == errTooFast {
		x.w.Header().Set("Retry-After", "1")
	}
	_ = x.sendJSON(statusOf(failure.Code), failure)
}
