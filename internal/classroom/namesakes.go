package classroom

import (
	"slices"
	"strings"
	"time"
)

// This file finds the guests who may be pupils that are being erased, and erases their names.

// Namesake is a guest who may be a pupil that played without their card: one seat of a game, or one player of a
// tournament.
type Namesake struct {
	ID, Name string
	Date     time.Time
	// Room is the ID of the game, or else Event that of the tournament.
	Room, Event string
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
			n.ID = idFor(n.Room + n.Event + " " + n.Name)
			n.Whole = slices.ContainsFunc(pupils, func(p Pupil) bool { return p.isCalled(n.Name) })
			found = append(found, n)
		}
	}
	err := h.EachRoom(Query{Guests: true}, func(r Room) error {
		guests := r.guests()
		slices.SortFunc(guests, func(a, b *Who) int { return strings.Compare(a.Nickname, b.Nickname) })
		for _, guest := range guests {
			if r.Tournament == "" { // a tournament names its players itself
				consider(Namesake{Name: guest.Nickname, Date: r.Updated, Room: r.ID})
			}
		}
		return nil
	})
	for _, event := range h.Events() {
		for _, player := range event.Players {
			if player.Pupil == "" {
				consider(Namesake{Name: player.Name, Date: event.Created, Event: event.ID})
			}
		}
	}
	return slices.Compact(found), err
}

// eraseNamesakes erases those namesakes of some pupils who are chosen.
func (t *transaction) eraseNamesakes(pupils []Pupil, isChosen func(Namesake) bool) error {
	namesakes, err := t.namesakesOf(pupils)
	if err != nil {
		return err
	}
	for _, n := range namesakes {
		if !isChosen(n) {
			continue
		}
		if err := t.eraseNamesake(n); err != nil {
			return err
		}
	}
	return nil
}

func (t *transaction) eraseNamesake(n Namesake) error {
	t.change.Erases = true
	if n.Event != "" {
		e, err := t.Event(n.Event)
		if err != nil {
			return err
		}
		for i, player := range e.Players {
			if player.Pupil == "" && player.Name == n.Name {
				t.editable(e).Players[i] = erasedPlayer
			}
		}
	}
	return t.removeNickname(Query{ID: n.Room, Tournament: n.Event, Nickname: n.Name})
}
