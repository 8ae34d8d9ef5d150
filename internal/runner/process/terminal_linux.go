package process

import (
	"errors"
	"fmt"
	"os"
	"os/exec"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// terminal is a real one, so a program flushes and reads just as it does for its author.
type terminal struct {
	ours, theirs *os.File
	buffer       [16 << 10]byte
}

func openTerminal(command *exec.Cmd) (*terminal, error) {
	ours, theirs, err := pty.Open()
	if err != nil {
		return nil, err
	}
	t := &terminal{ours: ours, theirs: theirs}
	settings, err := unix.IoctlGetTermios(int(theirs.Fd()), unix.TCGETS)
	if err == nil {
		settings.Lflag &^= unix.ECHO
		settings.Oflag &^= unix.OPOST
		err = unix.IoctlSetTermios(int(theirs.Fd()), unix.TCSETS, settings)
	}
	if err != nil {
		t.close()
		return nil, err
	}
	command.Stdin, command.Stdout, command.Stderr = theirs, theirs, theirs
	return t, nil
}

func (t *terminal) close() {
	t.ours.Close()
	t.theirs.Close()
}

func (t *terminal) enter(line string) { _, _ = t.ours.WriteString(line + "\n") }

// hasInput also has the kernel deliver what was on its way.
func hasInput(file *os.File) bool {
	for {
		ready, err := unix.Poll([]unix.PollFd{{Fd: int32(file.Fd()), Events: unix.POLLIN}}, 0)
		if !errors.Is(err, unix.EINTR) {
			return ready > 0
		}
	}
}

// printed never waits.
func (t *terminal) printed(bool) []byte {
	if !hasInput(t.ours) {
		return nil
	}
	count, _ := t.ours.Read(t.buffer[:])
	return t.buffer[:count]
}

func (t *terminal) activity() activity {
	if hasInput(t.theirs) {
		return busy
	}
	doing := busy
	for _, pid := range descendants() {
		for _, thread := range threadsOf(pid) {
			if isRunnable(thread) {
				return busy
			}
			if t.isReadBy(thread) {
				doing = reading
			}
			doing = max(doing, quiet)
		}
	}
	return doing
}

func (t *terminal) isReadBy(thread string) bool {
	var call, descriptor int
	data, _ := os.ReadFile(thread + "/syscall")
	_, err := fmt.Sscan(string(data), &call, &descriptor)
	if err != nil || call != unix.SYS_READ {
		return false
	}
	path, _ := os.Readlink(fmt.Sprint(thread, "/fd/", descriptor))
	return path == t.theirs.Name()
}
