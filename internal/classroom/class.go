package classroom

import (
	"cmp"
	"maps"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom/roster"
	"tabuleiro/internal/classroom/tournament"
)

// Causes for refusing a request about a class.
const (
	ErrNoClass   fault.Code = "club.no_class"
	ErrNoPupil   fault.Code = "club.no_pupil"
	ErrCard      fault.Code = "club.bad_card"
	ErrName      fault.Code = "club.bad_name"
	ErrClassSize fault.Code = "club.too_large"
	ErrClassName fault.Code = "club.same_class_name"
	ErrPupilName fault.Code = "club.same_pupil_name"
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
		if err := club.renameClass(class, name); err != nil {
			return err
		}
		return class.enrol(pupils, key)
	})
	return id, err
}

// ReplaceCard makes a pupil's card worthless, and gives them another.
func (h *Hall) ReplaceCard(id string) error {
	return h.transactAlone(func(t *transaction) error {
		_, pupil, err := t.editClub().Pupil(id)
		if err != nil {
			return err
		}
		pupil.Card = newCode(cardCodeLength)
		return nil
	})
}

// RenamePupil also renames them in their games and tournaments.
func (h *Hall) RenamePupil(id, name string) error {
	return h.transactAlone(func(t *transaction) error { return t.renamePupil(id, name) })
}

func (t *transaction) renamePupil(id, name string) error {
	class, pupil, err := t.editClub().Pupil(id)
	if err != nil {
		return err
	}
	name, err = checkName(name)
	if err != nil {
		return err
	}
	if err := class.checkPupilName(id, name); err != nil {
		return err
	}
	pupil.rename(name)
	return t.replacePupils(replacements{id: *pupil})
}

// MovePupil puts a pupil in another class. Their card, games and record go with them.
func (h *Hall) MovePupil(id, to string) error {
	return h.transactAlone(func(t *transaction) error {
		from, pupil, err := t.editClub().Pupil(id)
		if err != nil {
			return err
		}
		class, err := t.editClub().Class(to)
		if err != nil || class == from {
			return err
		}
		if len(class.Pupils) >= MostPupils {
			return errTooLarge
		}
		if err := class.checkPupilName(id, pupil.Name); err != nil {
			return err
		}
		class.Pupils = append(class.Pupils, *pupil)
		from.Pupils = slices.DeleteFunc(from.Pupils, func(p Pupil) bool { return p.ID == id })
		return nil
	})
}

// checkPupilName refuses a name that another pupil of the class has, since pupils sit down by their names.
func (c *Class) checkPupilName(id, name string) error {
	for _, other := range c.Pupils {
		if other.ID != id && roster.Fold(other.Name) == roster.Fold(name) {
			return ErrPupilName.With("class", fault.Escape(c.Name), "name", fault.Quote(other.Name))
		}
	}
	return nil
}

// renameClass refuses a name that another class has.
func (c *Club) renameClass(class *Class, name string) error {
	name, err := checkName(name)
	if err != nil || name == class.Name {
		return err
	}
	for _, other := range c.Classes {
		if other.ID != class.ID && roster.Fold(other.Name) == roster.Fold(name) {
			return ErrClassName.With("name", fault.Quote(other.Name))
		}
	}
	class.Name = name
	return nil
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
	for _, stored := range events {
		e := cmp.Or(t.events[stored.ID], &stored)
		for i := range e.Players {
			player := &e.Players[i]
			name := player.Name
			if !by.apply(&name, &player.Pupil) {
				continue
			}
			player.Rename(name)
			if player.Pupil == "" {
				*player = tournament.Player{Status: tournament.Left}
			}
			e.tagNamesakes()
			t.events[e.ID] = e
		}
	}
	if len(by) == 0 {
		return nil
	}
	return t.editEach(Query{Pupils: slices.Collect(maps.Keys(by))}, func(r *Room) error {
		for i := range r.Seats {
			seat := &r.Seats[i]
			by.apply(&seat.Nickname, &seat.Pupil)
			if by.apply(&seat.RematchNickname, &seat.RematchPupil) && seat.RematchPupil == "" {
				seat.TokenHash = ""
			}
		}
		return nil
	})
}
