package web

import (
	"net/http"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/page"
	"tabuleiro/internal/web/pool"
)

// largestPublicBody is for the routes that other programs use. The page's own may carry a file.
const largestPublicBody = 64 << 10

// largestUpload is for a backup.
const largestUpload = 1 << 30

// route is one address of a call.
type route struct {
	call    api.Call
	pattern string
	// status is that of a success.
	status      int
	largestBody int64
}

func routesOf(call api.Call) []route {
	forPage := route{call, "POST /ui/" + call.Name, http.StatusOK, api.LargestRequest}
	if call.Delivery == api.Live {
		forPage.pattern = "GET /ui/" + call.Name + "/{id}" // a WebSocket opens with no body
	}
	if call.Route == "" {
		return []route{forPage}
	}
	public := route{call, call.Route, http.StatusOK, largestPublicBody}
	if call.Creates {
		public.status = http.StatusCreated
	}
	return []route{forPage, public}
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	for _, call := range s.Club.Calls() {
		for _, r := range routesOf(call) {
			mux.Handle(r.pattern, s.handle(s.answerAt(r)))
		}
	}
	mux.Handle("/", s.handle(func(x *exchange) error {
		if page.Serve(x.w, x.r) {
			return nil
		}
		return refuseUnrouted(x, mux)
	}))
	return mux
}

var wildcard = lazy.Regexp(`\{(\w+)\}`)

// answerAt returns the function that makes a route's call for a request, and sends the replies.
func (s *server) answerAt(r route) func(*exchange) error {
	wildcards := wildcard().FindAllStringSubmatch(r.pattern, -1)
	return func(x *exchange) error {
		if r.call.Rationed && !s.limits.of(x.client()).rationed.Allow() {
			return errTooFast
		}
		input, err := x.inputOf(r)
		if err != nil {
			return err
		}
		for _, found := range wildcards {
			input.Path[found[1]] = x.r.PathValue(found[1])
		}
		ctx := pool.ForClient(x.r.Context(), x.client())
		caller := s.Club.Caller(x.bearerToken(), x.say, s.adviser)
		if r.call.Delivery == api.Streamed {
			lines := startStream(x)
			defer lines.stop()
			return r.call.Answer(ctx, caller, input, lines.send)
		}
		return r.call.Answer(ctx, caller, input, func(reply any) error {
			switch reply := reply.(type) {
			case api.Feed[any]:
				return s.openSocket(x, reply)
			case api.File:
				return x.sendFile(reply)
			}
			return x.sendJSON(r.status, reply)
		})
	}
}

func (x *exchange) inputOf(r route) (input api.Input, err error) {
	input.Path = map[string]string{}
	if r.call.Uploads {
		input.Upload = uploadBody{x, http.MaxBytesReader(x.w, x.r.Body, largestUpload)}
		return input, nil
	}
	input.Body, err = x.readBody(r.largestBody)
	return input, err
}

// refuseUnrouted says whether a request's address is unknown, or takes another method.
func refuseUnrouted(x *exchange, mux *http.ServeMux) error {
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut} {
		probe := *x.r
		probe.Method = method
		if _, pattern := mux.Handler(&probe); pattern != "/" {
			x.w.Header().Set("Allow", method)
			return errMethod.With("method", method)
		}
	}
	return errNoRoute
}
