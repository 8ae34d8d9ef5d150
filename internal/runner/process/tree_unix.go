//go:build unix

package process

import (
	"errors"
	"fmt"
	"io/fs"
	"os/exec"
	"sync"
	"syscall"
	"time"

	"tabuleiro/internal/runner/sandbox"
)

// limited has the shell set the limits that the kernel keeps, and then become the program.
// The program's own words are arguments, so the shell reads none of them.
func limited(spec Spec, once bool) *exec.Cmd {
	if spec.Sandbox != nil { // a shell would cost as much as a quick bot does
		limitSelf()
		command := exec.Command(spec.Args[0], spec.Args[1:]...)
		command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
		return command
	}
	// A cap on address space would stop Go and Java from starting, so this one is on data.
	script := fmt.Sprintf("ulimit -c 0; ulimit -f %d; ulimit -d %d;", MostFileSize/512, 4*MostMemory>>10)
	if once {
		script += fmt.Sprintf("ulimit -t %d;", spec.CPU/time.Second+2)
	}
	command := exec.Command("/bin/sh", append([]string{"-c", "{ " + script + ` } 2>/dev/null; exec "$@"`, "tabuleiro"}, spec.Args...)...)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return command
}

// limitSelf gives the supervisor the limits that its children inherit. One that is already lower stays.
var limitSelf = sync.OnceFunc(func() {
	for resource, most := range map[int]uint64{syscall.RLIMIT_CORE: 0, syscall.RLIMIT_FSIZE: MostFileSize, syscall.RLIMIT_DATA: 4 * MostMemory} {
		_ = syscall.Setrlimit(resource, &syscall.Rlimit{Cur: most, Max: most})
	}
})

// isProgramsFault reports whether a program could not start because it is missing or is no program.
func isProgramsFault(err error) bool {
	return errors.As(err, new(*fs.PathError)) && (errors.Is(err, syscall.ENOENT) || errors.Is(err, syscall.EACCES) || errors.Is(err, syscall.ENOEXEC))
}

// tree is a program and all that it starts, which is every descendant of the supervisor's.
type tree struct {
	command *exec.Cmd
	exited  chan struct{}
	before  time.Duration
}

func start(command *exec.Cmd, spec Spec) (*tree, error) {
	t := &tree{command: command, exited: make(chan struct{}), before: reapedCPU()}
	begin := command.Start
	if rules := spec.Sandbox; rules != nil {
		begin = func() error {
			return sandbox.Start(command, sandbox.Rules{Read: rules.Read, Write: append(rules.Write, spec.Dir)})
		}
	}
	if err := begin(); err != nil {
		return nil, err
	}
	go func() { _ = command.Wait(); close(t.exited) }()
	return t, nil
}

func reapedCPU() time.Duration {
	var used syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_CHILDREN, &used)
	return time.Duration(used.Utime.Nano() + used.Stime.Nano())
}

func (t *tree) usage() usage {
	used := usage{cpu: reapedCPU() - t.before} // first, so that none is counted twice
	for _, pid := range descendants() {
		cpu, memory, runnable := measure(pid)
		used = usage{used.cpu + cpu, used.memory + memory, used.processes + 1, used.runnable || runnable}
	}
	return used
}

// end kills the tree, and returns its CPU time, its first process's status, and any limit
// that the kernel ended that one for.
func (t *tree) end() (cpu time.Duration, status string, passed Limit) {
	// Processes may fork while they are being listed, so this goes on until none is left.
	for left := true; left; {
		_ = syscall.Kill(-t.command.Process.Pid, syscall.SIGKILL)
		_ = t.command.Process.Kill()
		<-t.exited
		left = reap()
		if left {
			for _, pid := range descendants() {
				_ = syscall.Kill(pid, syscall.SIGKILL)
			}
			time.Sleep(time.Millisecond)
		}
	}
	if ended, ok := t.command.ProcessState.Sys().(syscall.WaitStatus); ok && ended.Signaled() && ended.Signal() == syscall.SIGXFSZ {
		passed = Files
	}
	return reapedCPU() - t.before, statusOf(t.command), passed
}

// reap collects the children that have ended, and reports whether any is left.
func reap() bool {
	for {
		pid, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil)
		if pid <= 0 && !errors.Is(err, syscall.EINTR) {
			return err == nil
		}
	}
}
