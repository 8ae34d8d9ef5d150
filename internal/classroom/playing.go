package classroom

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"hash/crc32"

	"tabuleiro/internal/game"
)

// This file has what players do.

// MostRooms counts those of this meeting that are not finished.
const MostRooms = 20_000

func (t *transaction) openForPlayers(g game.Game, table int) (*Room, error) {
	if count, err := t.store.CountRooms(Query{Meeting: t.club().Meeting.Number, Unfinished: true}); err != nil || count >= MostRooms {
		return nil, cmp.Or(err, ErrTooMany.With("most", MostRooms))
	}
	return t.open(g, table)
}

// Create opens a room with its creator in a seat. Asking again with the same key and game gives
// the same room and token, even after a restart, since the key decides the room's salt.
func (h *Hall) Create(g game.Game, v Visitor) (_ Room, token string, _ error) {
	salt := hashOf(fmt.Sprintln(g.Name(), 0, cmp.Or(v.Key, rand.Text())))
	repeats := &h.creating[byte(crc32.ChecksumIEEE([]byte(salt)))]
	repeats.Lock()
	defer repeats.Unlock()
	earlier, err := h.latest(Query{Salt: salt})
	r := &earlier
	if err == nil {
		asked := Room{Position: g.Start(), Salt: salt}
		token, _, err = asked.seat(v, h.Club())
	} else if errors.Is(err, ErrNoRoom) {
		err = h.transact(func(t *transaction) (err error) {
			if r, err = t.openForPlayers(g, 0); err == nil {
				r.Salt = salt
				token, _, err = r.seat(v, t.club())
			}
			return err
		})
	}
	if err != nil {
		return Room{}, "", err
	}
	return *r, token, nil
}

// edit changes one room. If that ends a tournament's game, the tournament gets its result with it.
func (h *Hall) edit(id string, edit func(*transaction, *Room) error) (Room, error) {
	known, err := h.Get(id)
	if err != nil {
		return known, err
	}
	var r *Room
	id, run := known.ID, h.transact
	if known.Tournament != "" {
		run = h.teach
	}
	err = run(func(t *transaction) (err error) {
		if r, err = t.room(id); err != nil {
			return err
		}
		wasOver := r.Outcome().Over
		if err := edit(t, r); err != nil || wasOver || !r.Outcome().Over || r.Tournament == "" {
			return err
		}
		return t.report(r)
	})
	if r == nil {
		return known, err
	}
	return *r, err
}

// Join gives a visitor a seat.
func (h *Hall) Join(id string, v Visitor) (token string, player game.Player, err error) {
	_, err = h.edit(id, func(t *transaction, r *Room) (err error) {
		token, player, err = r.seat(v, t.club())
		return err
	})
	return token, player, err
}

// Play makes a seat's move. Ply is the number of moves before it.
func (h *Hall) Play(id, token, move string, ply int) (Room, error) {
	return h.edit(id, func(_ *transaction, r *Room) error { return r.play(token, move, ply) })
}

// Resign gives a seat's game up.
func (h *Hall) Resign(id, token string) (Room, error) {
	return h.edit(id, func(_ *transaction, r *Room) error { return r.resign(token) })
}

// Rematch returns a finished room once it names the next, where the same tokens have swapped seats.
func (h *Hall) Rematch(id, token string) (Room, error) {
	return h.edit(id, func(t *transaction, r *Room) error {
		switch _, err := r.SeatOf(token); {
		case err != nil || r.Rematch != "":
			return err
		}
		if err := r.CheckRematch(); err != nil {
			return err
		}
		table := 0
		if t.isOnItsTable(r) {
			table = r.Table
		}
		next, err := t.openForPlayers(r.Position.Game(), table)
		if err != nil {
			return err
		}
		for i, seat := range r.Seats {
			next.Seats[1-i] = seatFor(seat.RematchNickname, seat.RematchPupil)
			next.Seats[1-i].TokenHash = seat.TokenHash
		}
		r.Rematch = next.ID
		return nil
	})
}
