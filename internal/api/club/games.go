package club

import (
	"time"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/games"
)

// This file lists the games that were played.

const errDates fault.Code = "club.bad_dates"

// GamesRequest picks what a Class's pupils did in a period. With no class it picks everybody.
type GamesRequest struct {
	Class string
	classroom.Period
}

func (t teacher) queryOf(request GamesRequest) (classroom.Query, error) {
	q := classroom.Query{Played: true}
	if request.Class != "" {
		class, err := t.Club().Class(request.Class)
		if err != nil {
			return q, err
		}
		q.Pupils = lists.Map(class.Pupils, func(member classroom.Pupil) string { return member.ID })
	}
	var err error
	q.From, err = time.ParseInLocation(time.DateOnly, string(request.From), time.Local)
	if request.From != "" && err != nil {
		return q, api.ErrField.With("field", "from")
	}
	if request.To == "" {
		return q, nil
	}
	last, err := time.ParseInLocation(time.DateOnly, string(request.To), time.Local)
	if err != nil {
		return q, api.ErrField.With("field", "to")
	}
	if request.To < request.From {
		return q, errDates
	}
	q.Before = last.AddDate(0, 0, 1)
	return q, nil
}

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
	return Games{lists.Map(rooms[:min(most, len(rooms))], t.playedEntry), len(rooms) > most}, err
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
