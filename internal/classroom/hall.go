package classroom

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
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
	rooms map[string]*live // by ID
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

// Open loads the rooms in a folder, which it creates if need be and keeps to itself until Close.
func Open(folder string) (*Hall, error) {
	s, rooms, err := openStore(folder)
	if err != nil {
		return nil, err
	}
	h := &Hall{store: s, rooms: map[string]*live{}, bySalt: map[string]*live{}}
	for _, r := range rooms {
		l := &live{Room: r}
		h.rooms[r.ID], h.bySalt[r.salt] = l, l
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
		if changed.unplayed() || !changed.sameGameAs(l.Room) {
			changed.Updated = time.Now()
		}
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

func newRoom(g game.Game, salt string) Room {
	now := time.Now()
	return Room{Position: g.Start(), Created: now, Updated: now, salt: salt}
}

// saltFor gives a request that has a key the same salt every time, by which its room is found
// again, even after a restart. Table counts the tables of one request from 1, and is 0 for a room.
func saltFor(key string, g game.Game, table int) string {
	if key == "" {
		return rand.Text()
	}
	return hashOf(fmt.Sprintln(g.Name(), table, key))
}

// add gives a new room its code, and stores it. If a room has that salt already, it returns that one.
func (h *Hall) add(r Room) (Room, error) {
	l := &live{Room: r}
	l.Lock()
	defer l.Unlock()
	for {
		earlier, err := h.register(l)
		if err != nil {
			return Room{}, err
		}
		if earlier == nil {
			break
		}
		// The lock waits for the earlier room to be on disk. If it is gone by then, this one takes its place.
		earlier.Lock()
		room, gone := earlier.Room, earlier.gone
		earlier.Unlock()
		if !gone {
			return room, nil
		}
	}
	if err := h.store.save(l.Room); err != nil {
		h.forget(l)
		return Room{}, err
	}
	return l.Room, nil
}

// register lists a room under a new code, unless an earlier one has its salt.
func (h *Hall) register(l *live) (earlier *live, err error) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if earlier := h.bySalt[l.salt]; earlier != nil {
		return earlier, nil
	}
	if len(h.rooms) >= MostRooms {
		return nil, ErrTooMany.With("most", MostRooms)
	}
	for l.ID == "" || h.rooms[l.ID] != nil {
		l.ID = newCode()
	}
	h.rooms[l.ID], h.bySalt[l.salt] = l, l
	return nil, nil
}

func newCode() string {
	code := make([]byte, codeLength)
	_, _ = rand.Read(code)
	for i := range code {
		code[i] = codeLetters[int(code[i])%len(codeLetters)]
	}
	return string(code)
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
	delete(h.bySalt, l.salt)
}

// Create opens a room with its creator in a seat. Asking again with the same key and game gives
// the same room and token.
func (h *Hall) Create(g game.Game, v Visitor) (r Room, token string, err error) {
	r = newRoom(g, saltFor(v.Key, g, 0))
	token, _, err = r.seat(v)
	if err != nil {
		return Room{}, "", err
	}
	r, err = h.add(r)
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
		next := newRoom(r.Position.Game(), rand.Text())
		for i, seat := range r.Seats {
			next.Seats[1-i] = Seat{Nickname: seat.RematchNickname, RematchNickname: seat.RematchNickname, tokenHash: seat.tokenHash}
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
