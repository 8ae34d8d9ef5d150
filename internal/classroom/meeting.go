package classroom

import (
	"errors"
	"maps"
	"slices"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// This file has what the teacher does to a meeting and its rooms.

// Causes that concern a meeting's tables.
const (
	ErrEmptyDesk    fault.Code = "room.empty_desk"
	ErrTables       fault.Code = "room.bad_tables"
	ErrInTournament fault.Code = "room.in_tournament"
)

// unplayedLife is how long a room lasts with no move in it, unless it is on a table now or in a tournament.
const unplayedLife = 24 * time.Hour

// StartMeeting puts every room away, and opens tables from 1. It does nothing unless the meeting
// going on is the one after which it was asked for, so asking twice starts one.
func (h *Hall) StartMeeting(after int, class string, g game.Game, tables int) error {
	return h.transactAlone(func(t *transaction) error {
		if _, err := t.club().Class(class); class != "" && err != nil {
			return err
		}
		if t.club().Meeting.Number != after {
			return nil
		}
		t.editClub().Meeting = Meeting{Number: after + 1, Started: t.now(), Class: class, Game: g.Name()}
		return t.openTables(tables)
	})
}

// OpenTables adds tables until the meeting has so many.
func (h *Hall) OpenTables(count int) error {
	return h.transactAlone(func(t *transaction) error { return t.openTables(count) })
}

func (t *transaction) openTables(count int) error {
	if count < 0 || count > MostTables {
		return ErrTables.With("most", MostTables)
	}
	meeting := &t.editClub().Meeting
	g, err := games.Parse(meeting.Game)
	if err != nil {
		return err
	}
	for meeting.Tables < count {
		meeting.Tables++
		if _, err := t.open(g, meeting.Tables); err != nil {
			return err
		}
	}
	return nil
}

// OnTable returns the latest room of one of this meeting's tables.
func (h *Hall) OnTable(number int) (Room, error) {
	r, err := h.latest(Query{Meeting: h.Club().Meeting.Number, Table: number})
	if errors.Is(err, ErrNoRoom) {
		return r, ErrEmptyDesk.With("number", number)
	}
	if err != nil {
		return r, err
	}
	return h.Get(r.ID)
}

// isOnItsTable reports whether a room is the one that its table has now.
func (t *transaction) isOnItsTable(r *Room) bool {
	if r.Table == 0 || r.Meeting != t.club().Meeting.Number {
		return false
	}
	latest, err := t.latest(Query{Meeting: r.Meeting, Table: r.Table})
	return err == nil && latest.ID == r.ID
}

// editRoomAlone is for a change to a room that may reach beyond it.
func (h *Hall) editRoomAlone(id string, work func(*transaction, *Room) error) error {
	return h.transactAlone(func(t *transaction) error {
		r, err := t.room(id)
		if err != nil {
			return err
		}
		return work(t, r)
	})
}

// renew gives a room's table an empty one in its place, if it is still there.
func (t *transaction) renew(r *Room) error {
	if !t.isOnItsTable(r) {
		return nil
	}
	_, err := t.open(r.Position.Game(), r.Table)
	return err
}

// Clear puts a table's game away, so that another pair can sit there.
func (h *Hall) Clear(id string) error {
	return h.editRoomAlone(id, func(t *transaction, r *Room) error {
		if r.Tournament != "" && !r.Outcome().Over {
			return ErrInTournament
		}
		return t.renew(r)
	})
}

// Remove deletes a room and its game. Its table gets an empty one.
func (h *Hall) Remove(id string) error {
	return h.editRoomAlone(id, func(t *transaction, r *Room) error {
		if r.Tournament != "" {
			return ErrInTournament
		}
		if err := t.renew(r); err != nil {
			return err
		}
		return t.remove(r)
	})
}

// Free makes the token of a seat worthless, so that another device can take it.
func (h *Hall) Free(id string, player game.Player) error {
	return h.editRoomAlone(id, func(_ *transaction, r *Room) error {
		r.Seats[player.Index()].TokenHash = ""
		return nil
	})
}

// FreeAll frees the seats of this meeting, and leaves the games as they are.
func (h *Hall) FreeAll() error {
	return h.transactAlone(func(t *transaction) error {
		return t.editEach(Query{Meeting: t.club().Meeting.Number}, func(r *Room) error {
			r.Seats[0].TokenHash, r.Seats[1].TokenHash = "", ""
			return nil
		})
	})
}

// RemoveNickname removes a guest's nickname from a seat, and from every other game that has it.
func (h *Hall) RemoveNickname(id string, player game.Player) error {
	return h.editRoomAlone(id, func(t *transaction, r *Room) error {
		rude := r.Seats[player.Index()].Nickname
		if rude == "" {
			return nil
		}
		return t.editEach(Query{Nickname: rude}, func(r *Room) error {
			r.removeNickname(rude)
			return nil
		})
	})
}

// SetHelpOff switches all help off or on, for this run and later ones.
func (h *Hall) SetHelpOff(off bool) error {
	return h.transactAlone(func(t *transaction) error {
		t.editClub().HelpOff = off
		return nil
	})
}

// ChooseAddress keeps the address that the teacher wants on the QR codes.
func (h *Hall) ChooseAddress(address string) error {
	return h.transactAlone(func(t *transaction) error {
		t.editClub().Address = address
		return nil
	})
}

// Tidy removes the rooms that nobody played in, and lets those that were put away leave memory.
func (h *Hall) Tidy() error {
	h.lock.Lock()
	inMemory := slices.Collect(maps.Values(h.rooms))
	h.lock.Unlock()
	for _, l := range inMemory {
		l.Lock()
		h.unlockRoom(l)
	}
	return h.transactAlone(func(t *transaction) error {
		before := t.now().Add(-unplayedLife)
		return t.editEach(Query{Unplayed: true, Before: before}, func(r *Room) error {
			if !r.Unplayed() || r.Updated.After(before) || r.Tournament != "" || t.isOnItsTable(r) {
				return nil
			}
			return t.remove(r)
		})
	})
}
