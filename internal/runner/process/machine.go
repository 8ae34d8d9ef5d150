package process

import (
	"errors"
	"os"

	"tabuleiro/internal/base/fault"
)

// ErrMachine marks a failure that is no fault of the program's, so its work can be done again.
const ErrMachine fault.Code = "process.machine"

// ErrSuspended is the cause when the machine slept or stood still.
const ErrSuspended fault.Code = "process.suspended"

// MachineFault marks a failure of the system's as ErrMachine. It returns nil for nil.
func MachineFault(err error) error {
	if err == nil || errors.Is(err, ErrMachine) {
		return err
	}
	return ErrMachine.With("cause", fault.System(err))
}

// CheckRoom returns ErrMachine if a program could have run out of room in a folder. Ask it before a
// failure is held against a program, while what the program wrote is still there.
func CheckRoom(folder string) error {
	if isNearlyFull(folder) {
		return MachineFault(fault.ErrDiskFull)
	}
	// Only a real write meets a quota, the last inode, or a disk that has turned read-only.
	probe, err := os.CreateTemp("", "tabuleiro-probe-")
	if err != nil {
		return MachineFault(err)
	}
	defer os.Remove(probe.Name())
	_, err = probe.Write(make([]byte, 64<<10))
	return MachineFault(errors.Join(err, probe.Close()))
}

// isNearlyFull leaves a margin, because a compiler that runs out of room removes what it had written.
// The margin is the largest file that a program may write, or a quarter of a very small disk.
func isNearlyFull(folder string) bool {
	free, size, err := diskSpace(folder)
	return err == nil && free < min(MostFileSize, size/4)
}
