// Package sqlite stores a classroom's hall in one SQLite database.
package sqlite

import (
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom"
)

// Causes that concern the database.
const (
	ErrDatabase fault.Code = "store.database"
	ErrInUse    fault.Code = "store.in_use"
	ErrDamaged  fault.Code = "store.damaged"
	ErrNewer    fault.Code = "store.newer"
	ErrForeign  fault.Code = "store.foreign"
)

const mostReaders = 8

const (
	// A commit is on the disk itself when it returns, and what is deleted is overwritten.
	writerOptions = "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)" +
		"&_pragma=secure_delete(1)&_pragma=busy_timeout(2000)"
	readerOptions = "mode=ro&_pragma=busy_timeout(2000)"
)

// DatabaseName is the file in the data folder.
const DatabaseName = "rooms.db"

const lockName = "rooms.lock"

// OpenHall opens the hall in a folder, which it creates if need be and keeps to itself until
// the hall is closed.
func OpenHall(folder string, now func() time.Time) (*classroom.Hall, error) {
	s, stored, err := openStore(folder)
	if err != nil {
		return nil, err
	}
	s.now = now
	return classroom.NewHall(s, stored, now), nil
}

func openStore(folder string) (s *store, stored classroom.Club, err error) {
	path, _ := filepath.Abs(filepath.Join(folder, DatabaseName))
	writes := make(chan write, 1024)
	s = &store{folder: folder, writes: writes}
	err = s.open(path)
	if err == nil {
		stored, err = s.loadClub()
	}
	if err != nil {
		_ = s.Close()
		return nil, stored, ErrDatabase.With("path", fault.Escape(path), "cause", explain(err))
	}
	s.writer.Go(func() { s.commitAll(writes) })
	return s, stored, nil
}

func addressOf(path, options string) string {
	path, _ = filepath.Abs(path)
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	return address.String()
}

func connect(path, options string) (*sql.DB, error) {
	return sql.Open("sqlite", addressOf(path, options))
}

// lockFolder keeps other programs out of a folder, which it creates if need be and clears of drafts.
func lockFolder(folder string) (*flock.Flock, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(folder, lockName))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, ErrInUse
	}
	removeDrafts(folder)
	return lock, nil
}

// open takes the folder's lock and connects, once it has seen that the database is fit to write to.
func (s *store) open(path string) (err error) {
	s.lock, err = lockFolder(filepath.Dir(path))
	if err != nil {
		return err
	}
	version, err := versionOf(path)
	if err != nil {
		return err
	}
	s.db, err = connect(path, writerOptions)
	if err != nil {
		return err
	}
	s.db.SetMaxOpenConns(1)
	if err := migrate(s.db, version); err != nil {
		return err
	}
	s.prepared = map[string]*sql.Stmt{}
	for _, text := range []string{saveMoves, saveRoom} {
		if s.prepared[text], err = s.db.Prepare(text); err != nil {
			return err
		}
	}
	s.reader, err = connect(path, readerOptions)
	if err != nil {
		return err
	}
	s.reader.SetMaxOpenConns(mostReaders)
	s.reader.SetMaxIdleConns(mostReaders)
	return nil
}

// versionOf inspects a database through a connection that cannot change it.
func versionOf(path string) (version int, err error) {
	if info, err := os.Stat(path); os.IsNotExist(err) || err == nil && info.Size() == 0 {
		return 0, nil
	}
	// Only a crash during the very first write leaves a journal, and undoing it needs to write.
	options := "mode=ro"
	if _, err := os.Stat(path + "-journal"); err == nil {
		options = "mode=rw"
	}
	db, err := connect(path, options)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	return inspect(db)
}
