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

// Backups keeps whole copies of a Store. A Hall offers them as they are.
type Backups interface {
	// Backup writes a whole copy.
	Backup(to io.Writer) error
	// Receive checks a backup and sets it aside, from where it can be restored.
	Receive(backup io.Reader) (Copy, error)
	// Copies lists those that are set aside, the latest first.
	Copies() ([]Copy, error)
	// RemoveCopy deletes one for good.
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

// ContentsOf says what a copy holds.
func (h *Hall) ContentsOf(id string) (contents Contents, _ error) {
	err := h.store.OpenCopy(id, func(aside *Hall) (err error) {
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
	club, err := h.store.Restore(id)
	if err != nil {
		return err
	}
	h.club.Store(&club)
	for _, l := range h.inMemory() {
		l.Lock()
		_ = h.load(l)
		h.unlockRoom(l)
	}
	return nil
}
