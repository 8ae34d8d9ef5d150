package classroom

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"tabuleiro/internal/game"
)

// This file has what players do.

// MostRooms counts those of this meeting that are not finished.
const MostRooms = 20_000

func (t *transaction) openForPlayers(g game.Game) (*Room, error) {
	count, err := t.CountRooms(Query{Meeting: t.club().Meeting.Number, Unfinished: true})
	if err != nil {
		return nil, err
	}
	if count >= MostRooms {
		return nil, ErrTooMany.With("most", MostRooms)
	}
	return t.open(g, noDesk)
}

// Create opens a room with its creator in a seat, and returns that seat's token. Asking again with the same key
// and game gives the same room and token, even after a restart, since the key decides the room's salt.
func (h *Hall) Create(g game.Game, v Visitor) (Room, string, error) {
	// Stored rooms have salts of just this form, so it must not change.
	model := Room{Position: g.Start(), Salt: hashOf(fmt.Sprintln(g.Name(), 0, cmp.Or(v.Key, rand.Text())))}
	token, _, err := model.seat(v, h.Club()) // tokens are not stored, but the same salt gives the same one
	if err != nil {
		return Room{}, "", err
	}
	room, err, _ := h.creating.Do(model.Salt, func() (any, error) { return h.openLike(model) })
	return room.(Room), token, err
}

// openLike returns the room with a model's salt. If there is none, it opens one with the model's seats.
func (h *Hall) openLike(model Room) (Room, error) {
	room, err := h.Latest(Query{Salt: model.Salt})
	if !errors.Is(err, ErrNoRoom) {
		return room, err
	}
	err = h.transact(func(t *transaction) error {
		r, err := t.openForPlayers(model.Position.Game())
		if err != nil {
			return err
		}
		r.Salt, r.Seats = model.Salt, model.Seats
		room = *r
		return nil
	})
	return room, err
}

// editRoom changes one room, or the one on the desk of a code. If that ends a tournament's game, the tournament gets
// its result with it. A change that may reach other desks, or hand this one on, says so.
func (h *Hall) editRoom(id string, reachesDesks bool, edit func(*transaction, *Room) error) (Room, error) {
	known, err := h.Get(id)
	if err != nil {
		return Room{}, err
	}
	transact := h.transact
	if known.Tournament != "" || known.OnDesk && reachesDesks {
		transact = h.transactAlone
	}
	var r *Room
	err = transact(func(t *transaction) (err error) {
		r, err = t.room(known.ID)
		if err != nil {
			return err
		}
		wasOver := r.Outcome().Over
		if err := edit(t, r); err != nil {
			return err
		}
		if r.Outcome().Over && !wasOver {
			return t.reportResult(r)
		}
		return nil
	})
	if err != nil {
		return Room{}, err
	}
	return *r, nil
}

// Join gives a visitor a seat. A name can be tapped only with a code that offers it.
func (h *Hall) Join(code string, v Visitor) (token string, player game.Player, err error) {
	isPupil := v.Pupil != "" || v.Card != ""
	_, err = h.editRoom(code, isPupil, func(t *transaction, r *Room) (err error) {
		isTapped := func(p Named) bool { return p.ID == v.Pupil }
		if v.Pupil != "" && !slices.ContainsFunc(t.NamesAt(code), isTapped) {
			return ErrNotHere
		}
		token, player, err = r.seat(v, t.club())
		if err != nil {
			return err
		}
		return t.checkSeatedElsewhere(r, r.Seats[player.Index()])
	})
	return token, player, err
}

// Play makes a seat's move. Ply is the number of moves before it.
func (h *Hall) Play(id, token, move string, ply int) (Room, error) {
	return h.editRoom(id, false, func(_ *transaction, r *Room) error { return r.play(token, move, ply) })
}

// Resign gives a seat's game up. Whoever still waits for an opponent only leaves, and there is no result.
func (h *Hall) Resign(id, token string) (Room, error) {
	return h.editRoom(id, true, func(t *transaction, r *Room) error {
		side, err := r.SeatOf(token)
		switch {
		case err != nil:
			return err
		case r.SitsAlone(side):
			return t.leave(r, side)
		case r.Outcome().Over && r.Resigned != side:
			return ErrOver
		case r.PutAway:
			return ErrPutAway
		}
		r.Resigned = side
		return nil
	})
}

// Leave gives up the seats of a token, with no result. A game that is under way waits for somebody to sit there.
func (h *Hall) Leave(id, token string) error {
	_, err := h.editRoom(id, true, func(t *transaction, r *Room) error {
		side, err := r.SeatOf(token)
		if err != nil {
			return err
		}
		if r.Shared() {
			r.freeBoth()
			return nil
		}
		return t.leave(r, side)
	})
	return err
}

// leave frees a seat. A player who had no opponent has played no game, and their first move is not left on a desk.
func (t *transaction) leave(r *Room, side game.Player) error {
	alone := r.SitsAlone(side) && r.Seats[side.Opponent().Index()].isEmpty()
	r.free(side)
	if !alone || r.Tournament != "" {
		return nil
	}
	r.Seats[side.Index()].name(Who{})
	if !r.OnDesk || len(r.Moves) == 0 {
		return nil
	}
	t.sure = true // it is the player's own game
	r.putAway()
	return t.fillDesks()
}

// Rematch returns a finished room once it names the next, where the same tokens have swapped seats.
func (h *Hall) Rematch(id, token string) (Room, error) {
	return h.editRoom(id, true, func(t *transaction, r *Room) error {
		if _, err := r.SeatOf(token); err != nil {
			return err
		}
		if r.Rematch != "" {
			return nil
		}
		if err := r.CheckRematch(); err != nil {
			return err
		}
		next, err := t.openForPlayers(r.Position.Game())
		if err != nil {
			return err
		}
		var elsewhere map[string]int
		if r.OnDesk {
			elsewhere, err = t.Seated()
			if err != nil {
				return err
			}
			r.putAway()
			next.Desk, next.OnDesk = r.Desk, true
		}
		for i, seat := range r.Seats {
			if !seat.Taken() && seat.Holder.Pupil != "" || elsewhere[seat.Holder.Pupil] > 0 {
				continue // a pupil who has left, or sits at another desk, is in no more games here
			}
			next.Seats[1-i].name(seat.Holder)
			next.Seats[1-i].TokenHash = seat.TokenHash
		}
		r.Rematch = next.ID
		return nil
	})
}
