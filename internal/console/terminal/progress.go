package terminal

import (
	"os"
	"time"
)

// Progress is Watch and Log for a package that knows nothing of terminals.
type Progress struct{ Out *os.File }

// Watch shows progress on a terminal alone.
func (p Progress) Watch(line func(elapsed time.Duration) string) (stop func()) {
	return Watch(p.Out, line)
}

// WatchOrLog shows progress on a terminal, and adds a line now and then to anything else.
func (p Progress) WatchOrLog(line func(elapsed time.Duration) string) (stop func()) {
	if IsTerminal(p.Out) {
		return Watch(p.Out, line)
	}
	return Log(p.Out, line)
}
