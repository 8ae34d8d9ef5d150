package classroom

import (
	"fmt"
	"slices"

	"tabuleiro/internal/classroom/roster"
)

// This file puts the names of a list into a class.

// Newcomer is somebody to add to a class.
type Newcomer struct {
	Name string
	// Listed is how their list has them, if the teacher changed that.
	Listed string
}

// enrol adds some pupils, once for each key. A second pupil of one name gets a "(2)".
func (c *Class) enrol(newcomers []Newcomer, key string) error {
	for i, newcomer := range newcomers {
		id := idFor("")
		if key != "" {
			id = idFor(fmt.Sprintln(key, c.ID, i, newcomer.Name))
		}
		if slices.ContainsFunc(c.Pupils, func(p Pupil) bool { return p.ID == id }) {
			continue
		}
		if len(c.Pupils) >= MostPupils {
			return errTooLarge
		}
		name, err := CheckName(newcomer.Name)
		if err != nil {
			return err
		}
		pupil := Pupil{ID: id, Name: c.unusedName(name), Card: newCode(cardCodeLength)}
		pupil.addAlias(newcomer.Listed)
		c.Pupils = append(c.Pupils, pupil)
	}
	return nil
}

// idsByName has the pupils' IDs, by their folded names.
func (c Class) idsByName() map[string]string {
	ids := map[string]string{}
	for _, pupil := range c.Pupils {
		ids[roster.Fold(pupil.Name)] = pupil.ID
	}
	return ids
}

func (c *Class) unusedName(name string) string {
	used := c.idsByName()
	unused := name
	for number := 2; used[roster.Fold(unused)] != ""; number++ {
		unused = fmt.Sprintf("%s (%d)", name, number)
	}
	return unused
}

func (p *Pupil) addAlias(name string) {
	isKnown := func(known string) bool { return roster.Same(known, name) }
	if name != "" && !slices.ContainsFunc(p.names(), isKnown) {
		p.Aliases = append(slices.Clip(p.Aliases), name) // copies of a club share the old slice
	}
}

// Recognise returns the pupil whom each name of a list stands for, or a Pupil with no ID. No pupil is given twice,
// so a name that is listed more often than the class has it is a namesake's.
func (c Class) Recognise(names []string) []Pupil {
	found, taken := make([]Pupil, len(names)), map[string]bool{}
	match := func(keyOf func(string) string, namesOf func(Pupil) []string) {
		byKey := map[string][]Pupil{}
		for _, pupil := range c.Pupils {
			for _, name := range namesOf(pupil) {
				byKey[keyOf(name)] = append(byKey[keyOf(name)], pupil)
			}
		}
		for i, name := range names {
			candidates := byKey[keyOf(name)]
			at := slices.IndexFunc(candidates, func(p Pupil) bool { return !taken[p.ID] })
			if found[i].ID == "" && at >= 0 {
				found[i], taken[candidates[at].ID] = candidates[at], true
			}
		}
	}
	ownName := func(p Pupil) []string { return []string{p.Name} }
	match(roster.Fold, ownName)
	match(roster.Key, ownName)
	match(roster.Key, func(p Pupil) []string { return p.Aliases })
	return found
}
