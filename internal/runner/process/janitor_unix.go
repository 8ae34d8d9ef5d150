//go:build unix

package process

import (
	"encoding/json"
	"io"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// The janitor is another copy of Tabuleiro, which is told of each temporary folder. It removes those that are
// still there when its input closes, so none is left however its parent ends.
const janitorFlag = "--janitor"

// chore is a line to the janitor.
type chore struct {
	Folder    string
	IsRemoved bool
}

// hasJanitor says that this executable will serve as one if it is asked to.
var hasJanitor bool

func tellJanitor(folder string, isRemoved bool) {
	if hasJanitor {
		line, _ := json.Marshal(chore{folder, isRemoved})
		_, _ = janitor().Write(line)
	}
}

// janitor starts it. Work goes on without one, since folders are removed in the usual way too.
var janitor = sync.OnceValue(func() io.Writer {
	command := copyOfSelf(janitorFlag)
	chores, err := command.StdinPipe()
	if err != nil || command.Start() != nil {
		return io.Discard
	}
	return chores
})

func serveAsJanitor() {
	signal.Ignore(syscall.SIGTERM, syscall.SIGHUP) // a scheduler sends them to every process of a job
	left := map[string]bool{}
	input := json.NewDecoder(os.Stdin)
	for {
		var c chore
		if err := input.Decode(&c); err != nil {
			break
		}
		left[c.Folder] = true
		if c.IsRemoved {
			delete(left, c.Folder)
		}
	}
	if len(left) > 0 {
		time.Sleep(100 * time.Millisecond) // for the supervisors to end the programs that write there
	}
	for folder := range left {
		RemoveFolder(folder)
	}
}
