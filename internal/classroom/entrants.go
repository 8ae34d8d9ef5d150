package classroom

import (
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom/roster"
	"tabuleiro/internal/classroom/tournament"
)

// This file says who a tournament's players are.

// Entrant is somebody on the list for a tournament. Only the Name is needed.
type Entrant struct {
	Name, School string
	// Category, such as an age, keeps them in groups with their like.
	Category string
}

// Entrants makes a list of bare names.
func Entrants(names ...string) (list []Entrant) {
	for _, name := range names {
		list = append(list, Entrant{Name: name})
	}
	return list
}

// register has the pupils who can still be entered, by their folded names: those of one class, and all others.
type register struct{ own, others map[string][]Pupil }

func (e *Event) register(club *Club) (register, error) {
	if _, err := club.Class(e.Class); e.Class != "" && err != nil {
		return register{}, err
	}
	r := register{map[string][]Pupil{}, map[string][]Pupil{}}
	for _, class := range club.Classes {
		byName := r.others
		if class.ID == e.Class {
			byName = r.own
		}
		for _, pupil := range class.Pupils {
			if !slices.ContainsFunc(e.Players, func(p tournament.Player) bool { return p.Pupil == pupil.ID }) {
				name := roster.Fold(pupil.Name)
				byName[name] = append(byName[name], pupil)
			}
		}
	}
	return r, nil
}

// take makes a player of an entrant. That is the class's pupil of that very name, or else the only such pupil of
// another class, or else a guest. A list that gives schools has outsiders, so only the class counts for it.
func (r register) take(entrant Entrant) (tournament.Player, error) {
	name, err := checkName(entrant.Name)
	if err != nil {
		return tournament.Player{}, err
	}
	school, err := checkLabel(entrant.School)
	if err != nil {
		return tournament.Player{}, err
	}
	player := tournament.Player{Name: name, School: school}
	key, byName := roster.Fold(name), r.own
	if len(byName[key]) == 0 && school == "" {
		byName = r.others
	}
	if found := byName[key]; len(found) == 1 {
		player.Name, player.Pupil = found[0].Name, found[0].ID
		delete(byName, key)
	}
	return player, nil
}

// checkLabel tidies the name of a school or a category, which may be empty, and longer than a person's.
func checkLabel(label string) (string, error) {
	const longest = 200
	label, fits := cleanName(roster.Tidy(label), longest)
	if !fits {
		return "", ErrName.With("name", fault.Quote(label), "most", longest)
	}
	return label, nil
}

// enter adds a player for each entrant.
func (e *Event) enter(club *Club, entrants ...Entrant) error {
	pupils, err := e.register(club)
	if err != nil {
		return err
	}
	for _, entrant := range entrants {
		player, err := pupils.take(entrant)
		if err != nil {
			return err
		}
		e.Players = append(e.Players, player)
	}
	return nil
}

// RenamePlayer mends a name. A pupil of the tournament's class gets it everywhere. Anybody else becomes whoever the
// new name stands for, also in the games that they have played.
func (h *Hall) RenamePlayer(id string, number int, name string) error {
	e, err := h.Event(id)
	if err != nil {
		return err
	}
	if number < 1 || number > len(e.Players) {
		return tournament.ErrPairings
	}
	if class, pupil, err := h.Club().Pupil(e.Players[number-1].Pupil); err == nil && class.ID == e.Class {
		return h.RenamePupil(pupil.ID, name)
	}
	_, err = h.editEvent(id, func(t *transaction, e *Event) error { return t.replacePlayer(e, number, name) })
	return err
}

func (t *transaction) replacePlayer(e *Event, number int, name string) error {
	player := &e.Players[number-1]
	before := *player
	player.Pupil = "" // so that the new name may still be that pupil's
	pupils, err := e.register(t.club())
	if err != nil {
		return err
	}
	after, err := pupils.take(Entrant{Name: name, School: player.School})
	if err != nil {
		return err
	}
	player.Name, player.Pupil = after.Name, after.Pupil
	for _, round := range e.Rounds {
		for _, table := range round.Tables {
			if !table.Has(number) {
				continue
			}
			r, err := t.room(table.Room)
			if err != nil {
				return err
			}
			seat := &r.Seats[slices.Index(table.Players[:], number)]
			if seat.Nickname == before.Name && seat.Pupil == before.Pupil { // or else the teacher has corrected it
				seat.name(after.Name, after.Pupil)
			}
		}
	}
	return nil
}
