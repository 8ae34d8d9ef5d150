package classroom

import (
	"errors"
	"io"
	"maps"
	"slices"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom/roster"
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
	h.lock.Lock()
	inMemory := slices.Collect(maps.Values(h.rooms))
	h.lock.Unlock()
	for _, l := range inMemory {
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

// eraseInCopies does to every copy what an erasure is about to do to the hall. The hall comes last, so that after a
// failure the teacher can still ask again.
func (h *Hall) eraseInCopies(e Erasure) error {
	copies, err := h.Copies()
	if err != nil || len(copies) == 0 {
		return err
	}
	offered, err := h.Namesakes(e)
	if err != nil {
		return err
	}
	for _, c := range copies {
		err := h.inCopy(c.ID, func(aside *Hall) error { return aside.eraseAsIn(h.Club(), e, offered) })
		if err != nil {
			return ErrNotErased.With("made", c.Made.Format(time.DateTime), "cause", err)
		}
	}
	return nil
}

// eraseAsIn erases in a copy those whom an erasure is about in today's club.
func (h *Hall) eraseAsIn(today *Club, e Erasure, offered []Namesake) error {
	erased, err := e.pupils(today)
	if err != nil {
		return err
	}
	class, err := e.class(today)
	if err != nil {
		return err
	}
	if err := h.eraseGuests(erased, offered, e.Namesakes); err != nil {
		return err
	}
	for _, old := range h.Club().Classes {
		isTheClass := old.ID == class.ID || roster.Fold(old.Name) == roster.Fold(class.Name)
		kept := len(old.Pupils)
		for _, pupil := range old.Pupils {
			// One who is no longer in the club may have been enrolled anew, under another ID.
			_, _, missing := today.Pupil(pupil.ID)
			wasInTheClass := missing != nil && isTheClass
			isErased := slices.ContainsFunc(erased, func(p Pupil) bool {
				return p.ID == pupil.ID || wasInTheClass && p.wasCalled(pupil.Name)
			})
			goesWithTheClass := wasInTheClass && e.Class != ""
			if !isErased && !goesWithTheClass {
				continue
			}
			if err := h.Erase(Erasure{Pupil: pupil.ID, Sure: true}); err != nil {
				return err
			}
			kept--
		}
		if e.Class != "" && isTheClass && kept == 0 {
			if err := h.Erase(Erasure{Class: old.ID, Sure: true}); err != nil {
				return err
			}
		}
	}
	return nil
}

// class is the one that is erased, or that of the pupil who is.
func (e Erasure) class(club *Club) (*Class, error) {
	if e.Class != "" {
		return club.Class(e.Class)
	}
	class, _, err := club.Pupil(e.Pupil)
	return class, err
}

// eraseGuests erases in a copy the namesakes whom the teacher chose. Of those whom only the copy has, and so were
// never offered, it erases the ones with all of a pupil's name.
func (h *Hall) eraseGuests(pupils []Pupil, offered []Namesake, chosen []string) error {
	namesakes, err := h.namesakesOf(pupils)
	if err != nil {
		return err
	}
	return h.rearrange(true, func(t *transaction) error {
		var errs []error
		for _, n := range namesakes {
			wasOffered := slices.ContainsFunc(offered, func(o Namesake) bool { return o.ID == n.ID })
			if slices.Contains(chosen, n.ID) || n.Whole && !wasOffered {
				errs = append(errs, t.eraseNamesake(n))
			}
		}
		return errors.Join(errs...)
	})
}
