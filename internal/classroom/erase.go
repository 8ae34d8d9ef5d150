package classroom

import (
	"slices"
	"time"

	"tabuleiro/internal/classroom/tournament"
)

// This file erases pupils. What is also somebody else's stays, without their names.

// Erasure is of a Class with all its pupils, or else of one Pupil.
type Erasure struct {
	Class, Pupil string
	// Namesakes has the IDs of those in which the teacher recognised the pupils.
	Namesakes []string
	// Sure allows it to end games in play.
	Sure bool
}

func (e Erasure) pupils(club *Club) ([]Pupil, error) {
	if e.Class != "" {
		class, err := club.Class(e.Class)
		if err != nil {
			return nil, err
		}
		return slices.Clone(class.Pupils), nil
	}
	_, pupil, err := club.Pupil(e.Pupil)
	if err != nil {
		return nil, err
	}
	return []Pupil{*pupil}, nil
}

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
	pupils, err := e.pupils(h.Club())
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
		for _, nickname := range r.nicknames() {
			consider(Namesake{Name: nickname, Date: r.Updated, Room: r.ID})
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	events, err := h.Events()
	for _, event := range events {
		for _, player := range event.Players {
			if player.Pupil == "" {
				consider(Namesake{Name: player.Name, Date: event.Created, Event: event.ID})
			}
		}
	}
	return slices.Compact(found), err
}

// Erase removes pupils and their records, and takes their names out of every game and tournament. A game or a
// tournament goes too if nobody else is in it. A class's open meeting ends with it.
func (h *Hall) Erase(e Erasure) error {
	return h.rearrange(e.Sure, func(t *transaction) error {
		pupils, err := e.pupils(t.club())
		if err != nil {
			return err
		}
		if err := t.endMeetingOf(e.Class); err != nil {
			return err
		}
		if err := t.eraseNamesakes(e); err != nil {
			return err
		}
		t.change.Erases = true
		byNobody := replacements{}
		for _, pupil := range pupils {
			byNobody[pupil.ID] = Pupil{}
			t.change.RemovedPupils = append(t.change.RemovedPupils, pupil.ID)
		}
		if err := t.replacePupils(byNobody); err != nil {
			return err
		}
		t.editClub().remove(e.Class, t.change.RemovedPupils)
		if err := t.detachEvents(e.Class); err != nil {
			return err
		}
		if err := t.removeDeserted(); err != nil {
			return err
		}
		if err := t.checkEndings(); err != nil { // the teacher is asked before any copy changes
			return err
		}
		return t.eraseInCopies(e)
	})
}

func (t *transaction) endMeetingOf(class string) error {
	meeting := t.club().Meeting
	if class == "" || meeting.Class != class || !t.IsOpen(meeting) {
		return nil
	}
	return t.endMeeting()
}

func (t *transaction) eraseNamesakes(e Erasure) error {
	if len(e.Namesakes) == 0 {
		return nil
	}
	namesakes, err := t.Namesakes(e)
	if err != nil {
		return err
	}
	for _, n := range namesakes {
		if !slices.Contains(e.Namesakes, n.ID) {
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
	isTheirs := func(nickname string) bool { return nickname == n.Name }
	if n.Room != "" {
		r, err := t.room(n.Room)
		if err != nil {
			return err
		}
		r.removeNicknames(isTheirs)
		return nil
	}
	e, err := t.event(n.Event)
	if err != nil {
		return err
	}
	for i, player := range e.Players {
		if player.Pupil == "" && isTheirs(player.Name) {
			e.Players[i] = tournament.Player{Status: tournament.Left}
		}
	}
	return t.editEach(Query{Tournament: e.ID, Nickname: n.Name}, func(r *Room) error {
		r.removeNicknames(isTheirs)
		return nil
	})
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

// detachEvents leaves a class's tournaments with no class.
func (t *transaction) detachEvents(class string) error {
	events, err := t.Events()
	if err != nil || class == "" {
		return err
	}
	for _, stored := range events {
		if stored.Class != class {
			continue
		}
		e, err := t.event(stored.ID)
		if err != nil {
			return err
		}
		e.Class = ""
	}
	return nil
}

// removeDeserted removes the tournaments and games from which the transaction has taken the last player.
func (t *transaction) removeDeserted() error {
	for _, e := range t.events {
		if slices.ContainsFunc(e.Players, func(p tournament.Player) bool { return p.Name != "" }) {
			continue
		}
		if err := t.removeEvent(e); err != nil {
			return err
		}
	}
	for _, s := range slices.Clone(t.order) {
		if s.Tournament != "" || !s.Seats[0].isEmpty() || !s.Seats[1].isEmpty() || s.Seats == s.held.Seats {
			continue
		}
		if err := t.remove(&s.Room); err != nil {
			return err
		}
	}
	return nil
}
