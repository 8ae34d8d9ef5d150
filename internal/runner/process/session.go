package process

import (
	"context"
	"errors"
	"io"
	"os"
	"time"
)

// Session is a program that keeps running, and is talked to through its standard streams.
type Session struct {
	In     io.Writer
	Out    io.Reader
	pipes  [2]*os.File
	allow  chan time.Duration
	stop   context.CancelFunc
	ended  chan struct{}
	result Result
	err    error
}

// Start begins a session. Spec.CPU lasts until the first call of Allow.
func Start(spec Spec) (*Session, error) {
	theirIn, in, inErr := os.Pipe()
	out, theirOut, outErr := os.Pipe()
	if err := errors.Join(inErr, outErr); err != nil {
		for _, file := range []*os.File{theirIn, in, out, theirOut} {
			file.Close()
		}
		return nil, ErrMachine.With("cause", err)
	}
	ctx, stop := context.WithCancel(context.Background())
	s := &Session{In: in, Out: out, pipes: [2]*os.File{in, out}, allow: make(chan time.Duration), stop: stop, ended: make(chan struct{})}
	go func() {
		defer close(s.ended)
		var runner Runner
		defer runner.Close()
		s.result, s.err = runner.run(ctx, spec, talk{theirIn, theirOut}, s.allow)
		theirIn.Close()
		theirOut.Close()
	}()
	return s, nil
}

// Allow lets the program use some CPU time from now on.
func (s *Session) Allow(cpu time.Duration) {
	select {
	case s.allow <- cpu:
	case <-s.ended:
	}
}

// Stop gives the program a moment to end by itself, ends it, and says how it went.
func (s *Session) Stop(grace time.Duration) (Result, error) {
	select {
	case <-s.ended:
	case <-time.After(grace):
	}
	s.stop()
	<-s.ended
	s.pipes[0].Close()
	s.pipes[1].Close()
	return s.result, s.err
}

// Run runs a program to its end, with nothing on its standard input. If the program fails on a full disk,
// the error is ErrMachine.
func (r *Runner) Run(ctx context.Context, spec Spec) (Result, error) {
	result, err := r.run(ctx, spec, talk{}, nil)
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	if err == nil && result.Status != "" && result.Passed == "" {
		err = CheckRoom(spec.Dir)
	}
	return result, err
}
