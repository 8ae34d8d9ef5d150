package process

import (
	"context"
	"io"
	"os"
	"time"
)

// Session is a program that keeps running, and is talked to through its standard streams.
type Session struct {
	In  io.Writer
	Out io.Reader

	ours  pipes
	allow chan allowance
	stop  context.CancelFunc
	// ended is closed once result and err are set.
	ended  chan struct{}
	result Result
	err    error
}

// pipes are one end of a program's standard input and output.
type pipes struct{ in, out *os.File }

func (p pipes) close() {
	p.in.Close()
	p.out.Close()
}

// link is the program's end of a session.
type link struct {
	pipes
	allow <-chan allowance
}

func (l link) isSet() bool { return l.in != nil }

// Start begins a session. Spec.CPU lasts until the first call of Allow.
func Start(spec Spec) (*Session, error) {
	ours, theirs, err := openPipes()
	if err != nil {
		return nil, MachineFault(err)
	}
	ctx, stop := context.WithCancel(context.Background())
	s := &Session{
		In: ours.in, Out: ours.out,
		ours: ours, allow: make(chan allowance), stop: stop, ended: make(chan struct{}),
	}
	spec.session = link{theirs, s.allow}
	go func() {
		defer close(s.ended)
		s.result, s.err = new(supervisors).run(ctx, spec)
		theirs.close()
	}()
	return s, nil
}

func openPipes() (ours, theirs pipes, err error) {
	theirs.in, ours.in, err = os.Pipe()
	if err != nil {
		return pipes{}, pipes{}, err
	}
	ours.out, theirs.out, err = os.Pipe()
	if err != nil {
		ours.close()
		theirs.close()
		return pipes{}, pipes{}, err
	}
	return ours, theirs, nil
}

// Allow lets the program use some CPU time from now on.
func (s *Session) Allow(cpu time.Duration) { s.renew(allowance{CPU: cpu}) }

// Hurry gives the program some time by the clock from now on, counted as Spec.Wall is. Hurry(0) and Allow
// lift that limit.
func (s *Session) Hurry(wall time.Duration) { s.renew(allowance{Wall: wall}) }

func (s *Session) renew(more allowance) {
	select {
	case s.allow <- more:
	case <-s.ended:
	}
}

// Ended is closed once the program has ended, by itself or at a limit.
func (s *Session) Ended() <-chan struct{} { return s.ended }

// Stop gives the program a moment to end by itself, ends it, and says how it went.
func (s *Session) Stop(grace time.Duration) (Result, error) {
	select {
	case <-s.ended:
	case <-time.After(grace):
	}
	s.stop()
	<-s.ended
	s.ours.close()
	return s.result, s.err
}
