package classroom

import (
	"io"
	"time"

	"tabuleiro/internal/base/fault"
)

// Causes for which a Store fails.
const (
	// ErrNotSaved is that of every write that it fails to make.
	ErrNotSaved fault.Code = "store.not_saved"
	ErrNoCopy   fault.Code = "backup.no_copy"
)

// Store keeps a hall between runs. Its methods are safe for concurrent use.
type Store interface {
	Archive
	// Commit returns only once all of a change would survive a power cut, or has failed and changed nothing.
	Commit(Change) error
	// Restore sets aside all that is stored, puts a copy in its place, and returns that copy's club. If it fails,
	// what is stored has not changed.
	Restore(id string) (Club, error)
}

// Archive is the part of a Store that changes nothing which a Hall has in memory, so a hall offers it as it is.
type Archive interface {
	// EachRoom visits the rooms that a query finds, until one visit fails. They do not say who is connected.
	EachRoom(q Query, visit func(Room) error) error
	CountRooms(Query) (int, error)
	// Work lists the lines that a query finds, the oldest first.
	Work(WorkQuery) ([]Work, error)
	// Diary is empty for a pupil who has none.
	Diary(pupil string) (Diary, error)

	// Backup writes a whole copy.
	Backup(to io.Writer) error
	// Receive checks a backup and sets it aside, from where it can be restored.
	Receive(backup io.Reader) (Copy, error)
	// Copies lists those that are set aside, the latest first.
	Copies() ([]Copy, error)
	// OpenCopy lends one as a hall of its own.
	OpenCopy(id string, use func(*Hall) error) error
	// RemoveCopy deletes one for good.
	RemoveCopy(id string) error

	// Close waits for the writes under way. Later ones fail.
	Close() error
}

// Copy is one that was set aside at some time: a backup on its way in, or the data that one replaced.
type Copy struct {
	ID   string
	Made time.Time
}

// Change is one transaction. Each thing in it is added, or replaces the one with its ID.
type Change struct {
	// Club is nil if nothing but its Events has changed.
	Club *Club
	// Moved has the rooms in which only the moves and their date have changed.
	Rooms, Moved []Room
	Events       []*Event
	Work         []Work
	Diaries      []Diary
	// RemovedWork goes before any is added. Of each line, only the Pupil and the Key count.
	RemovedWork []Work
	// Removing a pupil removes their work and their diary.
	RemovedRooms, RemovedEvents, RemovedPupils []string
	// Erases says that no trace may stay of what the change removes or replaces.
	Erases bool
}

// AwayFromDesks is the Desk of a query for the games that were played at none.
const AwayFromDesks = -1

// Query finds the rooms that match all its fields which are set, the oldest first.
type Query struct {
	ID, Salt, Rematch string
	Meeting, Desk     int
	Tournament        string
	// Pupils, unless it is nil, finds the games of any of them. They and a Nickname may be either seat's, also for a
	// rematch.
	Pupils   []string
	Nickname string
	// Guests finds the games in which one has a nickname.
	Guests bool
	// Unfinished and Unplayed games have no result, and Played ones have a move or a result.
	OnDesk, Unfinished, Unplayed, Played bool
	// Unreviewed finds the finished games of pupils that have not been Reviewed.
	Unreviewed bool
	// From and Before bound the game's date.
	From, Before time.Time
	// Latest, if not 0, takes so many, the newest first.
	Latest int
}

// WorkQuery finds the lines of pupils' records that match all its fields which are set.
type WorkQuery struct {
	Pupil, Key string
	// Unmarked finds some of the results of homework that have not been replayed.
	Unmarked bool
}
