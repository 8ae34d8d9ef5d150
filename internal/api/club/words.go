package club

import (
	"cmp"
	"slices"
	"strings"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// This file words what several calls show: tournaments, games and their results.

// partOf names a group or a final, and is empty for a tournament that stands alone.
func (v visitor) partOf(group classroom.Group) string {
	if group.Series == "" {
		return ""
	}
	if group.Number == 0 {
		return joinTitles(v.Say.Text("tournament.final"), group.Category)
	}
	return joinTitles(v.Say.Text("tournament.group", "number", group.Number), group.Category)
}

func (v visitor) titleOf(e classroom.Event) string {
	return cmp.Or(joinTitles(e.Name, v.partOf(e.Group)), v.Say.Text("tournament.heading"))
}

// joinTitles leaves out those that are empty.
func joinTitles(titles ...string) string {
	return strings.Join(slices.DeleteFunc(titles, func(title string) bool { return title == "" }), " · ")
}

func (v visitor) gameTitleOf(e classroom.Event) string {
	g, err := games.Parse(e.Game)
	if err != nil {
		return e.Game
	}
	return v.GameTitle(g)
}

func (t teacher) familyTitle(g game.Game) string { return t.Say.Text(g.Family() + ".title") }

func (t teacher) playersOf(r classroom.Room) string {
	return t.nameAt(r.Seats[0]) + " – " + t.nameAt(r.Seats[1])
}

func (t teacher) nameAt(seat classroom.Seat) string {
	return cmp.Or(seat.Nickname, t.Say.Text("pupil.unnamed"))
}

func (t teacher) namedLesson(lesson course.Lesson) Named {
	return Named{ID: lesson.ID, Name: joinTitles(t.familyTitle(lesson.Game()), t.Say.Phrases(nil, lesson.Title()))}
}

// winnerOf is the winner's name, or empty.
func winnerOf(r classroom.Room) string {
	if side := r.Outcome().Winner; side != game.Nobody {
		return r.Seats[side.Index()].Nickname
	}
	return ""
}

// resultOf names the side that won, and not its player.
func (t teacher) resultOf(r classroom.Room) string {
	outcome := r.Outcome()
	switch {
	case outcome.Winner != game.Nobody:
		return t.Say.Text("results.won", "player", outcome.Winner)
	case outcome.Over:
		return t.Say.Text("value.draw")
	}
	return t.ending(r)
}

// ending says how a game ended, or that it has not.
func (t teacher) ending(r classroom.Room) string {
	switch {
	case r.Awarded != "":
		return t.Say.Text("results.awarded")
	case r.Resigned != game.Nobody:
		return t.Say.Text("results.resigned")
	case r.Outcome().Over:
		return t.Say.Text("results.on_board")
	}
	return t.Say.Text("results.playing")
}
