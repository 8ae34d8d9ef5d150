package classroom

import (
	"cmp"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"tabuleiro/internal/game"
)

// The limits of a hall.
const (
	MostRooms = 20_000
	// Unplayed is how long a room lasts with no move in it, unless it is a teacher's table.
	Unplayed = 24 * time.Hour
)

// Hall is all the rooms of a server. It is safe for concurrent use.
type Hall struct {
	store   Store
	helpOff atomic.Bool
	lock    sync.RWMutex
	rooms   map[string]*live // by ID
	// bySalt finds the room that a repeated request has already opened. See saltFor.
	bySalt map[string]*live
	// numbering is held while tables are opened, so that no two get the same number.
	numbering sync.Mutex
}

// live is a room and its watchers. Its lock is held from a change until that is on disk.
type live struct {
	sync.Mutex
	Room
	watchers map[*Watcher]bool
	gone     bool
}

// NewHall starts from what a store holds, and writes every change to it. Closing the hall closes the store.
func NewHall(store Store, stored Contents) *Hall {
	h := &Hall{store: store, rooms: map[string]*live{}, bySalt: map[string]*live{}}
	h.helpOff.Store(stored.HelpOff)
	for _, r := range stored.Rooms {
		l := &live{Room: r}
		h.rooms[r.ID], h.bySalt[r.Salt] = l, l
	}
	return h
}

// Close waits for the writes under way.
func (h *Hall) Close() error { return h.store.Close() }

// with runs some work on a room while it is locked.
func (h *Hall) with(id string, work func(*live) error) error {
	h.lock.RLock()
	l := h.rooms[strings.ToUpper(id)]
	h.lock.RUnlock()
	if l == nil {
		return ErrNoRoom
	}
	l.Lock()
	defer l.Unlock()
	if l.gone {
		return ErrNoRoom
	}
	return work(l)
}

// change applies an edit to a copy of a room, which replaces it only once it is on disk.
func (h *Hall) change(id string, edit func(*Room) error) (changed Room, err error) {
	err = h.with(id, func(l *live) error {
		changed = l.Room
		if err := edit(&changed); err != nil {
			return err
		}
		if changed.sameAs(l.Room) {
			return nil
		}
		if changed.unplayed() || !changed.sameGameAs(l.Room) {
			changed.Updated = time.Now()
		}
		if err := h.store.Save(changed); err != nil {
			return err
		}
		l.Room = changed
		l.announce()
		changed = l.Room
		return nil
	})
	return changed, err
}

// Get returns a room as it is now.
func (h *Hall) Get(id string) (r Room, err error) {
	err = h.with(id, func(l *live) error { r = l.Room; return nil })
	return r, err
}

// All lists the rooms, the oldest first.
func (h *Hall) All() (rooms []Room) {
	h.lock.RLock()
	ids := slices.Collect(maps.Keys(h.rooms))
	h.lock.RUnlock()
	for _, id := range ids {
		if r, err := h.Get(id); err == nil {
			rooms = append(rooms, r)
		}
	}
	slices.SortFunc(rooms, func(a, b Room) int {
		return cmp.Or(a.Created.Compare(b.Created), a.Table-b.Table, strings.Compare(a.ID, b.ID))
	})
	return rooms
}

func (h *Hall) forget(l *live) {
	l.gone = true
	for watcher := range l.watchers {
		close(watcher.updates)
	}
	l.watchers = nil
	h.lock.Lock()
	defer h.lock.Unlock()
	delete(h.rooms, l.ID)
	delete(h.bySalt, l.Salt)
}

// Join gives a visitor a seat.
func (h *Hall) Join(id string, v Visitor) (token string, player game.Player, err error) {
	_, err = h.change(id, func(r *Room) (err error) {
		token, player, err = r.seat(v)
		return err
	})
	return token, player, err
}

// Play makes a seat's move. Ply is the number of moves before it.
func (h *Hall) Play(id, token, move string, ply int) (Room, error) {
	return h.change(id, func(r *Room) error { return r.play(token, move, ply) })
}

// Resign gives a seat's game up.
func (h *Hall) Resign(id, token string) (Room, error) {
	return h.change(id, func(r *Room) error { return r.resign(token) })
}

// Rematch returns a finished room once it names the next, where the same tokens have swapped seats.
func (h *Hall) Rematch(id, token string) (Room, error) {
	return h.change(id, func(r *Room) error {
		if _, err := r.SeatOf(token); err != nil || r.Rematch != "" {
			return err
		}
		if !r.Outcome().Over {
			return ErrNotOver
		}
		next := newRoom(r.Position.Game(), rand.Text())
		for i, seat := range r.Seats {
			next.Seats[1-i] = Seat{Nickname: seat.RematchNickname, RematchNickname: seat.RematchNickname, TokenHash: seat.TokenHash}
		}
		next.Table = r.Table
		next, err := h.add(next)
		r.Rematch = next.ID
		return err
	})
}

// Expire removes the rooms that nobody has played in since a time, but for the teacher's tables.
func (h *Hall) Expire(before time.Time) error {
	return h.removeAll(func(r Room) bool { return r.unplayed() && r.Table == 0 && r.Updated.Before(before) })
}

func (h *Hall) removeAll(wanted func(Room) bool) error {
	var errs []error
	for _, r := range h.All() {
		if wanted(r) {
			errs = append(errs, h.removeIf(r.ID, wanted))
		}
	}
	return errors.Join(errs...)
}

func (h *Hall) removeIf(id string, wanted func(Room) bool) error {
	return h.with(id, func(l *live) error {
		if !wanted(l.Room) {
			return nil
		}
		err := h.store.Remove(l.ID)
		if err == nil {
			h.forget(l)
		}
		return err
	})
}
