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

// Runner runs one program at a time. The zero value is ready.
type Runner struct{}

// Close has nothing to release.
func (*Runner) Close() {}

func (*Runner) run(ctx context.Context, spec Spec, conversation talk, allow <-chan time.Duration) (Result, error) {
	result, err := supervise(ctx, spec, conversation, allow)
	if err != nil {
		err = ErrMachine.With("cause", err)
	}
	return result, err
}

func limited(spec Spec, _ bool) *exec.Cmd {
	command := exec.Command(spec.Args[0], spec.Args[1:]...)
	// It waits until it is in its job, or its first children could be born outside.
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_SUSPENDED | windows.CREATE_NEW_PROCESS_GROUP}
	return command
}

func isProgramsFault(err error) bool {
	return errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist) || errors.Is(err, windows.ERROR_BAD_EXE_FORMAT) ||
		errors.Is(err, windows.ERROR_EXE_MACHINE_TYPE_MISMATCH)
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
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	limits := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{JobMemoryLimit: 2 * MostMemory}
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | windows.JOB_OBJECT_LIMIT_JOB_MEMORY |
		windows.JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
	if _, err = windows.SetInformationJobObject(job, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err == nil {
		err = command.Start()
	}
	if err != nil {
		return nil, errors.Join(err, windows.CloseHandle(job))
	}
	t := &tree{command, make(chan struct{}), job}
	held := command.Process.WithHandle(func(handle uintptr) {
		if err = windows.AssignProcessToJobObject(job, windows.Handle(handle)); err == nil {
			_, _, _ = resume.Call(handle)
		}
	})
	go func() { _ = command.Wait(); close(t.exited) }()
	if err = errors.Join(held, err); err != nil {
		_ = command.Process.Kill()
		t.end()
		return nil, err
	}
	return t, nil
}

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
	return usage{time.Duration(counts.user+counts.kernel) * 100, int64(limits.PeakJobMemoryUsed), int(counts.processes), false}
}

func (t *tree) end() (cpu time.Duration, status string, passed Limit) {
	_ = windows.TerminateJobObject(t.job, 1)
	<-t.exited
	cpu = t.usage().cpu
	_ = windows.CloseHandle(t.job)
	return cpu, statusOf(t.command), ""
}
