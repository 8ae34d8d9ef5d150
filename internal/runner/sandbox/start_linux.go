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
	c := takeCell(rules)
	err := onSpareThread(func() error {
		if err := confineThread(c, rules); err != nil {
			return fmt.Errorf("sandbox: %w", err)
		}
		return command.Start()
	})
	if err != nil {
		c.close()
		return nil, err
	}
	return c.release, nil
}

// onSpareThread does some work on a thread that ends with it. The main thread never ends, so it is
// kept busy while another goroutine finds another thread.
func onSpareThread(work func() error) error {
	done := make(chan error)
	go func() {
		runtime.LockOSThread()
		if unix.Gettid() != unix.Getpid() {
			done <- work()
			return
		}
		defer runtime.UnlockOSThread()
		done <- onSpareThread(work)
	}()
	return <-done
}

// confineThread confines the calling thread for good, since a child has the limits of the thread that starts it.
func confineThread(c *cell, rules Rules) error {
	if err := filterSystemCalls(); err != nil {
		return err
	}
	if err := c.enter(rules); err != nil {
		return err
	}
	if _, _, errno := unix.Syscall(unix.SYS_LANDLOCK_RESTRICT_SELF, c.ruleset, 0, 0); errno != 0 {
		return errno
	}
	var noCapabilities [2]unix.CapUserData // root's, or a namespace's, would undo the rest
	return unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0])
}
