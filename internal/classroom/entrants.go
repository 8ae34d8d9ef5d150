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
	Pupil, Name string
	School      string `json:"school,omitempty"`
	// Category, such as an age, keeps them in groups with their like.
	Category string `json:"category,omitempty"`
}

// Guests makes an entrant of each name.
func Guests(names ...string) []Entrant { return Class{}.Entrants(names...) }

// Entrants reads names as those of the class's pupils. One that it lacks, or that comes again, is a guest's.
func (c Class) Entrants(names ...string) (list []Entrant) {
	ids := c.idsByName()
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
		return CheckName(entrant.Name)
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

// PlayerRequest says who the Player of some number is.
type PlayerRequest struct {
	ID     string
	Player int
	Entrant
}

// AddPlayer enters a latecomer, unless there is a player of that number already.
func (h *Hall) AddPlayer(who PlayerRequest) error {
	return h.editEvent(who.ID, false, func(t *transaction, e *Event) error {
		if len(e.Players) >= who.Player {
			return nil
		}
		return e.enter(t.club(), who.Entrant)
	})
}

// MendPlayer says who a player really is, also in the games that they have played. A pupil who is given only a new
// name gets it everywhere.
func (h *Hall) MendPlayer(who PlayerRequest) error {
	return h.editEvent(who.ID, false, func(t *transaction, e *Event) error {
		if who.Player < 1 || who.Player > len(e.Players) {
			return tournament.ErrPairings
		}
		player := &e.Players[who.Player-1]
		before := whoIs(*player)
		if before.Pupil != "" && who.Pupil == "" && who.Name != before.Nickname {
			return t.renamePupil(before.Pupil, who.Name)
		}
		player.Pupil = "" // so that it may be the same pupil again
		name, err := e.nameOf(who.Entrant, t.club())
		if err != nil {
			return err
		}
		player.Rename(name)
		player.Pupil = who.Pupil
		e.tagNamesakes()
		return t.renameSeats(e, who.Player, before)
	})
}

func whoIs(player tournament.Player) Who { return Who{player.Pupil, player.Name} }

// renameSeats names a player's seats again, except those that the teacher has given to somebody else.
func (t *transaction) renameSeats(e *Event, number int, before Who) error {
	for _, table := range e.Tables() {
		side := slices.Index(table.Players[:], number)
		if side < 0 {
			continue
		}
		r, err := t.room(table.Room)
		if err != nil {
			return err
		}
		if seat := &r.Seats[side]; seat.Who == before {
			seat.name(whoIs(e.Players[number-1]))
		}
	}
	return nil
}
