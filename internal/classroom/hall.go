package classroom

import (
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"
)

// Hall is all that a server keeps: its club, rooms and tournaments. It is safe for concurrent use. Of the rooms, only
// those in use are in memory, so its cost does not grow with the games stored.
type Hall struct {
	Archive
	store Store
	now   func() time.Time
	club  atomic.Pointer[Club]
	// exclusive is held by a transaction that changes more than one existing room, or anything but a room.
	// Every other transaction waits for just one room, so no two can wait for each other.
	exclusive sync.Mutex
	// restoring is held for reading by every transaction, so that none reads before a restore and writes after it.
	restoring sync.RWMutex
	// creating keeps two requests with one key from opening two rooms.
	creating singleflight.Group

	lock  sync.Mutex
	rooms map[string]*liveRoom // by ID

	tablets tablets
}

// liveRoom is a room in memory, and its watchers. Its lock is held from a change until that is on disk.
type liveRoom struct {
	sync.Mutex
	Room
	watchers []*Watcher
	// exists is false until the room is loaded or stored, and dropped is true once it has left memory.
	exists, dropped bool
}

// NewHall starts from a store and the club that it holds. Closing the hall closes the store.
func NewHall(store Store, club Club, now func() time.Time) *Hall {
	h := &Hall{Archive: store, store: store, now: now, rooms: map[string]*liveRoom{}}
	h.tablets.byKey = map[string]Tablet{}
	h.club.Store(&club)
	return h
}

// Now is the time by the hall's clock.
func (h *Hall) Now() time.Time { return h.now() }

// Club returns it as it is now, not to be changed.
func (h *Hall) Club() *Club { return h.club.Load() }

// placeFor returns the place in memory for an ID. If it is new, it is empty and locked.
func (h *Hall) placeFor(id string) (l *liveRoom, isNew bool) {
	h.lock.Lock()
	defer h.lock.Unlock()
	if l = h.rooms[id]; l != nil {
		return l, false
	}
	l = &liveRoom{Room: Room{ID: id}}
	l.Lock()
	h.rooms[id] = l
	return l, true
}

// lockRoom locks a room, which it loads if need be. Unless that fails, the caller must call unlockRoom.
func (h *Hall) lockRoom(id string) (*liveRoom, error) {
	if len(id) != roomCodeLength {
		return nil, ErrNoRoom
	}
	for {
		l, isNew := h.placeFor(strings.ToUpper(id))
		if isNew {
			err := h.load(l)
			if err != nil {
				h.unlockRoom(l)
			}
			return l, err
		}
		l.Lock()
		if !l.dropped {
			return l, nil
		}
		l.Unlock() // it left memory while this waited, so its place is to be found again
	}
}

// load reads a locked room from the store. One that cannot be read is dropped when it is unlocked, and so is read
// again when it is next wanted.
func (h *Hall) load(l *liveRoom) error {
	room, err := h.Latest(Query{ID: l.ID})
	l.exists = err == nil
	if l.exists {
		l.Room = room
		l.announce()
	}
	return err
}

// unlockRoom unlocks a room, and drops it from memory unless it is watched or in play at this meeting.
func (h *Hall) unlockRoom(l *liveRoom) {
	defer l.Unlock()
	if l.dropped || h.isInUse(l) {
		return
	}
	for _, watcher := range l.watchers {
		close(watcher.updates)
	}
	l.watchers, l.dropped = nil, true
	h.lock.Lock()
	defer h.lock.Unlock()
	delete(h.rooms, l.ID)
}

func (h *Hall) isInUse(l *liveRoom) bool {
	if !l.exists {
		return false
	}
	inPlay := !l.Ended() && (l.OnDesk || l.Meeting == h.Club().Meeting.Number)
	return inPlay || len(l.watchers) > 0
}

// eachInMemory visits the rooms that are loaded, one at a time under its lock. Those not in use then leave memory.
func (h *Hall) eachInMemory(visit func(*liveRoom)) {
	h.lock.Lock()
	loaded := slices.Collect(maps.Values(h.rooms))
	h.lock.Unlock()
	for _, l := range loaded {
		l.Lock()
		visit(l)
		h.unlockRoom(l)
	}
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
	h.eachInMemory(func(l *liveRoom) { _ = h.load(l) })
	return nil
}

// Get returns a room as it is now. A desk's code gives the room that is on that desk.
func (h *Hall) Get(id string) (Room, error) {
	if desk := h.Club().deskOf(id); desk > 0 {
		return h.OnDesk(desk)
	}
	l, err := h.lockRoom(id)
	if err != nil {
		return Room{}, err
	}
	defer h.unlockRoom(l)
	return l.Room, nil
}

// Find lists what EachRoom visits.
func (h *Hall) Find(q Query) (rooms []Room, err error) {
	err = h.EachRoom(q, func(r Room) error {
		rooms = append(rooms, r)
		return nil
	})
	return rooms, err
}

// Latest returns the newest room that a query finds, or ErrNoRoom.
func (h *Hall) Latest(q Query) (Room, error) {
	q.Latest = 1
	rooms, err := h.Find(q)
	if err != nil {
		return Room{}, err
	}
	if len(rooms) == 0 {
		return Room{}, ErrNoRoom
	}
	return rooms[0], nil
}
