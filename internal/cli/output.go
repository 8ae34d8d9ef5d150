package cli

import (
	"context"
	"errors"
	"os"
	"sync/atomic"
	"syscall"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/base/fault"
)

const errOutput fault.Code = "usage.no_output"

// stdout is standard output. It remembers a write that failed, so that no verb can end well after one.
type stdout struct{ failed atomic.Pointer[error] }

func (o *stdout) Write(data []byte) (int, error) {
	count, err := os.Stdout.Write(data)
	if errors.Is(err, syscall.EPIPE) { // the reader has seen enough, as head does, so there is nothing to say
		os.Exit(statusFailed)
	}
	if err != nil {
		o.failed.CompareAndSwap(nil, &err)
	}
	return count, err
}

// Fd lets a terminal be asked what it can do.
func (o *stdout) Fd() uintptr { return os.Stdout.Fd() }

// explain gives the error that a verb should end with.
func (o *stdout) explain(err error) error {
	if failed := o.failed.Load(); failed != nil {
		return errOutput.With("cause", fault.System(*failed))
	}
	if errors.Is(err, context.Canceled) {
		return arena.ErrInterrupted
	}
	return err
}
