// Package web is HTTP and nothing else. It serves the page's files, and carries the calls of the table in
// api/club: each is at /ui/NAME for the page, and some also have a route for other programs.
package web

import (
	"cmp"
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"runtime"
	"sync/atomic"
	"time"

	"tabuleiro/internal/api/club"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
	"tabuleiro/internal/web/pool"
)

const mostConnections = 12_000

// Config is what a server is given.
type Config struct {
	// Language is for requests that ask for none.
	Language i18n.Language
	// Club answers the calls. If it has no Addresses, it gets the listener's.
	Club club.Service
	// Workers runs the searches; nil is a pool of the machine's cores.
	Workers play.Workers
	// Log hears of panics; nil is standard error.
	Log *log.Logger
}

type server struct {
	Config
	// lifetime ends when the server stops.
	lifetime    context.Context
	adviser     *play.Adviser
	limits      limits
	connections atomic.Int64
	sockets     atomic.Int64
}

// Serve answers until ctx ends. It logs nothing but panics.
func (l Listener) Serve(ctx context.Context, config Config) error {
	if config.Club.Addresses == nil {
		config.Club.Addresses = l.Addresses
	}
	if config.Workers == nil {
		config.Workers = pool.New(runtime.GOMAXPROCS(0))
	}
	s := &server{Config: config, lifetime: ctx, adviser: play.NewAdviser(config.Workers)}
	for _, chore := range s.Club.Chores(s.adviser) {
		go s.keepDoing(ctx, chore)
	}
	httpServer := &http.Server{
		Handler:           s.routes(),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ConnState:         s.countConnections,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          log.New(io.Discard, "", 0),
	}
	context.AfterFunc(ctx, func() { _ = httpServer.Close() })
	if err := httpServer.Serve(l); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *server) countConnections(connection net.Conn, state http.ConnState) {
	if state == http.StateNew && s.connections.Add(1) > mostConnections {
		_ = connection.Close()
	}
	if state == http.StateClosed || state == http.StateHijacked {
		s.connections.Add(-1)
	}
}

func (s *server) keepDoing(ctx context.Context, chore club.Chore) {
	for ctx.Err() == nil {
		err := fault.Catch(func() error { return chore.Do(ctx) })
		s.logPanic(chore.Name, err)
		sleep(ctx, chore.Gap)
	}
}

// sleep reports whether it lasted its time, which it does not if ctx ends.
func sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(duration):
		return true
	}
}

// logPanic logs an error that is a bug. It does not wait, since the console may be blocked.
func (s *server) logPanic(during string, err error) {
	if bug, is := errors.AsType[*fault.Panic](err); is {
		go cmp.Or(s.Log, log.Default()).Printf("%s: %v\n%s", during, bug, bug.Stack)
	}
}
