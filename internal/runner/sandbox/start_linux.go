//go:build amd64 || arm64

package sandbox

import (
	"fmt"
	"os/exec"
	"runtime"

	"golang.org/x/sys/unix"
)

// Start starts a command within some rules. From then on the calling process has the filter of
// system calls too, so only a supervisor that was started with PrepareSupervisor may call it.
func Start(command *exec.Cmd, rules Rules) error {
	started := make(chan error)
	go onSpareThread(func() {
		if err := confineThread(rules); err != nil {
			started <- fmt.Errorf("sandbox: %w", err)
			return
		}
		started <- command.Start() // a child has the limits of the thread that starts it
	})
	return <-started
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

func confineThread(rules Rules) error {
	if _, err := Check(); err != nil {
		return err
	}
	if err := filterSystemCalls(); err != nil {
		return err
	}
	if mayMount() {
		mounted, err := mountPrivateTemp(rules)
		if err != nil {
			return err
		}
		rules.Write = append(rules.Write, mounted...)
	}
	if err := restrictFiles(rules); err != nil {
		return err
	}
	var noCapabilities [2]unix.CapUserData // root's, or a namespace's, would undo the rest
	return unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &noCapabilities[0])
}
