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
	ErrClassName fault.Code = "club.same_class_name"
	ErrPupilName fault.Code = "club.same_pupil_name"
)

// The limits of a club.
const (
	MostClasses = 100
	MostPupils  = tournament.MostPlayers
)

var errTooLarge = ErrClassSize.With("classes", MostClasses, "pupils", MostPupils)

// SaveClassRequest names a class and adds some Pupils to it, once for each Key. With no ID it makes the class.
type SaveClassRequest struct {
	ID, Key, Name string
	Pupils        []Newcomer
}

// SaveClass returns the class's ID.
func (h *Hall) SaveClass(request SaveClassRequest) (string, error) {
	id := cmp.Or(request.ID, idFor(request.Key))
	return id, h.transactAlone(func(t *transaction) error {
		club := t.editClub()
		if _, err := club.Class(id); err != nil && request.ID == "" {
			club.Classes = append(club.Classes, Class{ID: id})
		}
		if len(club.Classes) > MostClasses {
			return errTooLarge
		}
		class, err := club.Class(id)
		if err != nil {
			return err
		}
		if err := club.renameClass(class, request.Name); err != nil {
			return err
		}
		return class.enrol(request.Pupils, request.Key)
	})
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
func (h *Hall) RenamePupil(pupil Named) error {
	return h.transactAlone(func(t *transaction) error { return t.renamePupil(pupil.ID, pupil.Name) })
}

func (t *transaction) renamePupil(id, name string) error {
	class, pupil, err := t.editClub().Pupil(id)
	if err != nil {
		return err
	}
	name, err = CheckName(name)
	if err != nil {
		return err
	}
	if err := class.checkPupilName(id, name); err != nil {
		return err
	}
	old := pupil.Name
	pupil.Name = name
	pupil.addAlias(old) // by which a list may still have them
	return t.replacePupils([]string{id}, Who{id, name})
}

// MovePupilRequest has the IDs of a pupil, and of their new Class.
type MovePupilRequest struct{ ID, Class string }

// MovePupil puts a pupil in another class. Their card, games and record go with them.
func (h *Hall) MovePupil(request MovePupilRequest) error {
	return h.transactAlone(func(t *transaction) error {
		from, pupil, err := t.editClub().Pupil(request.ID)
		if err != nil {
			return err
		}
		class, err := t.editClub().Class(request.Class)
		if err != nil || class == from {
			return err
		}
		if len(class.Pupils) >= MostPupils {
			return errTooLarge
		}
		if err := class.checkPupilName(pupil.ID, pupil.Name); err != nil {
			return err
		}
		class.Pupils = append(class.Pupils, *pupil)
		from.Pupils = slices.DeleteFunc(from.Pupils, func(p Pupil) bool { return p.ID == request.ID })
		return nil
	})
}

// checkPupilName refuses a name that another pupil of the class has, since pupils sit down by their names.
func (c *Class) checkPupilName(id, name string) error {
	for _, other := range c.Pupils {
		if other.ID != id && alike(other.Name, name) {
			return ErrPupilName.With("class", fault.Escape(c.Name), "name", fault.Quote(other.Name))
		}
	}
	return nil
}

// renameClass refuses a name that another class has.
func (c *Club) renameClass(class *Class, name string) error {
	name, err := CheckName(name)
	if err != nil || name == class.Name {
		return err
	}
	for _, other := range c.Classes {
		if other.ID != class.ID && alike(other.Name, name) {
			return ErrClassName.With("name", fault.Quote(other.Name))
		}
	}
	class.Name = name
	return nil
}

// replacePupils has somebody take the place of the pupils with some IDs, in every tournament and game. An empty Who
// is nobody.
func (t *transaction) replacePupils(ids []string, by Who) error {
	if len(ids) == 0 {
		return nil
	}
	for _, stored := range t.Events() {
		for i, player := range stored.Players {
			if !slices.Contains(ids, player.Pupil) {
				continue
			}
			e := t.editable(stored)
			e.Players[i].Rename(by.Nickname)
			if by.Pupil == "" {
				e.Players[i] = erasedPlayer
			}
			e.tagNamesakes()
		}
	}
	return t.editEach(Query{Pupils: ids}, func(r *Room) {
		for i := range r.Seats {
			seat := &r.Seats[i]
			if slices.Contains(ids, seat.Pupil) {
				seat.Who = by
			}
			if slices.Contains(ids, seat.Holder.Pupil) {
				seat.Holder = by
				if by.Pupil == "" {
					seat.TokenHash = ""
				}
			}
		}
	})
}
