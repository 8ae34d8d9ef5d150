//go:build !linux

package process

import (
	"os"
	"os/exec"
	"time"
)

// terminal is two pipes. Nothing tells here whether a program is reading, so it always seems quiet.
type terminal struct {
	keyboard *os.File
	ends     []*os.File
	chunks   chan []byte
}

func openTerminal(command *exec.Cmd) (*terminal, error) {
	in, keyboard, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	screen, out, err := os.Pipe()
	if err != nil {
		in.Close()
		keyboard.Close()
		return nil, err
	}
	t := &terminal{keyboard, []*os.File{in, keyboard, out, screen}, make(chan []byte)}
	go t.relay(screen)
	command.Stdin, command.Stdout, command.Stderr = in, out, out
	return t, nil
}

func (t *terminal) relay(screen *os.File) {
	defer close(t.chunks)
	for {
		chunk := make([]byte, 4<<10)
		count, err := screen.Read(chunk)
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
	for _, end := range t.ends {
		end.Close()
	}
}

func (t *terminal) enter(line string) { _, _ = t.keyboard.WriteString(line + "\n") }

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
