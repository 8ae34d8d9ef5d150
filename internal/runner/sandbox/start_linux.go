//go:build amd64 || arm64

package sandbox

import (
	"fmt"
	"os/exec"
	"runtime"

	"golang.org/x/sys/unix"
)

// Start starts a command within some rules. Call release once it and all its children have ended. From then on
// the calling process has the filter of system calls too, so only a supervisor that was started with
// PrepareSupervisor may call it.
func Start(command *exec.Cmd, rules Rules) (release func(), _ error) {
	if _, err := Check(); err != nil {
		return nil, err
	}
	if err := filterSystemCalls(); err != nil {
		return nil, fmt.Errorf("sandbox: %w", err)
	}
	started := make(chan error)
	go onSpareThread(func() {
		c, err := enterCell(rules)
		if err != nil {
			started <- fmt.Errorf("sandbox: %w", err)
			return
		}
		release = c.release
		started <- startConfined(command, c.ruleset)
	})
	err := <-started
	if err != nil && release != nil {
		release()
	}
	return release, err
}

// onSpareThread runs some work on a thread that ends with it. The main thread never ends, so it is
// kept busy while another goroutine finds another thread.
func onSpareThread(work func()) {
	runtime.LockOSThread()
	if unix.Gettid() != unix.Getpid() {
		work()
		return
	}
	defer runtime.UnlockOSThread()
	done := make(chan struct{})
	go onSpareThread(func() {
		work()
		close(done)
	})
	<-done
}

// startConfined confines the calling thread for good, since a child has the limits of the thread that starts it.
func startConfined(command *exec.Cmd, ruleset int) error {
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, uintptr(ruleset), 0, 0); errno != 0 {
		return fmt.Errorf("sandbox: %w", errno)
	}
	var noCapabilities [2]unix.CapUserData // root's, or a namespace's, would undo the rest
	err := unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0])
	if err != nil {
		return fmt.Errorf("sandbox: %w", err)
	}
	return command.Start()
}
