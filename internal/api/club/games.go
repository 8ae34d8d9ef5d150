package club

import (
	"cmp"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// This file lists the games that were played, and lets the teacher note one or put one right.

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
	rooms, err := t.hall.Find(q)
	if err != nil {
		return Games{}, err
	}
	list := Games{Games: []Entry{}, More: len(rooms) > most}
	for _, r := range rooms[:min(most, len(rooms))] {
		list.Games = append(list.Games, Entry{
			Day:    string(classroom.DayOf(r.Updated)),
			Title:  t.playersOf(r),
			Detail: t.Say.Text(r.Position.Game().Family()+".title") + " · " + t.resultByName(r),
			Link:   "#/game?id=" + r.ID,
		})
	}
	return list, nil
}

// resultByName names the winner, if they have a name.
func (t teacher) resultByName(r classroom.Room) string {
	winner := r.Outcome().Winner
	if winner == game.Nobody || r.Seats[winner.Index()].Nickname == "" {
		return t.resultOf(r)
	}
	return t.Say.Text("club.won", "name", r.Seats[winner.Index()].Nickname)
}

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
	Day      string          `json:"day"`
	Title    string          `json:"title"`
	Ending   string          `json:"ending"`
	Draws    bool            `json:"draws"`
}

func (t teacher) played(request ByID) (Played, error) {
	r, err := t.hall.Get(request.ID)
	if err != nil {
		return Played{}, err
	}
	g := r.Position.Game()
	view := Played{
		Overseen: overseen(r), Day: string(classroom.DayOf(r.Updated)),
		Title: t.GameTitle(g), Ending: t.ending(r), Draws: games.MethodOf(g).Draws,
	}
	view.Facts.Result = r.Result()
	for i, seat := range r.Seats {
		view.Facts.Players[i] = classroom.Who{Pupil: seat.Pupil, Nickname: seat.Nickname}
	}
	return view, nil
}

// CorrectRequest gives the game in a room its facts.
type CorrectRequest struct {
	ID    string          `json:"id"`
	Facts classroom.Facts `json:"facts"`
}

func (t teacher) correctGame(request CorrectRequest) error {
	return t.hall.Correct(request.ID, request.Facts)
}

// NoteRequest records a game on a wooden board, once for each Key.
type NoteRequest struct {
	Key   string          `json:"key"`
	Game  string          `json:"game"`
	Facts classroom.Facts `json:"facts"`
}

func (t teacher) noteGame(request NoteRequest) (ByID, error) {
	g, err := parseGame(request.Game)
	if err != nil {
		return ByID{}, err
	}
	id, err := t.hall.NoteGame(g, request.Facts, request.Key)
	return ByID{id}, err
}
