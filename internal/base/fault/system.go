package fault

import (
	"errors"
	"io/fs"
	"runtime"
	"syscall"
)

// Causes that come from the file system.
const (
	ErrNotFound   Code = "system.not_found"
	ErrPermission Code = "system.permission"
	ErrFolder     Code = "system.folder"
	ErrBusy       Code = "system.busy"
	ErrDiskFull   Code = "system.disk_full"
)

// onWindows has the numbers of a file that is shared or locked, and of a full disk.
var onWindows = map[syscall.Errno]Code{32: ErrBusy, 33: ErrBusy, 39: ErrDiskFull, 112: ErrDiskFull}

// System names the cause of a file system error, or passes on the system's own words
// for a rare one. An error that has a code is already named, and stays as it is.
func System(err error) error {
	errno, isErrno := errors.AsType[syscall.Errno](err)
	switch {
	case errors.As(err, new(Code)):
		return err
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return ErrNotFound
	case errors.Is(err, fs.ErrPermission):
		return ErrPermission
	case errors.Is(err, syscall.EISDIR):
		return ErrFolder
	case errors.Is(err, syscall.ENOSPC):
		return ErrDiskFull
	case runtime.GOOS == "windows" && onWindows[errno] != "":
		return onWindows[errno]
	case isErrno:
		return errno
	}
	return err
}
