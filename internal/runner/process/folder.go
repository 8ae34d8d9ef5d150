package process

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tabuleiro/internal/base/fault"
)

// NewFolder makes one for a program to run in.
func NewFolder() (string, error) {
	folder, err := os.MkdirTemp("", "tabuleiro-bot-")
	if err != nil {
		return "", ErrMachine.With("cause", fault.System(err))
	}
	return folder, nil
}

// RemoveFolder also removes what a program made read-only.
func RemoveFolder(folder string) {
	if os.RemoveAll(folder) == nil {
		return
	}
	_ = filepath.WalkDir(folder, func(path string, entry fs.DirEntry, _ error) error {
		if entry != nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(folder)
}

// ReadLeft returns the start of a file that a program left, or nil. It follows no link, and opens no pipe, which could block for ever.
func ReadLeft(path string, most int64) []byte {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, most))
	return data
}
