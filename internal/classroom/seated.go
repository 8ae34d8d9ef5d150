package classroom

import (
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

// This file keeps a pupil at one desk at a time.

// ErrSeated refuses a seat to a pupil who has one at another desk.
const ErrSeated fault.Code = "club.seated"

// seats reports whether a pupil holds a seat in this game, and it is still being played at a desk.
func (r Room) seats(pupil string) bool {
	holds := func(seat Seat) bool { return seat.Taken() && seat.Pupil == pupil }
	return pupil != "" && r.OnDesk && !r.Ended() && slices.ContainsFunc(r.Seats[:], holds)
}

// isLeftOver is true of a tournament's game from an earlier day, which keeps nobody from another desk.
func (h *Hall) isLeftOver(r Room) bool { return r.Tournament != "" && !h.isToday(r.Updated) }

// Seated has the desk of each pupil who sits at one, by their ID.
func (h *Hall) Seated() (map[string]int, error) {
	rooms, err := h.Find(Query{OnDesk: true})
	desks := map[string]int{}
	for _, r := range rooms {
		for _, seat := range r.Seats {
			if r.seats(seat.Pupil) && !h.isLeftOver(r) {
				desks[seat.Pupil] = r.Desk
			}
		}
	}
	return desks, err
}

// checkSeatedElsewhere refuses a seat at a meeting's table to a pupil who sits at another desk. A tournament's seat
// was given by the teacher, and so is never refused.
func (t *transaction) checkSeatedElsewhere(r *Room, seat Seat) error {
	if r.Tournament != "" || !r.seats(seat.Pupil) {
		return nil
	}
	seated, err := t.Seated()
	if err != nil {
		return err
	}
	if desk := seated[seat.Pupil]; desk > 0 && desk != r.Desk {
		return ErrSeated.With("name", seat.Nickname, "number", desk)
	}
	return nil
}

// keepToOneDesk is part of every commit, so nothing can leave a pupil seated at two desks.
func (t *transaction) keepToOneDesk() error {
	for _, s := range t.order {
		for i, seat := range s.Seats {
			if s.removed || !s.seats(seat.Pupil) || s.held.seats(seat.Pupil) {
				continue
			}
			if err := t.freeSecondSeat(s, game.Alternating(i)); err != nil {
				return err
			}
		}
	}
	return nil
}

// freeSecondSeat frees the other seat of a pupil who has just got one. If they got it back only because a result was
// cleared, they have moved on since, so this one is freed instead.
func (t *transaction) freeSecondSeat(here *staged, side game.Player) error {
	pupil := here.Seats[side.Index()].Pupil
	reopened := here.held.exists && here.held.Ended()
	return t.editEach(Query{OnDesk: true, Pupils: []string{pupil}}, func(other *Room) {
		switch {
		case other.ID == here.ID || !other.seats(pupil):
		case t.isLeftOver(*other):
			other.freeBoth()
		case reopened:
			here.free(side)
		default:
			other.free(other.SideOf(pupil))
		}
	})
}
