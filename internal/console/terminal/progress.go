package terminal

import (
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

// Progress shows how some work goes.
type Progress struct{ Out *os.File }

// Watch keeps one line of progress up to date on a terminal, until stop is called. Quick
// work shows none, and neither does a file or a pipe.
func (p Progress) Watch(progress func(elapsed time.Duration) string) (stop func()) {
	if !IsTerminal(p.Out) {
		return func() {}
	}
	width := 0
	stopTicking := every(500*time.Millisecond, func(elapsed time.Duration) {
		line := []rune(progress(elapsed))
		if columns, _, err := term.GetSize(int(p.Out.Fd())); err == nil && columns > 3 {
			line = line[:min(len(line), columns-3)]
		}
		width = max(width, len(line))
		fmt.Fprintf(p.Out, "\r%-*s", width, string(line))
	})
	return func() {
		stopTicking()
		if width > 0 {
			fmt.Fprintf(p.Out, "\r%*s\r", width+len("^C"), "")
		}
	}
}

// WatchOrLog shows progress on a terminal, and adds a line now and then to anything else.
func (p Progress) WatchOrLog(line func(elapsed time.Duration) string) (stop func()) {
	if IsTerminal(p.Out) {
		return p.Watch(line)
	}
	return every(15*time.Second, func(elapsed time.Duration) { fmt.Fprintln(p.Out, line(elapsed)) })
}

func every(gap time.Duration, tick func(elapsed time.Duration)) (stop func()) {
	done, began := make(chan struct{}), time.Now()
	var ticking sync.WaitGroup
	ticking.Go(func() {
		for {
			select {
			case <-done:
				return
			case <-time.After(gap):
				tick(time.Since(began).Truncate(time.Second))
			}
		}
	})
	return sync.OnceFunc(func() { close(done); ticking.Wait() })
}
