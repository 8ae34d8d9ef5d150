//go:build unix

package process

import (
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"slices"
	"sync"
	"syscall"
	"time"

	"tabuleiro/internal/runner/sandbox"
)

// limited returns the command with the limits that the kernel keeps. Memory is not among them: runtimes and
// sanitizers reserve far more than they use, so watch measures what is used.
func limited(spec Spec) *exec.Cmd {
	args := spec.Args
	if spec.Sandbox != nil {
		limitSelf() // a shell would cost as much as a quick bot does
	} else {
		// The shell sets the limits and becomes the program. It reads none of the program's own words.
		limits := fmt.Sprintf("ulimit -c 0; ulimit -f %d;", MostFileSize/512)
		if !spec.session.isSet() { // a session's time is renewed as it goes
			limits += fmt.Sprintf("ulimit -t %d;", spec.CPU/time.Second+2)
		}
		script := "{ " + limits + ` } 2>/dev/null; exec "$@"`
		args = slices.Concat([]string{"/bin/sh", "-c", script, "tabuleiro"}, args)
	}
	command := exec.Command(args[0], args[1:]...)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return command
}

// limitSelf gives the supervisor the limits that its children inherit. One that is already lower stays.
var limitSelf = sync.OnceFunc(func() {
	_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{})
	_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: MostFileSize, Max: MostFileSize})
})

// isProgramsFault reports whether a program could not start because it is missing or is no program.
func isProgramsFault(err error) bool {
	if failure, ok := errors.AsType[*fs.PathError](err); !ok || failure.Op != "fork/exec" {
		return false
	}
	return errors.Is(err, syscall.ENOENT) || errors.Is(err, syscall.EACCES) || errors.Is(err, syscall.ENOEXEC)
}

// tree is a program and all that it starts, which is every descendant of the supervisor's.
type tree struct {
	command *exec.Cmd
	exited  chan struct{}
	// earlierCPU is what the supervisor's earlier programs took.
	earlierCPU time.Duration
	// lastCounted is what newestProcess gave when the processes were last worth counting.
	lastCounted int
	// leaveSandbox is for when it has ended.
	leaveSandbox func()
}

func start(command *exec.Cmd, spec Spec) (*tree, error) {
	t := &tree{command: command, exited: make(chan struct{}), earlierCPU: reapedCPU(), leaveSandbox: func() {}}
	var err error
	if spec.Sandbox == nil {
		err = command.Start()
	} else {
		rules := *spec.Sandbox
		rules.Write = append(rules.Write, spec.Dir)
		t.leaveSandbox, err = sandbox.Start(command, rules)
	}
	if err != nil {
		return nil, err
	}
	t.lastCounted = command.Process.Pid
	go func() {
		awaitExit(command.Process.Pid)
		_ = command.Wait()
		close(t.exited)
	}()
	return t, nil
}

func reapedCPU() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_CHILDREN, &used)
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

// mayHaveMultiplied is a cheap way to tell that the processes are worth counting again: the machine has started many.
func (t *tree) mayHaveMultiplied() bool {
	newest := newestProcess()
	if newest == 0 || newest >= t.lastCounted && newest < t.lastCounted+MostProcesses/2 {
		return false
	}
	t.lastCounted = newest
	return true
}

func (t *tree) usage() usage {
	used := usage{cpu: reapedCPU() - t.earlierCPU} // first, so that none is counted twice
	pids := descendants()
	used.processes = len(pids)
	if used.processes > MostProcesses {
		return used // measuring them all would give them time to multiply
	}
	for _, pid := range pids {
		used.add(pid)
	}
	return used
}

// end kills the tree. The result has its CPU time, its first process's status, and any limit that
// only its end shows.
func (t *tree) end() Result {
	processes := 1
	// Processes may fork while they are being listed, so this goes on until none is left.
	for {
		_ = syscall.Kill(-t.command.Process.Pid, syscall.SIGKILL)
		_ = t.command.Process.Kill()
		<-t.exited
		reaped, anyLeft := reap()
		processes += reaped
		if !anyLeft {
			break
		}
		for _, pid := range descendants() {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
		time.Sleep(time.Millisecond)
	}
	t.leaveSandbox()
	result := Result{CPU: reapedCPU() - t.earlierCPU, Status: statusOf(t.command)}
	ended, _ := t.command.ProcessState.Sys().(syscall.WaitStatus)
	switch {
	case processes > MostProcesses:
		result.Passed = Processes
	case ended.Signaled() && ended.Signal() == syscall.SIGXFSZ:
		result.Passed = Files
	}
	return result
}

// reap collects the children that have ended.
func reap() (reaped int, anyLeft bool) {
	for {
		pid, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil)
		if pid > 0 {
			reaped++
		} else if !errors.Is(err, syscall.EINTR) {
			return reaped, err == nil
		}
	}
}
