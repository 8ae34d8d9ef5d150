package sqlite

import (
	"database/sql"
	"errors"
	"os"
	"sync"

	"github.com/gofrs/flock"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
)

// store writes through one goroutine, which commits together all that arrived during the
// last flush. That is how a disk that flushes 100 times a second takes 1,000 moves.
type store struct {
	db      *sql.DB
	lock    *flock.Flock
	sending sync.RWMutex // held for reading to send a write
	writes  chan write   // nil once closed
	writer  sync.WaitGroup
}

var _ classroom.Store = (*store)(nil)

type write struct {
	statement string
	arguments []any
	done      chan error
}

func explain(err error) error {
	var failure *sqlite.Error
	if errors.As(err, new(fault.Code)) {
		return err
	}
	if errors.As(err, &failure) && failure.Code()&0xff == sqlite3.SQLITE_FULL {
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
			err = classroom.ErrNotSaved.With("cause", explain(err))
		}
		for _, w := range batch {
			w.done <- err
		}
	}
}

// exec returns once a statement is on disk, or has failed.
func (s *store) exec(statement string, arguments ...any) error {
	s.sending.RLock()
	defer s.sending.RUnlock()
	if s.writes == nil {
		return classroom.ErrNotSaved.With("cause", os.ErrClosed)
	}
	done := make(chan error, 1)
	s.writes <- write{statement, arguments, done}
	return <-done
}

func (s *store) Save(r classroom.Room) error {
	first, second := r.Seats[0], r.Seats[1]
	return s.exec("INSERT INTO rooms ("+roomColumns+`) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET moves = ?3, resigned = ?4, rematch = ?5, updated = ?8, token1 = ?10, nickname1 = ?11, token2 = ?12, nickname2 = ?13`,
		r.ID, r.Position.Game().Name(), game.Join(r.Moves, " "), int(r.Resigned), r.Rematch, r.Table, r.Created.UnixMilli(), r.Updated.UnixMilli(),
		r.Salt, tokenColumn(first), first.Nickname, tokenColumn(second), second.Nickname)
}

func (s *store) Remove(id string) error { return s.exec("DELETE FROM rooms WHERE id = ?", id) }

func (s *store) SetHelpOff(off bool) error {
	return s.exec("REPLACE INTO settings VALUES ('help_off', ?)", off)
}

func (s *store) Close() error {
	s.sending.Lock()
	if s.writes != nil {
		close(s.writes)
	}
	s.writes = nil
	s.sending.Unlock()
	s.writer.Wait()
	return errors.Join(s.db.Close(), s.lock.Close())
}
