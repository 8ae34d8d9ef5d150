package versioned

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
)

// Shards may be on several hosts, and a network folder keeps neither locks nor appended lines in order
// between hosts. What it does do atomically is to make a hard link. So shards only ever add whole
// files, and the first to add one wins.

// Create writes a file of the folder, unless it is there already. Nobody ever sees a part of it.
func (f *Folder) Create(name string, content []byte) error {
	if err := create(f.File(name), content); err != nil {
		return disk.ErrWrite.With("path", fault.Escape(f.File(name)), "cause", fault.System(err))
	}
	return nil
}

// Begin is Save for a shard that found the folder new. Another shard may have been quicker, so it then
// reads the state that holds into stored, which should be empty. The caller must go on from that one.
func (f *Folder) Begin(proposed, stored any) error {
	data, err := encode(proposed)
	if err != nil {
		return err
	}
	if err := f.Create(f.layout.StateFile, data); err != nil {
		return err
	}
	if err := f.load(stored); err != nil {
		return f.Refuse(err)
	}
	return nil
}

func create(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), ".draft-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	if err := fill(draft, content); err != nil {
		draft.Close()
		return err
	}
	if err := draft.Close(); err != nil {
		return err
	}
	err = os.Link(draft.Name(), path)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return err
}

func fill(draft *os.File, content []byte) error {
	if _, err := draft.Write(content); err != nil {
		return err
	}
	if err := draft.Chmod(0o644); err != nil {
		return err
	}
	return draft.Sync()
}
