// Package disk replaces files so that a failure at any moment leaves the old one whole.
package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tabuleiro/internal/base/fault"
)

// Causes for failing to write.
const (
	ErrWrite      fault.Code = "disk.cannot_write"
	ErrNotRegular fault.Code = "disk.not_regular"
	ErrNoFolder   fault.Code = "disk.no_folder"
)

// Replace writes a file atomically. It follows symbolic links, keeps an existing file's
// permissions, and refuses one that is read-only.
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

func replace(path string, write func(io.Writer) error) error {
	mode := fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		switch mode = info.Mode(); {
		case mode.IsDir():
			return fault.ErrFolder
		case !mode.IsRegular():
			return ErrNotRegular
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
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
	}
	return fault.System(err)
}
