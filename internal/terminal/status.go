package terminal

import (
	"fmt"
	"os"
	"sync"
	"time"

	"golang.org/x/term"
)

// Watch keeps one line of progress up to date on a terminal, until stop is called. Quick
// work shows none, and neither does a file or a pipe.
func Watch(out *os.File, progress func(elapsed time.Duration) string) (stop func()) {
	if !IsTerminal(out) {
		return func() {}
	}
	done, began := make(chan struct{}), time.Now()
	var watcher sync.WaitGroup
	watcher.Go(func() {
		ticker, width := time.NewTicker(500*time.Millisecond), 0
		defer ticker.Stop()
		for {
			select {
			case <-done:
				fmt.Fprintf(out, "\r%*s\r", width+len("^C"), "")
				return
			case <-ticker.C:
				line := []rune(progress(time.Since(began).Truncate(time.Second)))
				if columns, _, err := term.GetSize(int(out.Fd())); err == nil && columns > 3 {
					line = line[:min(len(line), columns-3)]
				}
				width = max(width, len(line))
				fmt.Fprintf(out, "\r%-*s", width, string(line))
			}
		}
	})
	return sync.OnceFunc(func() { close(done); watcher.Wait() })
}
