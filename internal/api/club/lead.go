package club

import (
	"cmp"
	"errors"
	"strings"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
)

// This file says where each tablet has got to, while the teacher leads the class.

// Follower is one tablet, while the class is being led.
type Follower struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	Doing  string `json:"doing"`
	Solved bool   `json:"solved"`
	Stuck  bool   `json:"stuck"`
	// Seats says which it holds in the Room where it last sat.
	Room  string  `json:"room"`
	Seats [2]bool `json:"seats"`
}

func (t teacher) followerOf(tablet classroom.Tablet) (Follower, error) {
	r, err := t.Get(tablet.Room)
	if err != nil && !errors.Is(err, classroom.ErrNoRoom) {
		return Follower{}, err
	}
	follower := Follower{
		Number: tablet.Number, Doing: t.doing(tablet.Showing), Solved: tablet.Solved, Stuck: tablet.Stuck, Room: r.ID,
	}
	var seated []string
	for i, seat := range r.Seats {
		follower.Seats[i] = r.Holds(tablet.Token, game.Alternating(i))
		if follower.Seats[i] && seat.Holder.Nickname != "" {
			seated = append(seated, seat.Holder.Nickname)
		}
	}
	follower.Name = cmp.Or(strings.Join(seated, ", "), t.nameOfTablet(tablet))
	return follower, nil
}

// nameOfTablet is for one at which nobody sits: whoever signed in on it, or else its desk and its number.
func (t teacher) nameOfTablet(tablet classroom.Tablet) string {
	if _, signedIn, err := t.Club().Pupil(tablet.Pupil); err == nil {
		return signedIn.Name
	}
	name := t.Say.Text("club.tablet", "number", tablet.Number)
	if tablet.Desk > 0 {
		return t.Say.Text("class.table", "number", tablet.Desk) + " · " + name
	}
	return name
}

func (t teacher) doing(task classroom.Showing) string {
	lesson, err := course.Find(task.Lesson)
	switch {
	case task.Screen == "lesson" && err == nil:
		step := t.Say.Text("course.step", "step", max(task.Step, 1), "steps", len(lesson.Steps))
		return t.Say.Phrases(nil, lesson.Title()) + " · " + strings.TrimSuffix(step, ".")
	case task.Screen == "puzzle":
		return t.Say.Text("club.on_puzzle")
	case task.Screen == "play" || task.Screen == "room":
		return t.Say.Text("club.on_board")
	}
	return t.Say.Text("club.elsewhere")
}
