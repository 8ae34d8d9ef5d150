package classroom

import (
	"cmp"
	"crypto/rand"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Hall is all that a server keeps. It is safe for concurrent use. Only the rooms in use are in
// memory, so its cost does not grow with the games stored.
type Hall struct {
	store Store
	now   func() time.Time
	club  atomic.Pointer[Club]
	// teaching is held by a transaction that changes more than one room that exists, or anything
	// else. Any other waits for just one room, so no two can wait for each other.
	teaching sync.Mutex
	// creating has a lock for each request that may be repeated, by its salt.
	creating [256]sync.Mutex

	lock  sync.Mutex
	rooms map[string]*live // by ID
}

// live is a room in memory, and its watchers. Its lock is held from a change until that is on disk.
type live struct {
	sync.Mutex
	Room
	id       string
	watchers map[*Watcher]bool
	// exists is false until the room is loaded or stored, and dropped is true once it has left memory.
	exists, dropped bool
}

// NewHall starts from a store and the club that it holds. Closing the hall closes the store.
func NewHall(store Store, club Club, now func() time.Time) *Hall {
	h := &Hall{store: store, now: now, rooms: map[string]*live{}}
	h.club.Store(&club)
	return h
}

// Close waits for the writes under way.
func (h *Hall) Close() error { return h.store.Close() }

// Now is the time by the hall's clock.
func (h *Hall) Now() time.Time { return h.now() }

// Club returns it as it is now, not to be changed.
func (h *Hall) Club() *Club { return h.club.Load() }

// Backup writes a copy of all that is stored.
func (h *Hall) Backup(to io.Writer) error { return h.store.Backup(to) }

// entry returns the place in memory for an ID. A new one is locked.
func (h *Hall) entry(id string) (l *live, isNew bool) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if l = h.rooms[id]; l != nil {
		return l, false
	}
	l = &live{id: id}
	l.Lock()
	h.rooms[id] = l
	return l, true
}

// hold locks a room, which it loads if need be. The caller must release it.
func (h *Hall) hold(id string) (*live, error) {
	if len(id) != roomCodeLength {
		return nil, ErrNoRoom
	}
	for {
		l, isNew := h.entry(strings.ToUpper(id))
		if isNew {
			var err error
			l.Room, err = h.latest(Query{ID: l.id})
			if l.exists = err == nil; !l.exists {
				h.release(l)
				return nil, err
			}
			return l, nil
		}
		if l.Lock(); !l.dropped {
			return l, nil
		}
		l.Unlock()
	}
}

// release unlocks a room, and drops it from memory unless it is watched or in play at this meeting.
func (h *Hall) release(l *live) {
	defer l.Unlock()
	if l.dropped || l.exists && (len(l.watchers) > 0 || !l.Outcome().Over && l.Meeting == h.Club().Meeting.Number) {
		return
	}
	for watcher := range l.watchers {
		close(watcher.updates)
	}
	l.watchers, l.dropped = nil, true
	h.lock.Lock()
	defer h.lock.Unlock()
	delete(h.rooms, l.id)
}

// Get returns a room as it is now. A desk's code gives the room that is on that desk.
func (h *Hall) Get(id string) (Room, error) {
	if table := h.Club().deskOf(id); table > 0 {
		return h.OnTable(table)
	}
	l, err := h.hold(id)
	if err != nil {
		return Room{}, err
	}
	defer h.release(l)
	return l.Room, nil
}

// EachRoom visits the stored rooms that a query finds. They do not say who is connected.
func (h *Hall) EachRoom(q Query, visit func(Room) error) error { return h.store.EachRoom(q, visit) }

// Find lists what EachRoom visits.
func (h *Hall) Find(q Query) (rooms []Room, err error) {
	err = h.EachRoom(q, func(r Room) error { rooms = append(rooms, r); return nil })
	return rooms, err
}

func (h *Hall) latest(q Query) (Room, error) {
	q.Latest = 1
	rooms, err := h.Find(q)
	if len(rooms) == 0 {
		return Room{}, cmp.Or[error](err, ErrNoRoom)
	}
	return rooms[0], err
}

// Codes have no vowels, so they spell no words, and no characters that look alike. Their lengths tell their kinds apart.
const (
	codeLetters                                    = "BCDFGHJKMNPQRTVWX346789"
	deskCodeLength, roomCodeLength, cardCodeLength = 4, 5, 12
)

func newCode(length int) string {
	code := make([]byte, length)
	_, _ = rand.Read(code)
	for i := range code {
		code[i] = codeLetters[int(code[i])%len(codeLetters)]
	}
	return string(code)
}
