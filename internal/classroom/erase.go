package classroom

import (
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom/tournament"
)

// This file erases pupils. What is also somebody else's stays, without their names.

// erasedPlayer keeps the number of one who was in a tournament.
var erasedPlayer = tournament.Player{Status: tournament.Left}

// Erasure is of a Class with all its pupils, or else of one Pupil.
type Erasure struct {
	Class, Pupil string
	// Namesakes has the IDs of those in which the teacher recognised the pupils.
	Namesakes []string `json:"namesakes,omitempty"`
	// Sure allows it to end games in play.
	Sure bool
}

func (e Erasure) includes(n Namesake) bool { return slices.Contains(e.Namesakes, n.ID) }

// whom returns the pupils to be erased, and their class.
func (e Erasure) whom(club *Club) (*Class, []Pupil, error) {
	if e.Class != "" {
		class, err := club.Class(e.Class)
		if err != nil {
			return nil, nil, err
		}
		return class, slices.Clone(class.Pupils), nil
	}
	class, pupil, err := club.Pupil(e.Pupil)
	if err != nil {
		return nil, nil, err
	}
	return class, []Pupil{*pupil}, nil
}

// Erase removes pupils and their records, and takes their names out of every game and tournament. A game or a
// tournament goes too if nobody else is in it. A class's open meeting ends with it.
func (h *Hall) Erase(e Erasure) error {
	return h.rearrange(e.Sure, func(t *transaction) error {
		_, pupils, err := e.whom(t.club())
		if err != nil {
			return err
		}
		if err := t.disband(e.Class); err != nil {
			return err
		}
		if err := t.eraseNamesakes(pupils, e.includes); err != nil {
			return err
		}
		t.change.Erases = true
		ids := lists.Map(pupils, func(p Pupil) string { return p.ID })
		t.change.RemovedPupils = ids
		if err := t.replacePupils(ids, Who{}); err != nil {
			return err
		}
		t.editClub().remove(e.Class, ids)
		if err := t.removeDeserted(); err != nil {
			return err
		}
		if err := t.checkEndings(); err != nil { // the teacher is asked before any copy changes
			return err
		}
		return t.eraseInCopies(e)
	})
}

// disband leaves a class's tournaments with no class, and ends its meeting.
func (t *transaction) disband(class string) error {
	if class == "" {
		return nil
	}
	for _, e := range t.Events() {
		if e.Class == class {
			t.editable(e).Class = ""
		}
	}
	if meeting := t.club().Meeting; meeting.Class == class && t.IsOpen(meeting) {
		return t.endMeeting()
	}
	return nil
}

// remove takes a class, which may be none, and some pupils out of the club.
func (c *Club) remove(class string, pupils []string) {
	isErased := func(id string) bool { return slices.Contains(pupils, id) }
	c.Classes = slices.DeleteFunc(c.Classes, func(other Class) bool { return other.ID == class })
	for i := range c.Classes {
		c.Classes[i].Pupils = slices.DeleteFunc(c.Classes[i].Pupils, func(p Pupil) bool { return isErased(p.ID) })
	}
	c.Meeting.Here = slices.DeleteFunc(c.Meeting.Here, isErased)
	if c.Meeting.Class == class {
		c.Meeting.Class = ""
	}
}

// removeDeserted removes the tournaments and games from which the transaction has taken the last player.
func (t *transaction) removeDeserted() error {
	for _, e := range t.change.Events {
		if slices.ContainsFunc(e.Players, func(p tournament.Player) bool { return p.Name != "" }) {
			continue
		}
		if err := t.removeEvent(e); err != nil {
			return err
		}
	}
	var deserted []*Room
	for _, s := range t.order {
		if s.Tournament == "" && s.Seats[0].isEmpty() && s.Seats[1].isEmpty() && s.Seats != s.held.Seats {
			deserted = append(deserted, &s.Room)
		}
	}
	return t.remove(deserted...)
}
