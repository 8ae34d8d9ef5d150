package process

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tabuleiro/internal/base/disk"
)

// NewFolder makes a temporary one, for a program to run or be built in. Its path is absolute.
func NewFolder() (string, error) {
	under, err := filepath.Abs(os.TempDir())
	if err != nil {
		return "", MachineFault(err)
	}
	folder, err := os.MkdirTemp(under, "tabuleiro-")
	if err != nil {
		return "", MachineFault(err)
	}
	tellJanitor(folder, false)
	return folder, nil
}

// RemoveFolder also removes what a program made read-only.
func RemoveFolder(folder string) {
	defer tellJanitor(folder, true)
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

// WriteFiles puts files in a folder, by their paths with slashes. The names must be good ones, since any failure
// is ErrMachine.
func WriteFiles(folder string, files map[string][]byte, mode os.FileMode) error {
	for name, data := range files {
		path := filepath.Join(folder, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return CannotWrite(folder, err)
		}
		if err := os.WriteFile(path, data, mode); err != nil {
			return CannotWrite(folder, err)
		}
	}
	return nil
}

// CannotWrite blames the machine for a failure to write in a folder. It returns nil for nil.
func CannotWrite(folder string, err error) error { return MachineFault(disk.ErrWrite.At(folder, err)) }

// FilesLeft lists the plain files under a program's folder, by their paths with slashes. It passes over any
// folder that the program has closed.
func FilesLeft(folder string) (names []string) {
	_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			names = append(names, name)
		}
		return nil
	})
	return names
}

// ReadLeft is Collect for a caller to whom a file that cannot be read is as good as none.
func ReadLeft(path string, most int64) []byte {
	data, _ := Collect(path, most)
	return data
}

// Collect returns the start of a file that a program left, or nil if it left none that can be read. It
// follows no link, and opens no pipe, which could block for ever. The error is ErrMachine.
func Collect(path string, most int64) ([]byte, error) {
	info, err := os.Lstat(path)
	if err != nil {
		return nil, unlessProgramsDoing(err)
	}
	if !info.Mode().IsRegular() {
		return nil, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unlessProgramsDoing(err)
	}
	defer file.Close()
	data := bytes.NewBuffer(make([]byte, 0, min(info.Size(), most)+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, most))
	return data.Bytes(), MachineFault(err)
}

func unlessProgramsDoing(err error) error {
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return nil
	}
	return MachineFault(err)
}
