package classroom

import (
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

// This file keeps a pupil at one desk at a time.

// ErrSeated refuses a seat to a pupil who has one at another desk.
const ErrSeated fault.Code = "club.seated"

// seatedAt lists the pupils whom a desk's game keeps from other desks: those who hold its seats, until it ends.
// A tournament's game that was left from an earlier day keeps nobody.
func (h *Hall) seatedAt(r Room) (pupils []string) {
	if r.Ended() || r.Tournament != "" && !h.isToday(r.Updated) {
		return nil
	}
	for _, seat := range r.Seats {
		if seat.Taken() && seat.Pupil != "" {
			pupils = append(pupils, seat.Pupil)
		}
	}
	return pupils
}

// Seated has the desk of each pupil who sits at one, by their ID.
func (h *Hall) Seated() (map[string]int, error) { return h.seatedBesides("") }

// seatedBesides leaves out the game with an ID.
func (h *Hall) seatedBesides(id string) (map[string]int, error) {
	rooms, err := h.Find(Query{OnDesk: true})
	if err != nil {
		return nil, err
	}
	desks := map[string]int{}
	for _, r := range rooms {
		if r.ID == id {
			continue
		}
		for _, pupil := range h.seatedAt(r) {
			desks[pupil] = r.Table
		}
	}
	return desks, nil
}

// keepToOneDesk refuses a seat whose pupil sits elsewhere. A tournament's seat was given by the teacher, so it frees
// the pupil's seat at a table of the meeting instead.
func (t *transaction) keepToOneDesk(r *Room, seat Seat) error {
	if seat.Pupil == "" || !r.OnDesk || r.Ended() {
		return nil
	}
	if r.Tournament != "" {
		return t.standUp(seat.Pupil)
	}
	elsewhere, err := t.seatedBesides(r.ID)
	if err != nil {
		return err
	}
	if desk := elsewhere[seat.Pupil]; desk > 0 {
		return ErrSeated.With("name", seat.Nickname, "number", desk)
	}
	return nil
}

// standUp frees a pupil's seat at the meeting's own tables.
func (t *transaction) standUp(pupil string) error {
	return t.editEach(Query{OnDesk: true, Pupils: []string{pupil}}, func(r *Room) error {
		for i, seat := range r.Seats {
			if seat.Pupil == pupil && seat.Taken() && r.Tournament == "" && !r.Ended() {
				r.free(game.Alternating(i))
			}
		}
		return nil
	})
}
