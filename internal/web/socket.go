package web

import (
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/web/pool"
)

const (
	mostSockets = 6000
	// A page greets the server every few seconds. One that is silent for this long has gone to sleep.
	longestSilence   = 25 * time.Second
	leastGreetingGap = 100 * time.Millisecond
	largestGreeting  = 1 << 10
	// statusGone closes a socket whose feed has ended, as when its room was removed.
	statusGone websocket.StatusCode = 4404
)

// openSocket carries a feed over a WebSocket. The request then ends, so that thousands of open sockets do not each
// hold its deep stack.
func (s *server) openSocket(x *exchange, feed api.Feed[any]) error {
	socket, err := accept(x, s.sockets.Add(1))
	go func() {
		defer s.sockets.Add(-1)
		defer feed.Close()
		if socket != nil {
			s.converse(socket, feed)
		}
	}()
	return err
}

// accept returns no socket and no error if the library has refused the request itself.
func accept(x *exchange, open int64) (*websocket.Conn, error) {
	if open > mostSockets {
		return nil, pool.ErrBusy
	}
	if !strings.EqualFold(x.r.Header.Get("Upgrade"), "websocket") {
		return nil, errUpgrade
	}
	socket, _ := websocket.Accept(x.w, x.r, nil)
	return socket, nil
}

// converse goes on until the socket, the feed or the server ends.
func (s *server) converse(socket *websocket.Conn, feed api.Feed[any]) {
	defer func() { _ = socket.CloseNow() }()

	// Either direction ends the other. Nobody is left to tell why, so only a panic is logged.
	ctx, stop := context.WithCancel(s.lifetime)
	run := func(direction func(context.Context, *websocket.Conn, api.Feed[any]) error) {
		defer stop()
		s.logPanic("a socket", fault.Catch(func() error { return direction(ctx, socket, feed) }))
	}
	var hearing sync.WaitGroup
	hearing.Go(func() { run(hearGreetings) })
	run(sendReplies)
	hearing.Wait()
}

func sendReplies(ctx context.Context, socket *websocket.Conn, feed api.Feed[any]) error {
	for {
		reply, err := feed.Next(ctx)
		if errors.Is(err, io.EOF) {
			return socket.Close(statusGone, "")
		}
		if err != nil {
			return err
		}
		writing, cancel := context.WithTimeout(ctx, writeTime)
		err = wsjson.Write(writing, socket, reply)
		cancel()
		if err != nil {
			return err
		}
	}
}

// hearGreetings reads {"token": ...}. Silence counts only from the first greeting: a client that never
// greets is left to TCP's keepalive.
func hearGreetings(ctx context.Context, socket *websocket.Conn, feed api.Feed[any]) error {
	socket.SetReadLimit(largestGreeting)
	reading, cancel := context.WithCancel(ctx)
	for {
		var greeting struct{ Token string }
		err := wsjson.Read(reading, socket, &greeting)
		cancel()
		if err != nil {
			return err
		}
		feed.Greet(greeting.Token)
		time.Sleep(leastGreetingGap)
		reading, cancel = context.WithTimeout(ctx, longestSilence)
	}
}
