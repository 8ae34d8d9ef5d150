package classroom

import (
	"io"
	"time"

	"tabuleiro/internal/base/fault"
)

// This file has the copies that are set aside: backups on their way in, and the data that they replaced.

// Causes that concern a copy.
const (
	ErrNoCopy    fault.Code = "backup.no_copy"
	ErrNotErased fault.Code = "backup.not_erased"
)

// Backups is the part of a Store that keeps whole copies of it.
type Backups interface {
	// Backup writes a whole copy.
	Backup(to io.Writer) error
	// Receive checks a backup and sets it aside.
	Receive(backup io.Reader, now time.Time) (Copy, error)
	// Copies lists those that are set aside, the latest first.
	Copies() ([]Copy, error)
	// OpenCopy lends a copy as a store of its own.
	OpenCopy(id string, use func(Store, Club) error) error
	// Restore sets aside all that is stored, puts a copy in its place, and returns that copy's club. If it fails,
	// what is stored has not changed.
	Restore(id string, now time.Time) (Club, error)
	RemoveCopy(id string) error
}

// Copy is one that was set aside at some time.
type Copy struct {
	ID   string
	Made time.Time
}

// Contents tells one copy from another.
type Contents struct {
	Classes       []string
	Pupils, Games int
}

// Backup writes a copy of all that is stored.
func (h *Hall) Backup(to io.Writer) error { return h.store.Backup(to) }

// Receive checks a backup and sets it aside, from where it can be restored.
func (h *Hall) Receive(backup io.Reader) (Copy, error) { return h.store.Receive(backup, h.now()) }

// Copies lists those that are set aside, the latest first.
func (h *Hall) Copies() ([]Copy, error) { return h.store.Copies() }

// RemoveCopy deletes one for good.
func (h *Hall) RemoveCopy(id string) error { return h.store.RemoveCopy(id) }

func (h *Hall) inCopy(id string, work func(*Hall) error) error {
	return h.store.OpenCopy(id, func(store Store, club Club) error { return work(NewHall(store, club, h.now)) })
}

// ContentsOf says what a copy holds.
func (h *Hall) ContentsOf(id string) (contents Contents, _ error) {
	err := h.inCopy(id, func(aside *Hall) (err error) {
		for _, class := range aside.Club().Classes {
			contents.Classes = append(contents.Classes, class.Name)
			contents.Pupils += len(class.Pupils)
		}
		contents.Games, err = aside.store.CountRooms(Query{Played: true})
		return err
	})
	return contents, err
}

// Restore puts a copy in the place of all that is stored, which is set aside in its turn. Whoever watches a room
// sees it as the copy has it, or hears that it is gone.
func (h *Hall) Restore(id string) error {
	h.exclusive.Lock()
	defer h.exclusive.Unlock()
	h.restoring.Lock()
	defer h.restoring.Unlock()
	club, err := h.store.Restore(id, h.now())
	if err != nil {
		return err
	}
	h.club.Store(&club)
	for _, l := range h.inMemory() {
		h.reload(l)
	}
	return nil
}

// reload drops a room that it cannot read, which is then read again when it is next wanted.
func (h *Hall) reload(l *liveRoom) {
	l.Lock()
	defer h.unlockRoom(l)
	room, err := h.latest(Query{ID: l.id})
	l.exists = err == nil
	if l.exists {
		l.Room = room
		l.announce()
	}
}
