package classroom

import (
	"cmp"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom/tournament"
)

// Causes for refusing a request about a class.
const (
	ErrNoClass   fault.Code = "club.no_class"
	ErrNoPupil   fault.Code = "club.no_pupil"
	ErrCard      fault.Code = "club.bad_card"
	ErrName      fault.Code = "club.bad_name"
	ErrClassSize fault.Code = "club.too_large"
)

// The limits of a club.
const (
	MostClasses = 100
	MostPupils  = tournament.MostPlayers
)

var errTooLarge = ErrClassSize.With("classes", MostClasses, "pupils", MostPupils)

// SaveClass names a class, adds some pupils, and returns its ID. With no ID it makes a class. It does so once
// for each key.
func (h *Hall) SaveClass(id, key, name string, pupils []Newcomer) (string, error) {
	mayBeNew := id == ""
	id = cmp.Or(id, idFor(key))
	err := h.transactAlone(func(t *transaction) error {
		club := t.editClub()
		if _, err := club.Class(id); err != nil && mayBeNew {
			club.Classes = append(club.Classes, Class{ID: id})
		}
		if len(club.Classes) > MostClasses {
			return errTooLarge
		}
		class, err := club.Class(id)
		if err != nil {
			return err
		}
		class.Name, err = checkName(name)
		if err != nil {
			return err
		}
		return class.enrol(pupils, key)
	})
	return id, err
}

func (h *Hall) editPupil(id string, edit func(*transaction, *Class, *Pupil) error) error {
	return h.transactAlone(func(t *transaction) error {
		class, pupil, err := t.editClub().Pupil(id)
		if err != nil {
			return err
		}
		return edit(t, class, pupil)
	})
}

// ReplaceCard makes a pupil's card worthless, and gives them another.
func (h *Hall) ReplaceCard(id string) error {
	return h.editPupil(id, func(_ *transaction, _ *Class, pupil *Pupil) error {
		pupil.Card = newCode(cardCodeLength)
		return nil
	})
}

// RenamePupil also renames them in their games and tournaments.
func (h *Hall) RenamePupil(id, name string) error {
	return h.editPupil(id, func(t *transaction, _ *Class, pupil *Pupil) error {
		name, err := checkName(name)
		if err != nil {
			return err
		}
		pupil.rename(name)
		return t.replacePupils(replacements{id: *pupil})
	})
}

// ErasePupil removes a pupil and their record. Their games stay for their opponents, with no name.
func (h *Hall) ErasePupil(id string) error {
	return h.editPupil(id, func(t *transaction, class *Class, pupil *Pupil) error {
		erased := []Pupil{*pupil}
		class.Pupils = slices.DeleteFunc(class.Pupils, func(p Pupil) bool { return p.ID == id })
		return t.erasePupils(erased)
	})
}

// EraseClass removes a class with its pupils, its games and its tournaments.
func (h *Hall) EraseClass(id string) error {
	return h.transactAlone(func(t *transaction) error {
		club := t.editClub()
		class, err := club.Class(id)
		if err != nil {
			return err
		}
		if err := t.erasePupils(class.Pupils); err != nil {
			return err
		}
		club.Classes = slices.DeleteFunc(club.Classes, func(c Class) bool { return c.ID == id })
		if club.Meeting.Class == id {
			club.Meeting = Meeting{Number: club.Meeting.Number + 1}
		}
		events, err := t.Events()
		if err != nil {
			return err
		}
		for _, e := range events {
			if e.Class == id {
				t.change.RemovedEvents = append(t.change.RemovedEvents, e.ID)
			}
		}
		return t.editEach(Query{Class: id}, t.remove)
	})
}

// erasePupils removes their records, and takes their names out of every game and tournament.
func (t *transaction) erasePupils(pupils []Pupil) error {
	byNobody := replacements{}
	for _, pupil := range pupils {
		byNobody[pupil.ID] = Pupil{}
		t.change.RemovedPupils = append(t.change.RemovedPupils, pupil.ID)
	}
	return t.replacePupils(byNobody)
}

// replacements has who takes the place of each of some pupils, by their IDs. An empty Pupil is nobody.
type replacements map[string]Pupil

// apply changes a name and an ID, if they are of a pupil who is replaced, and reports whether they were.
func (by replacements) apply(name, id *string) bool {
	pupil, found := by[*id]
	if found {
		*name, *id = pupil.Name, pupil.ID
	}
	return found
}

// replacePupils applies replacements to every tournament and game.
func (t *transaction) replacePupils(by replacements) error {
	events, err := t.Events()
	if err != nil {
		return err
	}
	for _, e := range events {
		for i := range e.Players {
			player := &e.Players[i]
			if !by.apply(&player.Name, &player.Pupil) {
				continue
			}
			if player.Pupil == "" {
				player.Status = tournament.Left
			}
			t.events[e.ID] = &e
		}
	}
	for id := range by {
		err := t.editEach(Query{Pupil: id}, func(r *Room) error {
			for i := range r.Seats {
				by.apply(&r.Seats[i].Nickname, &r.Seats[i].Pupil)
				by.apply(&r.Seats[i].RematchNickname, &r.Seats[i].RematchPupil)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
