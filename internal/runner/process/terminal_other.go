//go:build !linux

package process

import (
	"os/exec"
	"time"
)

// terminal is two pipes. Nothing tells here whether a program is reading, so it always seems quiet.
type terminal struct {
	ours, theirs pipes
	chunks       chan []byte
}

func openTerminal(command *exec.Cmd) (*terminal, error) {
	ours, theirs, err := openPipes()
	if err != nil {
		return nil, err
	}
	t := &terminal{ours, theirs, make(chan []byte)}
	go t.relay()
	command.Stdin, command.Stdout, command.Stderr = theirs.in, theirs.out, theirs.out
	return t, nil
}

func (t *terminal) relay() {
	defer close(t.chunks)
	for {
		chunk := make([]byte, 4<<10)
		count, err := t.ours.out.Read(chunk)
		t.chunks <- chunk[:count]
		if err != nil {
			return
		}
	}
}

func (t *terminal) close() {
	go func() {
		for open := true; open; {
			_, open = <-t.chunks
		}
	}()
	t.theirs.close()
	t.ours.close()
}

func (t *terminal) enter(line string) { _, _ = t.ours.in.WriteString(line + "\n") }

// printed waits a moment for the last words of a program that has ended.
func (t *terminal) printed(ended bool) []byte {
	wait := time.Millisecond
	if ended {
		wait = 50 * time.Millisecond
	}
	select {
	case chunk := <-t.chunks:
		return chunk
	case <-time.After(wait):
		return nil
	}
}

func (*terminal) activity() activity { return quiet }
