package classroom

import (
	"crypto/rand"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom/roster"
	"tabuleiro/internal/classroom/tournament"
)

// This file says who a tournament's players are.

// ErrEnteredTwice refuses a pupil who is in the tournament already.
const ErrEnteredTwice fault.Code = "tournament.entered_twice"

// Entrant is somebody on the list for a tournament: the Pupil of an ID, or else a guest with a Name.
type Entrant struct {
	Pupil, Name, School string
	// Category, such as an age, keeps them in groups with their like.
	Category string
}

// Guests makes an entrant of each name.
func Guests(names ...string) []Entrant { return Class{}.Entrants(names...) }

// Entrants reads names as those of the class's pupils. One that it lacks, or that comes again, is a guest's.
func (c Class) Entrants(names ...string) (list []Entrant) {
	ids := map[string]string{}
	for _, pupil := range c.Pupils {
		ids[roster.Fold(pupil.Name)] = pupil.ID
	}
	for _, name := range names {
		folded := roster.Fold(name)
		list = append(list, Entrant{Pupil: ids[folded], Name: name})
		delete(ids, folded)
	}
	return list
}

// enter adds a player for each entrant.
func (e *Event) enter(club *Club, entrants ...Entrant) error {
	for _, entrant := range entrants {
		name, err := e.nameOf(entrant, club)
		if err != nil {
			return err
		}
		school, err := checkLabel(entrant.School)
		if err != nil {
			return err
		}
		player := tournament.Player{Name: name, Pupil: entrant.Pupil, School: school, Pass: rand.Text()}
		e.Players = append(e.Players, player)
	}
	e.tagNamesakes()
	return nil
}

// nameOf returns the name under which somebody would play, unless they cannot be entered.
func (e *Event) nameOf(entrant Entrant, club *Club) (string, error) {
	if entrant.Pupil == "" {
		return checkName(entrant.Name)
	}
	_, pupil, err := club.Pupil(entrant.Pupil)
	if err != nil {
		return "", err
	}
	if slices.ContainsFunc(e.Players, func(p tournament.Player) bool { return p.Pupil == pupil.ID }) {
		return "", ErrEnteredTwice.With("name", fault.Quote(pupil.Name))
	}
	return pupil.Name, nil
}

// AddPlayer enters a latecomer as player number, unless there is one already.
func (h *Hall) AddPlayer(id string, number int, entrant Entrant) error {
	return h.editEvent(id, false, func(t *transaction, e *Event) error {
		if len(e.Players) >= number {
			return nil
		}
		return e.enter(t.club(), entrant)
	})
}

// MendPlayer says who a player really is, also in the games that they have played. A pupil who is given only a new
// name gets it everywhere.
func (h *Hall) MendPlayer(id string, number int, who Entrant) error {
	return h.editEvent(id, false, func(t *transaction, e *Event) error {
		if number < 1 || number > len(e.Players) {
			return tournament.ErrPairings
		}
		player := &e.Players[number-1]
		before := *player
		if before.Pupil != "" && who.Pupil == "" && who.Name != before.Name {
			return t.renamePupil(before.Pupil, who.Name)
		}
		player.Pupil = "" // so that it may be the same pupil again
		name, err := e.nameOf(who, t.club())
		if err != nil {
			return err
		}
		player.Rename(name)
		player.Pupil = who.Pupil
		e.tagNamesakes()
		return t.renameSeats(e, number, before)
	})
}

// renameSeats names a player's seats again, except those that the teacher has given to somebody else.
func (t *transaction) renameSeats(e *Event, number int, before tournament.Player) error {
	after := e.Players[number-1]
	for _, table := range e.Tables() {
		if !table.Has(number) {
			continue
		}
		r, err := t.room(table.Room)
		if err != nil {
			return err
		}
		seat := &r.Seats[slices.Index(table.Players[:], number)]
		if seat.Nickname == before.Name && seat.Pupil == before.Pupil {
			seat.name(after.Name, after.Pupil)
		}
	}
	return nil
}
