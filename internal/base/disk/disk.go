// Package disk replaces files so that a failure at any moment leaves the old one whole.
package disk

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"

	"tabuleiro/internal/base/fault"
)

// Causes for failing to write.
const (
	ErrWrite    fault.Code = "disk.cannot_write"
	errLinks    fault.Code = "disk.link_loop"
	ErrNoFolder fault.Code = "disk.no_folder"
)

// Replace writes a file atomically. It follows symbolic links, keeps an existing file's
// permissions, and refuses one that is read-only. A device, a pipe or an open descriptor is just written to.
func Replace(path string, data []byte) error {
	return ReplaceWith(path, func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	})
}

// ReplaceWith is Replace for content that a function writes. If that fails, nothing changes.
func ReplaceWith(path string, write func(io.Writer) error) error {
	if err := replace(path, write); err != nil {
		return ErrWrite.With("path", fault.Escape(path), "cause", err)
	}
	return nil
}

// follow returns where a chain of links ends, whether anything is there or not. It stops at a
// descriptor, whose link names a file that somebody else has open.
func follow(path string) (end string, isDescriptor bool, _ error) {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(cmp.Or(folder, ".")); err == nil {
			folder = resolved
			path = filepath.Join(folder, name)
		}
		target, err := os.Readlink(path)
		if isDescriptor = descriptors.MatchString(folder); isDescriptor || err != nil {
			return path, isDescriptor, nil
		}
		if path = target; !filepath.IsAbs(target) {
			path = folder + string(filepath.Separator) + target // not cleaned, since ".." may follow a link
		}
	}
	return "", false, errLinks
}

var descriptors = regexp.MustCompile(`^/(dev|proc/[0-9]+(/task/[0-9]+)?)/fd$`)

func writeThrough(file *os.File, err error, write func(io.Writer) error) error {
	if err == nil {
		err = errors.Join(write(file), file.Close())
	}
	return fault.System(err)
}

func replace(path string, write func(io.Writer) error) error {
	mode := fs.FileMode(0o644)
	path, isDescriptor, err := follow(path)
	if err != nil {
		return err
	} else if isDescriptor {
		file, err := openDescriptor(path)
		return writeThrough(file, err, write)
	}
	if info, err := os.Stat(path); err == nil {
		switch mode = info.Mode(); {
		case mode.IsDir():
			return fault.ErrFolder
		case !mode.IsRegular():
			file, err := os.OpenFile(path, os.O_WRONLY, 0)
			return writeThrough(file, err, write)
		case mode&0o200 == 0:
			return fault.ErrPermission
		}
	}
	if _, err := os.Stat(filepath.Dir(path)); os.IsNotExist(err) {
		return ErrNoFolder
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".draft-*")
	if err != nil {
		return fault.System(err)
	}
	if err = errors.Join(write(draft), draft.Chmod(mode.Perm()), draft.Sync(), draft.Close()); err == nil {
		// Windows says no more than this of a file that Excel has open.
		if err = os.Rename(draft.Name(), path); errors.Is(err, fs.ErrPermission) && runtime.GOOS == "windows" {
			err = fault.ErrBusy
		}
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return fault.System(err)
}
