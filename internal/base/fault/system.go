package fault

import (
	"errors"
	"io/fs"
	"syscall"
)

// Causes that come from the file system.
const (
	ErrNotFound   Code = "system.not_found"
	ErrPermission Code = "system.permission"
	ErrFolder     Code = "system.folder"
	ErrDiskFull   Code = "system.disk_full"
)

// System names the cause of a file system error, or passes on the system's own words
// for a rare one.
func System(err error) error {
	var errno syscall.Errno
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return ErrNotFound
	case errors.Is(err, fs.ErrPermission):
		return ErrPermission
	case errors.Is(err, syscall.EISDIR):
		return ErrFolder
	case errors.Is(err, syscall.ENOSPC):
		return ErrDiskFull
	case errors.As(err, &errno):
		return errno
	}
	return err
}
