package classroom

import (
	"cmp"
	"crypto/rand"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"tabuleiro/internal/game"
)

// The limits of a hall.
const (
	MostRooms = 20_000
	// Unplayed is how long a room lasts with no move in it, unless it is a teacher's table.
	Unplayed = 24 * time.Hour
)

// Codes have no vowels, so they spell no words, and no characters that look alike.
const (
	codeLetters = "BCDFGHJKMNPQRTVWX346789"
	codeLength  = 5
)

// Hall is all the rooms of a server. It is safe for concurrent use.
type Hall struct {
	store *store
	lock  sync.RWMutex
	rooms map[string]*live
}

// live is a room and its watchers. Its lock is held from a change until that is on disk.
type live struct {
	sync.Mutex
	Room
	watchers map[*Watcher]bool
	gone     bool
}

// Open loads the rooms in a folder, which it creates if need be and keeps to itself until Close.
func Open(folder string) (*Hall, error) {
	s, rooms, err := openStore(folder)
	if err != nil {
		return nil, err
	}
	h := &Hall{store: s, rooms: map[string]*live{}}
	for _, r := range rooms {
		h.rooms[r.ID] = &live{Room: r}
	}
	return h, nil
}

// Close waits for the writes under way.
func (h *Hall) Close() error { return h.store.close() }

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
		if err := edit(&changed); err != nil || changed.sameAs(l.Room) {
			return err
		}
		changed.Updated = time.Now()
		if err := h.store.save(changed); err != nil {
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

func newRoom(g game.Game) Room {
	now := time.Now()
	return Room{Position: g.Start(), Created: now, Updated: now, salt: rand.Text()}
}

// add gives a new room its code, and stores it.
func (h *Hall) add(r Room) (Room, error) {
	l := &live{}
	l.Lock()
	defer l.Unlock()
	h.lock.Lock()
	if len(h.rooms) >= MostRooms {
		h.lock.Unlock()
		return Room{}, ErrTooMany.With("most", MostRooms)
	}
	for r.ID == "" || h.rooms[r.ID] != nil {
		code := make([]byte, codeLength)
		_, _ = rand.Read(code)
		for i := range code {
			code[i] = codeLetters[int(code[i])%len(codeLetters)]
		}
		r.ID = string(code)
	}
	l.Room, h.rooms[r.ID] = r, l
	h.lock.Unlock()
	err := h.store.save(r)
	if err != nil {
		h.forget(l)
	}
	return r, err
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
}

// Create opens a room with its creator in a seat.
func (h *Hall) Create(g game.Game, v Visitor) (r Room, token string, err error) {
	r = newRoom(g)
	if token, _, err = r.seat(v); err == nil {
		r, err = h.add(r)
	}
	return r, token, err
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
		next := newRoom(r.Position.Game())
		for i, seat := range r.Seats {
			next.Seats[1-i] = Seat{Nickname: seat.Nickname, tokenHash: seat.tokenHash}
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
		err := h.store.remove(l.ID)
		if err == nil {
			h.forget(l)
		}
		return err
	})
}
