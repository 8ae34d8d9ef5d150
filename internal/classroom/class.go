package classroom

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"regexp"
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
)

// The limits of a club.
const (
	MostClasses = 100
	MostPupils  = tournament.MostPlayers
)

func checkName(name string) (string, error) {
	name, fits := cleanName(name, LongestName)
	if !fits || name == "" {
		return "", ErrName.With("name", fault.Quote(name), "most", LongestName)
	}
	return name, nil
}

// idFor is the same for a request that is repeated with its key.
func idFor(key string) string { return hashOf(cmp.Or(key, rand.Text()))[:16] }

var ordinal = regexp.MustCompile(` \(\d+\)$`)

func withoutOrdinal(name string) string { return ordinal.ReplaceAllString(name, "") }

// Newcomers returns the names of a list that a class lacks, so a whole list can be pasted again.
// A second pupil of one name gets a "(2)".
func (c Class) Newcomers(names []string) (added []string, _ error) {
	if len(names) > MostPupils {
		return nil, ErrClassSize.With("classes", MostClasses, "pupils", MostPupils)
	}
	present, listed := map[string]bool{}, map[string]int{}
	for _, pupil := range c.Pupils {
		present[roster.Fold(pupil.Name)] = true
	}
	for _, name := range names {
		if listed[roster.Fold(name)]++; listed[roster.Fold(name)] > 1 {
			name = fmt.Sprintf("%s (%d)", name, listed[roster.Fold(name)])
		}
		name, err := checkName(name)
		if err != nil {
			return nil, err
		} else if !present[roster.Fold(name)] {
			present[roster.Fold(name)], added = true, append(added, name)
		}
	}
	return added, nil
}

// SaveClass names a class and adds the newcomers among some names. With no ID it makes one, once for each key.
func (h *Hall) SaveClass(id, key, name string, names []string) (saved string, _ error) {
	saved = cmp.Or(id, idFor(key))
	return saved, h.teach(func(t *transaction) error {
		club := t.editClub()
		if _, err := club.Class(saved); err != nil && id == "" {
			club.Classes = append(club.Classes, Class{ID: saved})
		}
		class, err := club.Class(saved)
		if err != nil {
			return err
		} else if class.Name, err = checkName(name); err != nil {
			return err
		}
		newcomers, err := class.Newcomers(names)
		for _, name := range newcomers {
			class.Pupils = append(class.Pupils, Pupil{idFor(""), name, newCode(cardCodeLength)})
		}
		if len(club.Classes) > MostClasses || len(class.Pupils) > MostPupils {
			return ErrClassSize.With("classes", MostClasses, "pupils", MostPupils)
		}
		return err
	})
}

func (h *Hall) editPupil(id string, edit func(*transaction, *Class, *Pupil) error) error {
	return h.teach(func(t *transaction) error {
		class, pupil, err := t.editClub().Pupil(id)
		if err != nil {
			return err
		}
		return edit(t, class, pupil)
	})
}

// ReplaceCard makes a pupil's card worthless, and gives them another.
func (h *Hall) ReplaceCard(id string) error {
	return h.editPupil(id, func(_ *transaction, _ *Class, pupil *Pupil) error { pupil.Card = newCode(cardCodeLength); return nil })
}

// RenamePupil also renames them in their games and tournaments.
func (h *Hall) RenamePupil(id, name string) error {
	return h.editPupil(id, func(t *transaction, _ *Class, pupil *Pupil) (err error) {
		if pupil.Name, err = checkName(name); err != nil {
			return err
		}
		return t.replacePupils(map[string]Pupil{id: *pupil})
	})
}

// ErasePupil removes a pupil and their record. Their games stay for their opponents, with no name.
func (h *Hall) ErasePupil(id string) error {
	return h.editPupil(id, func(t *transaction, class *Class, _ *Pupil) error {
		class.Pupils = slices.DeleteFunc(class.Pupils, func(p Pupil) bool { return p.ID == id })
		t.change.RemovedPupils = []string{id}
		return t.replacePupils(map[string]Pupil{id: {}})
	})
}

// EraseClass removes a class with its pupils, its games and its tournaments.
func (h *Hall) EraseClass(id string) error {
	return h.teach(func(t *transaction) error {
		club, erased := t.editClub(), map[string]Pupil{}
		class, err := club.Class(id)
		if err != nil {
			return err
		}
		for _, pupil := range class.Pupils {
			erased[pupil.ID], t.change.RemovedPupils = Pupil{}, append(t.change.RemovedPupils, pupil.ID)
		}
		club.Classes = slices.DeleteFunc(club.Classes, func(c Class) bool { return c.ID == id })
		if club.Meeting.Class == id {
			club.Meeting = Meeting{Number: club.Meeting.Number + 1}
		}
		events, err := t.Events()
		for _, e := range events {
			if e.Class == id {
				t.change.RemovedEvents = append(t.change.RemovedEvents, e.ID)
			}
		}
		return errors.Join(err, t.replacePupils(erased), t.editEach(Query{Class: id}, t.remove))
	})
}

// replacePupils puts another name and ID in the place of some pupils', in every game and tournament.
func (t *transaction) replacePupils(by map[string]Pupil) error {
	replace := func(name, id *string) bool {
		pupil, found := by[*id]
		if found {
			*name, *id = pupil.Name, pupil.ID
		}
		return found
	}
	events, err := t.Events()
	for _, e := range events {
		for i := range e.Players {
			if replace(&e.Players[i].Name, &e.Players[i].Pupil) {
				if t.events[e.ID] = &e; e.Players[i].Pupil == "" {
					e.Players[i].Status = tournament.Left
				}
			}
		}
	}
	for id := range by {
		err = errors.Join(err, t.editEach(Query{Pupil: id}, func(r *Room) error {
			for i := range r.Seats {
				replace(&r.Seats[i].Nickname, &r.Seats[i].Pupil)
				replace(&r.Seats[i].RematchNickname, &r.Seats[i].RematchPupil)
			}
			return nil
		}))
	}
	return err
}
