package club

import (
	"cmp"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// This file lists the games that were played.

// Games are the latest of those that were asked for. More says that there are earlier ones.
type Games struct {
	Games []Entry `json:"games"`
	More  bool    `json:"more"`
}

func (t teacher) games(request GamesRequest) (Games, error) {
	const most = 100
	q, err := t.queryOf(request)
	if err != nil {
		return Games{}, err
	}
	q.Latest = most + 1
	rooms, err := t.Find(q)
	return Games{each(rooms[:min(most, len(rooms))], t.playedEntry), len(rooms) > most}, err
}

// playedEntry names the winner, if they have a name.
func (t teacher) playedEntry(r classroom.Room) Entry {
	result := t.resultOf(r)
	if winner := winnerOf(r); winner != "" {
		result = t.Say.Text("club.won", "name", winner)
	}
	return Entry{
		Day:    classroom.DayOf(r.Updated),
		Title:  t.playersOf(r),
		Detail: joinTitles(t.familyTitle(r.Position.Game()), result),
		Link:   "#/game?id=" + r.ID,
	}
}

func (t teacher) familyTitle(g game.Game) string { return t.Say.Text(g.Family() + ".title") }

func (t teacher) playersOf(r classroom.Room) string {
	return t.nameAt(r.Seats[0]) + " – " + t.nameAt(r.Seats[1])
}

func (t teacher) nameAt(seat classroom.Seat) string {
	return cmp.Or(seat.Nickname, t.Say.Text("pupil.unnamed"))
}

// Played is one game, as the teacher may correct it.
type Played struct {
	Overseen Overseen        `json:"overseen"`
	Facts    classroom.Facts `json:"facts"`
	Day      progress.Day    `json:"day"`
	Title    string          `json:"title"`
	Ending   string          `json:"ending"`
	Draws    bool            `json:"draws"`
}

func (t teacher) played(request ByID) (Played, error) {
	r, err := t.Get(request.ID)
	if err != nil {
		return Played{}, err
	}
	g := r.Position.Game()
	return Played{
		Overseen: overseen(r), Day: classroom.DayOf(r.Updated),
		Facts: classroom.Facts{Players: [2]classroom.Who{r.Seats[0].Who, r.Seats[1].Who}, Result: r.Result()},
		Title: t.GameTitle(g), Ending: t.ending(r), Draws: games.MethodOf(g).Draws,
	}, nil
}
