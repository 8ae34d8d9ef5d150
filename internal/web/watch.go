package web

import (
	"context"
	"strings"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/web/pool"
)

const errUpgrade fault.Code = "server.not_a_socket"

const (
	mostSockets = 6000
	// A page greets the server every few seconds. One that stops has gone to sleep.
	silence = 25 * time.Second
	// roomGone closes the socket of a room that was removed.
	roomGone websocket.StatusCode = 4404
)

func (s *server) watch(c *call) error {
	watcher, err := s.Hall.Watch(c.id())
	if err != nil {
		return err
	}
	defer watcher.Close()
	defer s.sockets.Add(-1)
	if s.sockets.Add(1) > mostSockets {
		return pool.ErrBusy
	} else if !strings.EqualFold(c.r.Header.Get("Upgrade"), "websocket") {
		return errUpgrade
	}
	socket, err := websocket.Accept(c.w, c.r, nil)
	if err == nil { // or else Accept has answered
		defer func() { _ = socket.CloseNow() }()
		s.relay(c.r.Context(), socket, watcher)
	}
	return nil
}

func (s *server) relay(ctx context.Context, socket *websocket.Conn, watcher *classroom.Watcher) {
	ctx, stop := context.WithCancel(ctx)
	listening := make(chan struct{})
	defer func() { stop(); <-listening }()
	go func() {
		defer close(listening)
		defer stop()
		s.logPanic("a watcher's greeting", fault.Catch(func() error { listen(ctx, socket, watcher); return nil }))
	}()
	for {
		select {
		case <-ctx.Done():
			return
		case r, open := <-watcher.Updates():
			if !open {
				_ = socket.Close(roomGone, "")
				return
			}
			writing, cancel := context.WithTimeout(ctx, writeTime)
			err := wsjson.Write(writing, socket, viewOf(*r))
			if cancel(); err != nil {
				return
			}
		}
	}
}

// listen takes greetings, {"token": ...}. A watcher that never greets is left to TCP's keepalive.
func listen(ctx context.Context, socket *websocket.Conn, watcher *classroom.Watcher) {
	const leastGap = 100 * time.Millisecond
	socket.SetReadLimit(1 << 10)
	for reading, cancel := context.WithCancel(ctx); ; reading, cancel = context.WithTimeout(ctx, silence) {
		var greeting struct{ Token string }
		err := wsjson.Read(reading, socket, &greeting)
		if cancel(); err != nil {
			return
		}
		watcher.Greet(greeting.Token)
		time.Sleep(leastGap)
	}
}
