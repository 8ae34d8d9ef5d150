package web

import (
	"io"
	"net/http"
	"sync"
	"time"
)

// keepAliveGap is how often a stream sends an empty line, by which the page tells a slow search from a dead
// connection.
const keepAliveGap = 1500 * time.Millisecond

// stream carries a call's replies, as a line of JSON each.
type stream struct {
	x         *exchange
	writing   sync.Mutex
	stopped   chan struct{}
	keepAlive sync.WaitGroup
}

func startStream(x *exchange) *stream {
	s := &stream{x: x, stopped: make(chan struct{})}
	s.keepAlive.Go(func() {
		for {
			select {
			case <-s.stopped:
				return
			case <-time.After(keepAliveGap):
				s.sendEmptyLine()
			}
		}
	})
	return s
}

// stop returns once nothing more will be written.
func (s *stream) stop() {
	close(s.stopped)
	s.keepAlive.Wait()
}

func (s *stream) send(reply any) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.x.sendJSON(http.StatusOK, reply); err != nil {
		return err
	}
	return http.NewResponseController(s.x.w).Flush()
}

// sendEmptyLine ignores a failure, since the request's context ends when its client has gone.
func (s *stream) sendEmptyLine() {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.x.startJSON(http.StatusOK)
	_, _ = io.WriteString(s.x.w, "\n")
	_ = http.NewResponseController(s.x.w).Flush()
}
