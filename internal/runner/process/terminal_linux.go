package process

import (
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/creack/pty"
	"golang.org/x/sys/unix"
)

// terminal is a real one, so a program flushes and reads just as it does for its author.
type terminal struct {
	ours, theirs *os.File
	// screen and keyboard are the descriptors of those two, which cost system calls to ask for.
	screen, keyboard uintptr
	command          *exec.Cmd
	procFiles        openProcFiles
	buffer           [4 << 10]byte
}

func openTerminal(command *exec.Cmd) (*terminal, error) {
	ours, theirs, err := pty.Open()
	if err != nil {
		return nil, err
	}
	t := &terminal{
		ours: ours, theirs: theirs, screen: ours.Fd(), keyboard: theirs.Fd(),
		command: command, procFiles: openProcFiles{},
	}
	settings, err := unix.IoctlGetTermios(int(t.keyboard), unix.TCGETS)
	if err == nil {
		settings.Lflag &^= unix.ECHO
		settings.Oflag &^= unix.OPOST
		err = unix.IoctlSetTermios(int(t.keyboard), unix.TCSETS, settings)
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
	t.procFiles.close()
}

func (t *terminal) enter(line string) { _, _ = t.ours.WriteString(line + "\n") }

// printed never waits. Asking whether a terminal is readable also has the kernel deliver what was on its way.
func (t *terminal) printed(bool) []byte {
	if !isReadable(t.screen) {
		return nil
	}
	count, _ := t.ours.Read(t.buffer[:])
	return t.buffer[:count]
}

func (t *terminal) activity() activity {
	if isReadable(t.keyboard) {
		return busy
	}
	// Most programs are one thread, of which a few open files tell all, at a fraction of the cost of a search.
	doing := t.activityOf(mainThread(t.command.Process.Pid), t.procFiles.read)
	if doing == busy || t.isOneThread() {
		return doing
	}
	doing = busy
	for _, pid := range descendants() {
		for _, thread := range threadsOf(pid) {
			ofThread := t.activityOf(thread, readProc)
			if ofThread == busy {
				return busy
			}
			doing = max(doing, ofThread)
		}
	}
	return doing
}

// activityOf takes a thread that has just ended for a busy one.
func (t *terminal) activityOf(thread string, read func(path string) []byte) activity {
	call := strings.Fields(string(read(thread + "/syscall"))) // "running", or a call's number and its arguments
	if len(call) == 0 {                                       // it has ended, or this system keeps that file from us
		if state := stateOf(thread); state == "" || state == runnable {
			return busy
		}
		return quiet
	}
	if call[0] == "running" {
		return busy
	}
	if call[0] != strconv.Itoa(unix.SYS_READ) {
		return quiet
	}
	descriptor, _ := strconv.ParseInt(call[1], 0, 0)
	source, _ := os.Readlink(fmt.Sprint(thread, "/fd/", descriptor))
	if source != t.theirs.Name() {
		return quiet
	}
	return reading
}

// isOneThread reports whether the program has no other thread and no child. Any orphan of its own would have
// been given to the supervisor's main thread.
func (t *terminal) isOneThread() bool {
	pid := t.command.Process.Pid
	if !listsChildren() || countThreads(pid) != 1 {
		return false
	}
	children := t.procFiles.read(mainThread(pid) + "/children")
	adopted := numbers(strings.Fields(string(t.procFiles.read(mainThread(os.Getpid()) + "/children"))))
	return len(children) == 0 && !slices.ContainsFunc(adopted, func(other int) bool { return other != pid })
}
