package process

import (
	"context"
	"errors"
	"io/fs"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"tabuleiro/internal/runner/sandbox"
)

// Unenforced lists the limits that this system cannot keep in full.
var Unenforced []Limit

// ServeIfSupervisor does nothing here: a job object holds a program's processes together, and
// ends them when its handle closes, even because this program was killed.
func ServeIfSupervisor([]string) {}

func tellJanitor(string, bool) {}

// EndSupervisors has none to end.
func EndSupervisors() {}

type supervisors struct{}

func (*supervisors) release() {}

func (*supervisors) run(ctx context.Context, spec Spec) (Result, error) {
	result, err := supervise(ctx, spec)
	return result, MachineFault(err)
}

func limited(spec Spec) *exec.Cmd {
	command := exec.Command(spec.Args[0], spec.Args[1:]...)
	// It waits until it is in its job, or its first children could be born outside.
	const flags = windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: flags}
	return command
}

// isProgramsFault reports whether a program could not start because it is missing or is no program.
func isProgramsFault(err error) bool {
	return errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist) ||
		errors.Is(err, windows.ERROR_BAD_EXE_FORMAT) || errors.Is(err, windows.ERROR_EXE_MACHINE_TYPE_MISMATCH)
}

// tree is a program and all that it starts.
type tree struct {
	command *exec.Cmd
	exited  chan struct{}
	job     windows.Handle
}

var resume = windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess")

func start(command *exec.Cmd, spec Spec) (*tree, error) {
	if spec.Sandbox != nil {
		return nil, sandbox.ErrUnavailable
	}
	job, err := newJob()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		_ = windows.CloseHandle(job)
		return nil, err
	}
	t := &tree{command, make(chan struct{}), job}
	err = t.joinJobAndResume()
	go func() {
		_ = command.Wait()
		close(t.exited)
	}()
	if err != nil {
		_ = command.Process.Kill()
		t.end()
		return nil, err
	}
	return t, nil
}

func newJob() (windows.Handle, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return 0, err
	}
	limits := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{JobMemoryLimit: 2 * MostMemory}
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_JOB_MEMORY | windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	_, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)))
	if err != nil {
		_ = windows.CloseHandle(job)
		return 0, err
	}
	return job, nil
}

func (t *tree) joinJobAndResume() error {
	var joinErr error
	err := t.command.Process.WithHandle(func(handle uintptr) {
		joinErr = windows.AssignProcessToJobObject(t.job, windows.Handle(handle))
		if joinErr == nil {
			_, _, _ = resume.Call(handle)
		}
	})
	if err != nil {
		return err
	}
	return joinErr
}

// mayHaveMultiplied is false, since Windows starts processes slowly enough for the usual looks.
func (*tree) mayHaveMultiplied() bool { return false }

func (t *tree) usage() usage {
	var counts struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel, _, _ int64
		_, _, processes, _ uint32
	}
	var limits windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION
	_ = windows.QueryInformationJobObject(t.job, windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&counts)), uint32(unsafe.Sizeof(counts)), nil)
	_ = windows.QueryInformationJobObject(t.job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits)), nil)
	return usage{
		cpu:       time.Duration(counts.user+counts.kernel) * 100 * time.Nanosecond,
		memory:    int64(limits.PeakJobMemoryUsed),
		processes: int(counts.processes),
	}
}

// end kills the tree. The result has its CPU time, and its first process's status.
func (t *tree) end() Result {
	_ = windows.TerminateJobObject(t.job, 1)
	<-t.exited
	cpu := t.usage().cpu
	_ = windows.CloseHandle(t.job)
	return Result{CPU: cpu, Status: statusOf(t.command)}
}
