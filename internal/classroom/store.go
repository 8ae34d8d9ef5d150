package classroom

import (
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

// Causes that concern the database.
const (
	ErrDatabase fault.Code = "store.database"
	ErrInUse    fault.Code = "store.in_use"
	ErrDamaged  fault.Code = "store.damaged"
	ErrNewer    fault.Code = "store.newer"
	ErrForeign  fault.Code = "store.foreign"
	ErrNotSaved fault.Code = "store.not_saved"
)

// DatabaseName is the file in the data folder.
const DatabaseName = "rooms.db"

// store writes through one goroutine, which commits together all that arrived during the
// last flush. That is how a disk that flushes 100 times a second takes 1,000 moves.
type store struct {
	db      *sql.DB
	lock    *flock.Flock
	helpOff atomic.Bool
	open    sync.RWMutex // held for reading to send a write
	writes  chan write   // nil once closed
	writer  sync.WaitGroup
}

type write struct {
	statement string
	arguments []any
	done      chan error
}

func openStore(folder string) (_ *store, rooms []Room, err error) {
	path, _ := filepath.Abs(filepath.Join(folder, DatabaseName))
	s := &store{lock: flock.New(filepath.Join(folder, "rooms.lock")), writes: make(chan write, 1024)}
	if rooms, err = s.load(path); err != nil {
		if s.db != nil {
			_ = s.db.Close()
		}
		_ = s.lock.Close()
		return nil, nil, ErrDatabase.With("path", fault.Escape(path), "cause", explain(err))
	}
	writes := s.writes
	s.writer.Go(func() { s.commitAll(writes) })
	return s, rooms, nil
}

func connect(path, options string) (*sql.DB, error) {
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	return sql.Open("sqlite", address.String())
}

func (s *store) load(path string) (rooms []Room, err error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	if locked, err := s.lock.TryLock(); err != nil {
		return nil, err
	} else if !locked {
		return nil, ErrInUse
	}
	version, err := look(path)
	if err != nil {
		return nil, err
	}
	if s.db, err = connect(path, "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=secure_delete(1)&_pragma=busy_timeout(2000)"); err != nil {
		return nil, err
	}
	s.db.SetMaxOpenConns(1)
	if err := migrate(s.db, version); err != nil {
		return nil, err
	}
	var off bool
	if err := s.db.QueryRow("SELECT count(*) FROM settings WHERE name = 'help_off' AND value").Scan(&off); err != nil {
		return nil, ErrDamaged.With("cause", err)
	}
	s.helpOff.Store(off)
	return loadRooms(s.db)
}

// look inspects a database through a connection that cannot change it.
func look(path string) (version int, err error) {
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

func explain(err error) error {
	var failure *sqlite.Error
	if errors.As(err, new(fault.Code)) {
		return err
	} else if errors.As(err, &failure) && failure.Code()&0xff == sqlite3.SQLITE_FULL {
		return fault.ErrDiskFull
	}
	return fault.System(err)
}

func (s *store) commitAll(writes <-chan write) {
	for first := range writes {
		batch := []write{first}
		for range len(writes) {
			batch = append(batch, <-writes)
		}
		err := inTransaction(s.db, func(tx *sql.Tx) error {
			for _, w := range batch {
				if _, err := tx.Exec(w.statement, w.arguments...); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			err = ErrNotSaved.With("cause", explain(err))
		}
		for _, w := range batch {
			w.done <- err
		}
	}
}

// exec returns once a statement is on disk, or has failed.
func (s *store) exec(statement string, arguments ...any) error {
	s.open.RLock()
	defer s.open.RUnlock()
	if s.writes == nil {
		return ErrNotSaved.With("cause", os.ErrClosed)
	}
	done := make(chan error, 1)
	s.writes <- write{statement, arguments, done}
	return <-done
}

func (s *store) save(r Room) error {
	first, second := r.Seats[0], r.Seats[1]
	return s.exec("INSERT INTO rooms ("+roomColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET moves = ?3, resigned = ?4, rematch = ?5, updated = ?8, token1 = ?10, nickname1 = ?11, token2 = ?12, nickname2 = ?13`,
		r.ID, r.Position.Game().Name(), game.Join(r.Moves, " "), int(r.Resigned), r.Rematch, r.Table, r.Created.UnixMilli(), r.Updated.UnixMilli(),
		r.salt, tokenColumn(first), first.Nickname, tokenColumn(second), second.Nickname)
}

func (s *store) remove(id string) error { return s.exec("DELETE FROM rooms WHERE id = ?", id) }

func (s *store) setHelpOff(off bool) error {
	err := s.exec("REPLACE INTO settings VALUES ('help_off', ?)", off)
	if err == nil {
		s.helpOff.Store(off)
	}
	return err
}

func (s *store) close() error {
	s.open.Lock()
	if s.writes != nil {
		close(s.writes)
	}
	s.writes = nil
	s.open.Unlock()
	s.writer.Wait()
	return errors.Join(s.db.Close(), s.lock.Close())
}
