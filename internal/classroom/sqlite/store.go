package sqlite

import (
	"database/sql"
	"errors"
	"os"
	"sync"
	"time"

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
	// db writes, and reader has the connections that read meanwhile.
	db, reader *sql.DB
	// prepared has the statements of play, by their text. Compiling one costs more than running it.
	prepared map[string]*sql.Stmt
	folder   string
	now      func() time.Time
	lock     *flock.Flock
	sending  sync.RWMutex // held for reading to send a write
	writes   chan write   // nil once closed
	writer   sync.WaitGroup
	aside    sync.Mutex // held to use a copy that was set aside
}

var _ classroom.Store = (*store)(nil)

type statement struct {
	text      string
	arguments []any
}

func run(tx *sql.Tx, prepared map[string]*sql.Stmt, statements []statement) (err error) {
	for _, s := range statements {
		if compiled := prepared[s.text]; compiled != nil {
			_, err = tx.Stmt(compiled).Exec(s.arguments...)
		} else {
			_, err = tx.Exec(s.text, s.arguments...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

type write struct {
	statements []statement
	done       chan error
}

// explain gives an error a cause that can be worded, unless it has one.
func explain(err error) error {
	if errors.As(err, new(fault.Code)) {
		return err
	}
	if failure, ok := errors.AsType[*sqlite.Error](err); ok && failure.Code()&0xff == sqlite3.SQLITE_FULL {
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
				if err := run(tx, s.prepared, w.statements); err != nil {
					return err
				}
			}
			return nil
		})
		for _, w := range batch {
			w.done <- notSaved(err)
		}
	}
}

// exec returns once some statements are on disk, or have failed.
func (s *store) exec(statements []statement) error {
	s.sending.RLock()
	defer s.sending.RUnlock()
	if s.writes == nil {
		return classroom.ErrNotSaved.With("cause", os.ErrClosed)
	}
	done := make(chan error, 1)
	s.writes <- write{statements, done}
	return <-done
}

func (s *store) Commit(c classroom.Change) error {
	var all []statement
	add := func(text string, arguments ...any) { all = append(all, statement{text, arguments}) }
	if c.Club != nil {
		add("UPDATE club SET body = ?", jsonOf(c.Club))
	}
	remove := func(table, column string, ids []string) {
		if ids != nil {
			add("DELETE FROM "+table+" WHERE "+column+" IN (SELECT value FROM json_each(?))", jsonOf(ids))
		}
	}
	// A desk is given up before it is taken. The rooms are in that order, since only a new one takes a desk.
	remove("rooms", "id", c.RemovedRooms)
	for _, r := range c.Rooms {
		all = append(all, saving(r))
	}
	for _, r := range c.Moved {
		add(saveMoves, game.Join(r.Moves, " "), r.Updated.UnixMilli(), r.ID)
	}
	for _, e := range c.Events {
		add("INSERT INTO tournaments VALUES (?, ?) ON CONFLICT DO UPDATE SET body = excluded.body", e.ID, jsonOf(e))
	}
	for _, w := range c.RemovedWork {
		add("DELETE FROM work WHERE pupil = ? AND key = ?", w.Pupil, w.Key)
	}
	for _, w := range c.Work {
		add("REPLACE INTO work VALUES (?, ?, ?, ?)", w.Pupil, w.Key, w.Day, jsonOf(w))
	}
	for _, d := range c.Diaries {
		add("REPLACE INTO diaries VALUES (?, ?)", d.Pupil, jsonOf(d))
	}
	remove("tournaments", "id", c.RemovedEvents)
	remove("work", "pupil", c.RemovedPupils)
	remove("diaries", "pupil", c.RemovedPupils)
	err := s.exec(all)
	if err == nil && c.Erases {
		// secure_delete misses the copies that stay in a page when its rows are moved. The change is saved by now,
		// so a failure here, as on a full disk, is left for the next erasure to make up for.
		_, _ = s.db.Exec("VACUUM")
		s.emptyLog()
	}
	return err
}

// emptyLog drops what the log still has of data that is gone. If a download holds this up, closing the store does it.
func (s *store) emptyLog() { _, _ = s.db.Exec("PRAGMA wal_checkpoint(TRUNCATE)") }

func (s *store) Close() error {
	s.sending.Lock()
	if s.writes != nil {
		close(s.writes)
	}
	s.writes = nil
	s.sending.Unlock()
	s.writer.Wait()
	var err error
	for _, db := range []*sql.DB{s.reader, s.db} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Close())
	}
	return err
}
