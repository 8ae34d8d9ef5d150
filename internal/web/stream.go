package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"

	"tabuleiro/internal/api"
	"tabuleiro/internal/web/pool"
)

// pulseGap is how often a stream with nothing to say sends an empty line, by which the page
// tells a slow search from a dead connection.
const pulseGap = 1500 * time.Millisecond

// streaming carries a call of package api, with a line of JSON for each reply.
func (s *server) streaming(answer api.Call) func(*call) error {
	return func(c *call) error {
		request, err := c.body(api.LargestRequest)
		if err != nil {
			return err
		}
		var writing sync.Mutex
		write := func(line func() error) error {
			writing.Lock()
			defer writing.Unlock()
			c.start(http.StatusOK)
			return errors.Join(line(), http.NewResponseController(c.w).Flush())
		}
		defer every(pulseGap, func() {
			_ = write(func() error { _, err := io.WriteString(c.w, "\n"); return err })
		})()
		return answer.Answer(c.context(), s.caller(c), request, func(reply any) error {
			return write(func() error { return c.reply(reply) })
		})
	}
}

func (s *server) caller(c *call) api.Caller {
	return api.Caller{Say: c.say, Adviser: s.adviser, HelpOn: s.helpOn(c), Host: &api.Host{Addresses: s.Reachable, Public: s.Public}}
}

// context gives a request's searches its address's share of the cores.
func (c *call) context() context.Context {
	return pool.ForClient(c.r.Context(), addressOf(c.r.RemoteAddr))
}

// every repeats some work until stop returns.
func every(gap time.Duration, work func()) (stop func()) {
	stopped := make(chan struct{})
	var repeating sync.WaitGroup
	repeating.Go(func() {
		for {
			select {
			case <-stopped:
				return
			case <-time.After(gap):
				work()
			}
		}
	})
	return func() { close(stopped); repeating.Wait() }
}
