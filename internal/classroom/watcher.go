package classroom

import (
	"slices"

	"tabuleiro/internal/game"
)

// MostWatchers is for one room.
const MostWatchers = 300

// Watcher hears of a room's changes. One that falls behind misses the oldest, and so never
// holds up a player.
type Watcher struct {
	hall    *Hall
	room    *liveRoom
	updates chan *Room
	token   string
}

// Watch starts with the room as it is now.
func (h *Hall) Watch(id string) (*Watcher, error) {
	l, err := h.lockRoom(id)
	if err != nil {
		return nil, err
	}
	defer h.unlockRoom(l)
	if len(l.watchers) >= MostWatchers {
		return nil, ErrTooWatched.With("most", MostWatchers)
	}
	w := &Watcher{hall: h, room: l, updates: make(chan *Room, 16)}
	l.watchers = append(l.watchers, w)
	w.send(new(l.Room))
	return w, nil
}

// Updates is closed if the room is removed. Watchers share what it gives, so none may change that.
func (w *Watcher) Updates() <-chan *Room { return w.updates }

// Greet says which seat's token the watcher has, if any, and is answered with the room.
func (w *Watcher) Greet(token string) {
	w.room.Lock()
	defer w.room.Unlock()
	w.token = token
	if w.room.countPresent() {
		w.room.announce()
	} else if !w.room.dropped {
		w.send(new(w.room.Room))
	}
}

// Close stops watching.
func (w *Watcher) Close() {
	w.room.Lock()
	defer w.hall.unlockRoom(w.room)
	w.room.watchers = slices.DeleteFunc(w.room.watchers, func(other *Watcher) bool { return other == w })
	if w.room.countPresent() {
		w.room.announce()
	}
}

func (w *Watcher) send(r *Room) {
	if len(w.updates) == cap(w.updates) {
		select {
		case <-w.updates:
		default:
		}
	}
	w.updates <- r // this cannot block, since every sender holds the room's lock
}

func (l *liveRoom) announce() {
	l.countPresent()
	shared := new(l.Room)
	for _, watcher := range l.watchers {
		watcher.send(shared)
	}
}

// countPresent works out which seats are connected, and reports whether that changed.
func (l *liveRoom) countPresent() bool {
	before := l.Seats
	for i := range l.Seats {
		sitsHere := func(w *Watcher) bool { return w.token != "" && l.Holds(w.token, game.Alternating(i)) }
		l.Seats[i].Connected = slices.ContainsFunc(l.watchers, sitsHere)
	}
	return l.Seats != before
}
