package web

import (
	"net/http"
	"strings"

	"tabuleiro/internal/api"
	"tabuleiro/internal/page"
	"tabuleiro/internal/web/pool"
)

// largestPublicBody is for the routes that other programs use. The page's own may carry a file.
const largestPublicBody = 64 << 10

// largestUpload is for a backup.
const largestUpload = 1 << 30

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	for _, call := range s.Club.Calls() {
		forPage := "POST /ui/" + call.Name
		if call.Delivery == api.Live {
			forPage = "GET /ui/" + call.Name + "/{id}" // a WebSocket opens with no body
		}
		mux.Handle(forPage, s.carry(call, http.StatusOK, api.LargestRequest))
		if call.Creates {
			mux.Handle(call.Route, s.carry(call, http.StatusCreated, largestPublicBody))
		} else if call.Route != "" {
			mux.Handle(call.Route, s.carry(call, http.StatusOK, largestPublicBody))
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

// carry makes a call for each request, and sends the replies. The status is that of a success.
func (s *server) carry(call api.Call, status int, largestBody int64) http.Handler {
	return s.handle(func(x *exchange) error {
		if call.Rationed && !s.limits.of(x.client()).rationed.Allow() {
			return errTooFast
		}
		input, err := x.inputOf(call, largestBody)
		if err != nil {
			return err
		}
		ctx := pool.ForClient(x.r.Context(), x.client())
		caller := s.Club.Caller(x.bearerToken(), x.say, s.adviser)
		answer := func(send func(any) error) error { return call.Answer(ctx, caller, input, send) }
		if call.Delivery == api.Streamed {
			return x.stream(answer)
		}
		return answer(func(reply any) error {
			switch reply := reply.(type) {
			case api.Feed[any]:
				return s.openSocket(x, reply)
			case api.File:
				return x.sendFile(reply)
			}
			return x.sendJSON(status, reply)
		})
	})
}

func (x *exchange) inputOf(call api.Call, largestBody int64) (input api.Input, err error) {
	input.Path = map[string]string{}
	for segment := range strings.SplitSeq(x.r.Pattern, "/") {
		if name := strings.Trim(segment, "{}"); name != segment {
			input.Path[name] = x.r.PathValue(name)
		}
	}
	if call.Uploads {
		input.Upload = uploadBody{x, http.MaxBytesReader(x.w, x.r.Body, largestUpload)}
		return input, nil
	}
	input.Body, err = x.readBody(largestBody)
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
