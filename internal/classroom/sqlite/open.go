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

func openStore(folder string) (s *store, club classroom.Club, err error) {
	writes := make(chan write, 1024)
	s = &store{folder: folder, writes: writes}
	err = s.open()
	if err == nil {
		club, err = s.loadClub()
	}
	if err != nil {
		_ = s.Close()
		path, _ := filepath.Abs(databaseIn(folder))
		return nil, club, ErrDatabase.With("path", fault.Escape(path), "cause", explain(err))
	}
	s.writer.Go(func() { s.commitAll(writes) })
	return s, club, nil
}

func databaseIn(folder string) string { return filepath.Join(folder, DatabaseName) }

// HasDatabase is false of a folder in which nothing was ever stored.
func HasDatabase(folder string) bool {
	info, err := os.Stat(databaseIn(folder))
	return !os.IsNotExist(err) && (err != nil || info.Size() > 0)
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
func (s *store) open() (err error) {
	s.lock, err = lockFolder(s.folder)
	if err != nil {
		return err
	}
	version, err := versionOf(s.folder)
	if err != nil {
		return err
	}
	s.db, err = connect(databaseIn(s.folder), writerOptions)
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
	s.reader, err = connect(databaseIn(s.folder), readerOptions)
	if err != nil {
		return err
	}
	s.reader.SetMaxOpenConns(mostReaders)
	s.reader.SetMaxIdleConns(mostReaders)
	return nil
}

// versionOf inspects a folder's database through a connection that cannot change it.
func versionOf(folder string) (version int, err error) {
	if !HasDatabase(folder) {
		return 0, nil
	}
	// Only a crash during the very first write leaves a journal, and undoing it needs to write.
	options := "mode=ro"
	if _, err := os.Stat(databaseIn(folder) + "-journal"); err == nil {
		options = "mode=rw"
	}
	db, err := connect(databaseIn(folder), options)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	return inspect(db)
}
