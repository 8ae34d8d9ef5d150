// Package versioned keeps a folder of results, whose state file records its format. One process has
// the folder at a time, or else any number of shards do.
package versioned

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/gofrs/flock"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/text"
)

// Causes for refusing a folder. ErrFolder wraps each of the others.
const (
	ErrFolder   fault.Code = "arena.folder"
	ErrInUse    fault.Code = "arena.in_use"
	ErrNotEmpty fault.Code = "arena.not_empty"
	ErrNewer    fault.Code = "arena.newer"
	ErrDamaged  fault.Code = "arena.damaged"
)

const lockFile = ".lock"

// Layout describes one kind of folder.
type Layout struct {
	// StateFile is a JSON object whose "format" is at most Format.
	StateFile string
	Format    int
	// Early has what a run makes before it writes the state file, and so leaves behind if it is killed.
	Early []string
	// Prepared has what a user may put in the folder before the first run.
	Prepared []string
}

// Folder is this process's alone until it is closed, unless it was opened for a shard.
type Folder struct {
	Path string
	// IsNew says that it had no state file when it was opened.
	IsNew  bool
	Shard  Shard
	layout Layout
	lock   *flock.Flock
}

// Open locks a folder, and reads its state file into state. A folder without one must be new or empty. A shard
// shares the folder with other shards, and should add to it with Begin and Write.
func Open(path string, layout Layout, state any, shard Shard) (*Folder, error) {
	f := &Folder{Path: path, Shard: shard, layout: layout}
	if err := f.claim(); err != nil {
		return nil, f.Refuse(err)
	}
	if err := f.load(state); err != nil {
		f.Close()
		return nil, f.Refuse(err)
	}
	return f, nil
}

// Refuse is the error for a folder that cannot be used. It returns nil for nil.
func (f *Folder) Refuse(cause error) error { return ErrFolder.At(f.Path, cause) }

// CannotWrite names a failure to write something of the folder. It returns nil for nil.
func (f *Folder) CannotWrite(name string, cause error) error {
	return disk.ErrWrite.At(f.File(name), cause)
}

// Close lets other processes have the folder.
func (f *Folder) Close() { _ = f.lock.Close() }

// File is the path of something in the folder.
func (f *Folder) File(names ...string) string {
	return filepath.Join(append([]string{f.Path}, names...)...)
}

// Has reports whether something is in the folder.
func (f *Folder) Has(name string) bool {
	_, err := os.Lstat(f.File(name))
	return err == nil
}

// Read returns a file of the folder, or nil if there is none.
func (f *Folder) Read(name string) ([]byte, error) {
	data, err := os.ReadFile(f.File(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// Write is Publish that makes the file's folder. A shard only ever adds a whole file, and never replaces one: shards
// may be on several hosts, between which a network folder keeps neither locks nor appended lines in order.
func (f *Folder) Write(name string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(f.File(name)), 0o755); err != nil {
		return f.CannotWrite(name, err)
	}
	if f.Shard.IsSet() {
		return disk.Create(f.File(name), content)
	}
	return f.Publish(name, content)
}

// Begin gives a new folder its state. Another shard may have been quicker, so it then reads the state that holds
// into stored, which should be empty. The caller must go on from that one.
func (f *Folder) Begin(proposed, stored any) error {
	if err := f.store(proposed, f.Write); err != nil {
		return err
	}
	return f.Refuse(f.load(stored))
}

// Save replaces the state file.
func (f *Folder) Save(state any) error { return f.store(state, f.Publish) }

func (f *Folder) store(state any, write func(name string, content []byte) error) error {
	data, err := json.MarshalIndent(state, "", "  ")
	if err != nil {
		return err
	}
	return write(f.layout.StateFile, append(data, '\n'))
}

// Publish replaces a file of the folder, unless it would stay the same.
func (f *Folder) Publish(name string, content []byte) error {
	if old, err := os.ReadFile(f.File(name)); err == nil && bytes.Equal(old, content) {
		return nil
	}
	return disk.Replace(f.File(name), content)
}

func (f *Folder) claim() error {
	if err := os.MkdirAll(f.Path, 0o755); err != nil {
		return err
	}
	entries, err := os.ReadDir(f.Path)
	if err != nil {
		return err
	}
	if !f.Has(f.layout.StateFile) && slices.ContainsFunc(entries, f.isSomebodyElses) {
		return ErrNotEmpty
	}
	return f.takeLock()
}

// takeLock catches a second run that was started by mistake. Shards do not depend on it.
func (f *Folder) takeLock() error {
	f.lock = flock.New(f.File(lockFile), flock.SetFlag(os.O_CREATE|os.O_RDWR)) // NFS locks only a writable file
	try := f.lock.TryLock
	if f.Shard.IsSet() {
		try = f.lock.TryRLock
	}
	locked, err := try()
	switch {
	case errors.Is(err, errors.ErrUnsupported), errors.Is(err, syscall.ENOLCK):
		return nil // some network folders have no locks
	case err == nil && !locked:
		return ErrInUse
	}
	return err
}

func (f *Folder) isSomebodyElses(entry fs.DirEntry) bool {
	isHidden := strings.HasPrefix(entry.Name(), ".")
	isLeftBehind := f.Has(lockFile) && slices.Contains(f.layout.Early, entry.Name())
	isPrepared := slices.Contains(f.layout.Prepared, entry.Name())
	return !isHidden && !isLeftBehind && !isPrepared
}

func (f *Folder) load(state any) error {
	data, err := f.Read(f.layout.StateFile)
	f.IsNew = data == nil
	if err != nil || f.IsNew {
		return err
	}
	data = text.Unmark(data)
	damaged := ErrDamaged.With("file", f.layout.StateFile)
	// The format is read first, since a newer state may not fit today's.
	var header struct{ Format int }
	if json.Unmarshal(data, &header) != nil || header.Format < 1 {
		return damaged
	}
	if header.Format > f.layout.Format {
		return ErrNewer.With("version", header.Format, "known", f.layout.Format)
	}
	if json.Unmarshal(data, state) != nil {
		return damaged
	}
	return nil
}
