package classroom

import (
	"cmp"
	"crypto/rand"
	"errors"
	"reflect"
	"slices"
	"strings"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
)

// transaction is a change on its way. It edits copies, which replace the real things once all are on disk.
//
// One begins in transact if it stays within a room, in transactAlone if it may reach further, and in rearrange if it
// may also leave a desk empty. Helpers such as editRoom and editEvent go through these three.
type transaction struct {
	*Hall
	change Change
	staged map[string]*staged
	// order has the staged rooms as they were met, which is how new ones are stored.
	order []*staged
	// sure allows it to end games in play.
	sure bool
}

// staged is the copy of a room that a transaction edits, and the locked room that it will replace.
type staged struct {
	held *liveRoom
	Room
	removed bool
}

// transact runs a change that involves at most one room that exists.
func (h *Hall) transact(work func(*transaction) error) error {
	h.restoring.RLock()
	defer h.restoring.RUnlock()
	t := &transaction{Hall: h, staged: map[string]*staged{}}
	defer func() {
		for _, s := range t.order {
			h.unlockRoom(s.held)
		}
	}()
	if err := work(t); err != nil {
		return err
	}
	return t.commit()
}

// transactAlone runs any change. Only one of these runs at a time.
func (h *Hall) transactAlone(work func(*transaction) error) error {
	h.exclusive.Lock()
	defer h.exclusive.Unlock()
	return h.transact(work)
}

// club is the club with the transaction's changes, but for those to its tournaments.
func (t *transaction) club() *Club { return cmp.Or(t.change.Club, t.Club()) }

// editClub returns the club to edit.
func (t *transaction) editClub() *Club {
	if t.change.Club == nil {
		t.change.Club = t.Club().clone()
	}
	return t.change.Club
}

func (t *transaction) stage(held *liveRoom, r Room) *Room {
	s := &staged{held: held, Room: r}
	t.staged[r.ID] = s
	t.order = append(t.order, s)
	return &s.Room
}

// room returns a room to edit. It stays locked until the transaction ends.
func (t *transaction) room(id string) (*Room, error) {
	if s := t.staged[strings.ToUpper(id)]; s != nil {
		return &s.Room, nil
	}
	l, err := t.lockRoom(id)
	if err != nil {
		return nil, err
	}
	return t.stage(l, l.Room), nil
}

// editEach edits the rooms that a query finds.
func (t *transaction) editEach(q Query, edit func(*Room)) error {
	found, err := t.Find(q)
	if err != nil {
		return err
	}
	for _, stored := range found {
		r, err := t.room(stored.ID)
		if err != nil {
			return err
		}
		edit(r)
	}
	return nil
}

// noDesk is the number for a room that is on none.
const noDesk = 0

// open adds an empty room to this meeting, on a desk that no game holds.
func (t *transaction) open(g game.Game, desk int) (*Room, error) {
	l, err := t.lockUnusedCode()
	if err != nil {
		return nil, err
	}
	now := t.now()
	return t.stage(l, Room{
		ID: l.ID, Position: g.Start(), Meeting: t.club().Meeting.Number, Created: now, Updated: now, Salt: rand.Text(),
		Desk: desk, OnDesk: desk != noDesk,
	}), nil
}

// lockUnusedCode returns a locked place in memory, under a code that no room has there or in the store.
func (h *Hall) lockUnusedCode() (*liveRoom, error) {
	for {
		l, isNew := h.placeFor(newCode(roomCodeLength))
		if !isNew {
			continue
		}
		_, err := h.Latest(Query{ID: l.ID})
		if errors.Is(err, ErrNoRoom) {
			return l, nil
		}
		h.unlockRoom(l)
		if err != nil {
			return nil, err
		}
	}
}

// remove deletes some rooms, and lets the one before each have another rematch.
func (t *transaction) remove(rooms ...*Room) error {
	for _, r := range rooms {
		t.staged[r.ID].removed = true
		if err := t.editEach(Query{Rematch: r.ID}, func(before *Room) { before.Rematch = "" }); err != nil {
			return err
		}
	}
	return nil
}

// editable returns the copy of a tournament that will be stored in its place.
func (t *transaction) editable(e Event) *Event {
	for _, edited := range t.change.Events {
		if edited.ID == e.ID {
			return edited
		}
	}
	e.Tournament = e.Clone()
	t.change.Events = append(t.change.Events, &e)
	return &e
}

// clubAfter is the club as the transaction leaves it, with its tournaments.
func (t *transaction) clubAfter() *Club {
	club := *t.club()
	events := slices.Clone(club.Events)
	for _, edited := range t.change.Events {
		if at := indexOfEvent(events, edited.ID); at >= 0 {
			events[at] = *edited
		} else {
			events = slices.Insert(events, 0, *edited)
		}
	}
	club.Events = lists.Keep(events, func(e Event) bool { return !slices.Contains(t.change.RemovedEvents, e.ID) })
	return &club
}

func (t *transaction) commit() error {
	if err := t.keepToOneDesk(); err != nil {
		return err
	}
	if err := t.checkEndings(); err != nil {
		return err
	}
	var changed []*staged
	for _, s := range t.order {
		if t.addToChange(s) {
			changed = append(changed, s)
		}
	}
	if reflect.ValueOf(t.change).IsZero() {
		return nil
	}
	if err := t.store.Commit(t.change); err != nil {
		return err
	}
	if t.change.Club != nil || t.change.Events != nil {
		t.Hall.club.Store(t.clubAfter())
	}
	for _, s := range changed {
		s.held.Room = s.Room
		s.held.exists = !s.removed
		if !s.removed {
			s.held.announce()
			s.Room = s.held.Room // which now says who is connected
		}
	}
	return nil
}

// addToChange has a room stored, if it changed, and reports whether it did. It also keeps the game's date.
func (t *transaction) addToChange(s *staged) bool {
	before := s.held.Room
	if before.Reviewed {
		t.withdrawReview(s)
	}
	switch {
	case s.removed:
		t.change.RemovedRooms = append(t.change.RemovedRooms, s.ID)
		return true
	case !s.held.exists:
		t.change.Rooms = append(t.change.Rooms, s.Room)
		return true
	}
	moved := len(s.Moves) != len(before.Moves)
	same := s.sameBesidesMoves(before)
	ended := s.Outcome().Over && !before.Ended()
	if moved || ended || s.Seats != before.Seats && s.Unplayed() {
		s.Updated = t.now()
	}
	if !same {
		t.change.Rooms = append(t.change.Rooms, s.Room)
	} else if moved {
		t.change.Moved = append(t.change.Moved, s.Room)
	}
	return moved || !same
}
