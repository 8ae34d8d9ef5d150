package classroom

import (
	"cmp"
	"crypto/rand"
	"errors"
	"reflect"
	"strings"

	"tabuleiro/internal/game"
)

// transaction is a change on its way. It edits copies, which replace the real things once all are on disk.
type transaction struct {
	*Hall
	change Change
	staged map[string]*staged
	// order has the staged rooms as they were met, which is how new ones are stored.
	order  []*staged
	events map[string]*Event
}

type staged struct {
	held *live
	Room
	removed bool
}

// transact runs a change that involves at most one room that exists.
func (h *Hall) transact(work func(*transaction) error) error {
	t := &transaction{Hall: h, staged: map[string]*staged{}, events: map[string]*Event{}}
	defer func() {
		for _, s := range t.order {
			h.release(s.held)
		}
	}()
	if err := work(t); err != nil {
		return err
	}
	return t.commit()
}

// teach runs any change, one at a time.
func (h *Hall) teach(work func(*transaction) error) error {
	h.teaching.Lock()
	defer h.teaching.Unlock()
	return h.transact(work)
}

// club is the club with the transaction's changes.
func (t *transaction) club() *Club { return cmp.Or(t.change.Club, t.Club()) }

func (t *transaction) editClub() *Club {
	if t.change.Club == nil {
		t.change.Club = t.Club().clone()
	}
	return t.change.Club
}

func (t *transaction) stage(held *live, r Room) *Room {
	s := &staged{held: held, Room: r}
	t.staged[r.ID], t.order = s, append(t.order, s)
	return &s.Room
}

func (t *transaction) room(id string) (*Room, error) {
	if s := t.staged[strings.ToUpper(id)]; s != nil {
		return &s.Room, nil
	}
	l, err := t.hold(id)
	if err != nil {
		return nil, err
	}
	return t.stage(l, l.Room), nil
}

// editEach edits the rooms that a query finds.
func (t *transaction) editEach(q Query, edit func(*Room) error) error {
	found, err := t.Find(q)
	for i := 0; i < len(found) && err == nil; i++ {
		var r *Room
		if r, err = t.room(found[i].ID); err == nil {
			err = edit(r)
		}
	}
	return err
}

// open adds an empty room to this meeting, under a code that no other has.
func (t *transaction) open(g game.Game, table int) (*Room, error) {
	for {
		l, isNew := t.entry(newCode(roomCodeLength))
		if !isNew {
			continue
		}
		if _, err := t.latest(Query{ID: l.id}); !errors.Is(err, ErrNoRoom) {
			if t.release(l); err != nil {
				return nil, err
			}
			continue
		}
		meeting, now := t.club().Meeting, t.now()
		return t.stage(l, Room{ID: l.id, Position: g.Start(), Table: table, Meeting: meeting.Number, Class: meeting.Class, Created: now, Updated: now, Salt: rand.Text()}), nil
	}
}

// remove deletes a room, and lets the one before it have another rematch.
func (t *transaction) remove(r *Room) error {
	t.staged[r.ID].removed = true
	return t.editEach(Query{Rematch: r.ID}, func(before *Room) error { before.Rematch = ""; return nil })
}

func (t *transaction) event(id string) (*Event, error) {
	if t.events[id] == nil {
		e, err := t.Event(id)
		if err != nil {
			return nil, err
		}
		t.events[id] = &e
	}
	return t.events[id], nil
}

func (t *transaction) commit() error {
	var changed []*staged
	for _, s := range t.order {
		if t.note(s) {
			changed = append(changed, s)
		}
	}
	for _, e := range t.events {
		t.change.Events = append(t.change.Events, *e)
	}
	if reflect.ValueOf(t.change).IsZero() {
		return nil
	} else if err := t.store.Commit(t.change); err != nil {
		return err
	}
	if t.change.Club != nil {
		t.Hall.club.Store(t.change.Club)
	}
	for _, s := range changed {
		if s.held.Room, s.held.exists = s.Room, !s.removed; !s.removed {
			s.held.announce()
			s.Room = s.held.Room
		}
	}
	return nil
}

// note adds a room to the change, and reports whether it had any.
func (t *transaction) note(s *staged) bool {
	before := s.held.Room
	switch {
	case s.removed:
		t.change.RemovedRooms = append(t.change.RemovedRooms, s.ID)
		return true
	case !s.held.exists:
		t.change.Rooms = append(t.change.Rooms, s.Room)
		return true
	}
	moved, same := len(s.Moves) != len(before.Moves), s.sameBesidesMoves(before)
	if moved || !same && (s.Unplayed() || s.Outcome().Over != before.Outcome().Over) {
		s.Updated = t.now()
	}
	if !same {
		t.change.Rooms = append(t.change.Rooms, s.Room)
	} else if moved {
		t.change.Moved = append(t.change.Moved, s.Room)
	}
	return moved || !same
}
