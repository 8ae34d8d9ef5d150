package classroom

import (
	"slices"

	"tabuleiro/internal/base/lists"
)

// This file finds the guests who may be pupils that are being erased, and erases their names.

// Namesake is a guest who may be a pupil that played without their card: one seat of a game, or one player of a
// tournament.
type Namesake struct {
	ID, Name string
	// They are in a Room, or else in an Event. The other is empty.
	Room  Room
	Event Event
	// Whole says that the name is all of a pupil's, and no more.
	Whole bool
}

// Namesakes lists the guests whose names resemble those of the pupils to be erased.
func (h *Hall) Namesakes(e Erasure) ([]Namesake, error) {
	_, pupils, err := e.whom(h.Club())
	if err != nil {
		return nil, err
	}
	return h.namesakesOf(pupils)
}

func (h *Hall) namesakesOf(pupils []Pupil) ([]Namesake, error) {
	var found []Namesake
	resembles := map[string]bool{} // by name, since a year of games has few
	consider := func(n Namesake) {
		if _, known := resembles[n.Name]; !known {
			resembles[n.Name] = slices.ContainsFunc(pupils, func(p Pupil) bool { return p.mayBeCalled(n.Name) })
		}
		if resembles[n.Name] {
			n.ID = idFor(n.Room.ID + n.Event.ID + " " + n.Name)
			n.Whole = slices.ContainsFunc(pupils, func(p Pupil) bool { return p.isCalled(n.Name) })
			found = append(found, n)
		}
	}
	err := h.EachRoom(Query{Guests: true}, func(r Room) error {
		if r.Tournament != "" {
			return nil // a tournament names its players itself
		}
		for _, name := range lists.Distinct(lists.Map(r.guests(), func(who *Who) string { return who.Nickname })) {
			consider(Namesake{Name: name, Room: r})
		}
		return nil
	})
	for _, event := range h.Events() {
		for _, player := range event.Players {
			if player.Pupil == "" {
				consider(Namesake{Name: player.Name, Event: event})
			}
		}
	}
	return slices.CompactFunc(found, func(a, b Namesake) bool { return a.ID == b.ID }), err
}

// eraseNamesakes erases those namesakes of some pupils who are chosen.
func (t *transaction) eraseNamesakes(pupils []Pupil, isChosen func(Namesake) bool) error {
	namesakes, err := t.namesakesOf(pupils)
	if err != nil {
		return err
	}
	for _, n := range lists.Keep(namesakes, isChosen) {
		t.change.Erases = true
		for i, player := range n.Event.Players {
			if whoIs(player) == (Who{Nickname: n.Name}) {
				t.editable(n.Event).Players[i] = erasedPlayer
			}
		}
		if err := t.removeNickname(Query{ID: n.Room.ID, Tournament: n.Event.ID, Nickname: n.Name}); err != nil {
			return err
		}
	}
	return nil
}
