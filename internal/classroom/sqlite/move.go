package sqlite

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"tabuleiro/internal/base/fault"
)

// Move takes the database of one folder, if it has one, to another. If that has one too, the one that is moved is set
// aside there. The old one goes only once the new one is whole, so a move that is cut short can be made again.
func Move(from, to string, now time.Time) error {
	if !HasDatabase(from) {
		return nil
	}
	if err := move(from, to, now); err != nil {
		return ErrDatabase.With("path", fault.Escape(databaseIn(from)), "cause", explain(err))
	}
	_ = os.Remove(filepath.Join(from, lockName))
	return nil
}

func move(from, to string, now time.Time) error {
	for _, folder := range []string{to, from} {
		lock, err := lockFolder(folder)
		if err != nil {
			return err
		}
		defer lock.Close()
	}
	old := databaseIn(from)
	if _, err := versionOf(from); err != nil {
		return err
	}
	err := withDraft(to, func(draft string) error {
		db, err := connect(old, readerOptions)
		if err != nil {
			return err
		}
		err = writeDraft(db, draft)
		if err := errors.Join(err, db.Close()); err != nil {
			return err
		}
		if HasDatabase(to) {
			_, err := setAside(to, draft, now)
			return err
		}
		defer flushFolders(to)
		return os.Rename(databaseIn(draft), databaseIn(to))
	})
	if err != nil {
		return err
	}
	for _, path := range []string{old, old + "-wal", old + "-shm"} {
		if err := os.Remove(path); err != nil && !os.IsNotExist(err) {
			return err
		}
	}
	return nil
}
