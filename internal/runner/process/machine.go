package process

import (
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"tabuleiro/internal/base/fault"
)

// ErrMachine marks a failure that is no fault of the program's, so its work can be done again.
const ErrMachine fault.Code = "process.machine"

// Causes of ErrMachine.
const (
	ErrSuspended       fault.Code = "process.suspended"
	errSupervisorEnded fault.Code = "process.supervisor_ended"
	errOutOfMemory     fault.Code = "process.out_of_memory"
	errCannotRun       fault.Code = "process.cannot_run"
)

// MachineFault marks a failure of the system's as ErrMachine. It returns nil for nil.
func MachineFault(err error) error {
	if err == nil || errors.Is(err, ErrMachine) {
		return err
	}
	return ErrMachine.With("cause", fault.System(err))
}

// CheckMachine returns ErrMachine if the machine may have made a program fail. Ask it before a failure is
// held against a program, while what the program wrote is still there.
func CheckMachine(spec Spec) error {
	// Whatever is named in full was built or found by us. It may be gone since, or on a disk that runs nothing.
	if program := spec.Args[0]; filepath.IsAbs(program) {
		if _, err := exec.LookPath(program); err != nil {
			return MachineFault(errCannotRun.At(program, err))
		}
	}
	return CheckRoom(spec.Dir)
}

// CheckRoom is the part of CheckMachine that asks whether a program could have run out of room in a folder.
func CheckRoom(folder string) error {
	if isNearlyFull(folder) {
		return MachineFault(fault.ErrDiskFull)
	}
	err := tryWriting(folder)
	if errors.Is(err, fs.ErrPermission) { // the program may have locked its own folder
		err = tryWriting(filepath.Dir(folder))
	}
	return MachineFault(err)
}

// isNearlyFull leaves a margin, because a compiler that runs out of room removes what it had written.
// The margin is the largest file that a program may write, or a quarter of a very small disk.
func isNearlyFull(folder string) bool {
	free, size, err := diskSpace(folder)
	return err == nil && free < min(MostFileSize, size/4)
}

// tryWriting finds what the free space does not show: a quota, the last inode, or a disk that has turned read-only.
func tryWriting(folder string) error {
	probe, err := os.CreateTemp(folder, ".probe-")
	if err != nil {
		return err
	}
	defer os.Remove(probe.Name())
	_, err = probe.Write(make([]byte, 64<<10))
	return errors.Join(err, probe.Close())
}
