// Package disk reads files within a limit, and writes them so that nobody ever sees a part of one and a failure
// leaves the old one whole.
package disk

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
)

// Causes for failing to write.
const (
	ErrWrite    fault.Code = "disk.cannot_write"
	errLinks    fault.Code = "disk.link_loop"
	ErrNoFolder fault.Code = "disk.no_folder"
)

// Replace writes a file atomically. It follows symbolic links, keeps an existing file's
// permissions, and refuses one that is read-only. A device, a pipe or an open descriptor is just
// written to.
func Replace(path string, data []byte) error { return ReplaceWith(path, writing(data)) }

// ReplaceWith is Replace for content that a function writes. If that fails, nothing changes.
func ReplaceWith(path string, write func(io.Writer) error) error {
	return ErrWrite.At(path, replace(path, write))
}

// Create writes a file unless it is there already. It gives the file its name with a hard link, which is atomic
// even on a network folder, so of several hosts the first wins.
func Create(path string, data []byte) error {
	err := publish(path, 0o644, writing(data), os.Link)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return ErrWrite.At(path, err)
}

func writing(data []byte) func(io.Writer) error {
	return func(out io.Writer) error {
		_, err := out.Write(data)
		return err
	}
}

// ReadStart returns the start of a file, up to so many bytes.
func ReadStart(path string, most int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() { // Windows has no error that says so
		return nil, fault.ErrFolder
	}
	return io.ReadAll(io.LimitReader(file, most))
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
		if descriptors().MatchString(folder) {
			return path, true, nil
		}
		target, err := os.Readlink(path)
		if err != nil { // it is no link
			return path, false, nil
		}
		path = target
		if !filepath.IsAbs(target) {
			path = folder + string(filepath.Separator) + target // not cleaned, since ".." may follow a link
		}
	}
	return "", false, errLinks
}

var descriptors = lazy.Regexp(`^/(dev|proc/[0-9]+(/task/[0-9]+)?)/fd$`)

func writeAndClose(file *os.File, write func(io.Writer) error) error {
	err := write(file)
	return errors.Join(err, file.Close())
}

func replace(path string, write func(io.Writer) error) error {
	path, isDescriptor, err := follow(path)
	if err != nil {
		return err
	}
	var stream *os.File
	switch old, missing := os.Stat(path); {
	case isDescriptor:
		stream, err = openDescriptor(path)
	case missing != nil:
		return publish(path, 0o644, write, rename)
	case old.IsDir():
		return fault.ErrFolder
	case !old.Mode().IsRegular():
		stream, err = os.OpenFile(path, os.O_WRONLY, 0)
	case old.Mode()&0o200 == 0:
		return fault.ErrPermission
	default:
		return publish(path, old.Mode().Perm(), write, rename)
	}
	if err != nil {
		return err
	}
	return writeAndClose(stream, write)
}

// publish writes a draft beside the path, and has it given that name once it is on the disk.
func publish(path string, mode fs.FileMode, write func(io.Writer) error, name func(draft, path string) error) error {
	if _, err := os.Stat(filepath.Dir(path)); os.IsNotExist(err) {
		return ErrNoFolder
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".draft-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	err = writeAndClose(draft, func(out io.Writer) error {
		if err := write(out); err != nil {
			return err
		}
		if err := draft.Chmod(mode); err != nil {
			return err
		}
		return draft.Sync()
	})
	if err != nil {
		return err
	}
	return name(draft.Name(), path)
}

func rename(draft, path string) error {
	err := os.Rename(draft, path)
	if errors.Is(err, fs.ErrPermission) && runtime.GOOS == "windows" {
		return fault.ErrBusy // Windows says no more than this of a file that Excel has open
	}
	return err
}
