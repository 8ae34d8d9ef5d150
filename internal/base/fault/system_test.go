package fault_test

import (
	"errors"
	"io/fs"
	"syscall"
	"testing"

	"tabuleiro/internal/base/fault"
)

func TestAnErrorThatHasACodeKeepsItsFacts(t *testing.T) {
	const errWrite fault.Code = "disk.cannot_write"
	rare := &fs.PathError{Op: "write", Path: "bot.c", Err: syscall.EIO}
	if got := fault.System(rare); !errors.Is(got, syscall.EIO) || errors.As(got, new(*fs.PathError)) {
		t.Errorf("the system's error became %#v", got)
	}
	named := errWrite.With("path", "bot.c", "cause", fault.System(rare))
	if got := fault.System(named); !errors.Is(got, errWrite) {
		t.Errorf("%v became %v", named, got)
	}
}
