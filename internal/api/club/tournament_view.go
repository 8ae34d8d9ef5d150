package club

import (
	"cmp"
	"slices"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/games"
)

// This file shows tournaments among people. Other programs read a Tournament, so its JSON may only gain fields.

// Tournament is the whole of one.
type Tournament struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Day    string `json:"day"`
	Class  string `json:"class"`
	Game   string `json:"game"`
	System string `json:"system"`
	// Planned is the rounds of a Swiss tournament, and Draws says that its game has them.
	Planned   int       `json:"planned"`
	Draws     bool      `json:"draws"`
	AllPaired bool      `json:"all_paired"`
	Finished  bool      `json:"finished"`
	Players   []Entrant `json:"players"`
	Rounds    []Round   `json:"rounds"`
	Standings []Place   `json:"standings"`
	// A day's group or final has the ID of its Series, its name as a Part of that, and its own Desks.
	Series   string `json:"series,omitempty"`
	Part     string `json:"part,omitempty"`
	Category string `json:"category,omitempty"`
	Desks    []int  `json:"desks,omitempty"`
}

// Entrant is a player.
type Entrant struct {
	Number int               `json:"number"`
	Name   string            `json:"name"`
	Status tournament.Status `json:"status"`
	School string            `json:"school,omitempty"`
	// Tag tells them from another player of their name.
	Tag string `json:"tag,omitempty"`
}

// Round is one round. Warning says so if it had to repeat a pair or a bye.
type Round struct {
	Bye     int     `json:"bye"`
	Tables  []Table `json:"tables"`
	Warning string  `json:"warning,omitempty"`
	PlayOff bool    `json:"play_off,omitempty"`
}

// Table is one game of a round.
type Table struct {
	Table   int    `json:"table"`
	Player1 int    `json:"player1"`
	Player2 int    `json:"player2"`
	Result  string `json:"result"`
	Room    string `json:"room"`
	// Desk is the number of the one where it is played.
	Desk int `json:"desk"`
}

// Place is one line of the standings.
type Place struct {
	Place          int     `json:"place"`
	Number         int     `json:"number"`
	Points         float64 `json:"points"`
	Buchholz       float64 `json:"buchholz"`
	Cumulative     float64 `json:"cumulative"`
	MedianBuchholz float64 `json:"median_buchholz"`
	// PlayOffs has their points in each play-off that was played out.
	PlayOffs []float64 `json:"play_offs,omitempty"`
}

// Tournaments lists them, the latest first.
type Tournaments struct {
	Tournaments []Entry `json:"tournaments"`
}

// Projection is a tournament with the boards of its latest round, for all to see.
type Projection struct {
	Tournament Tournament `json:"tournament"`
	Title      string     `json:"title"`
	Boards     []Overseen `json:"boards"`
}

func (v visitor) tournamentOf(e classroom.Event) Tournament {
	view := Tournament{
		ID: e.ID, Name: e.Name, Day: string(classroom.DayOf(e.Created)), Class: e.Class,
		Game: e.Game, System: string(e.System), Planned: e.Planned, Draws: e.Draws,
		AllPaired: e.AllPaired(), Finished: e.Finished(), Rounds: []Round{},
		Series: e.Group.Series, Part: v.partOf(e.Group), Category: e.Group.Category, Desks: e.Group.Desks,
	}
	for i, entered := range e.Players {
		view.Players = append(view.Players, Entrant{
			Number: i + 1, Name: entered.Name, Status: entered.Status, School: entered.School, Tag: entered.Tag,
		})
	}
	for _, round := range e.Rounds {
		shown := Round{Bye: round.Bye, PlayOff: round.PlayOff}
		if round.Forced {
			shown.Warning = v.Say.Text("tournament.forced")
		}
		for i, table := range round.Tables {
			shown.Tables = append(shown.Tables, Table{
				Table: i + 1, Player1: table.Players[0], Player2: table.Players[1],
				Result: string(table.Result), Room: table.Room, Desk: table.Desk,
			})
		}
		view.Rounds = append(view.Rounds, shown)
	}
	for _, standing := range e.Standings() {
		view.Standings = append(view.Standings, Place(standing))
	}
	return view
}

func (t teacher) getTournament(request ByID) (Tournament, error) {
	e, err := t.hall.Event(request.ID)
	if err != nil {
		return Tournament{}, err
	}
	return t.tournamentOf(e), nil
}

func (v visitor) gameTitleOf(e classroom.Event) string {
	g, err := games.Parse(e.Game)
	if err != nil {
		return e.Game
	}
	return v.GameTitle(g)
}

func (t teacher) tournaments(struct{}) (Tournaments, error) {
	events, err := t.hall.Events()
	if err != nil {
		return Tournaments{}, err
	}
	list := []Entry{}
	for _, e := range events {
		entry := Entry{
			Day:    string(classroom.DayOf(e.Created)),
			Title:  t.titleOf(e),
			Detail: t.gameTitleOf(e),
			Link:   "#/tournament?id=" + e.ID,
		}
		if e.Group.Series != "" { // a day is listed once
			entry.Title, entry.Link = cmp.Or(e.Name, t.Say.Text("tournament.groups")), "#/groups?id="+e.Group.Series
		}
		at := slices.IndexFunc(list, func(listed Entry) bool { return listed.Link == entry.Link })
		if at < 0 {
			at, list = len(list), append(list, entry)
		}
		if !e.Finished() {
			list[at].Detail = joinTitles(entry.Detail, t.Say.Text("tournament.not_finished"))
		}
	}
	return Tournaments{list}, nil
}

// ProjectionRequest has the ID of a tournament, or that of a day, which shows another of its own at each Turn.
type ProjectionRequest struct {
	ID   string `json:"id"`
	Turn int    `json:"turn,omitempty"`
}

// projection has no room's ID, since that would give its free seats to whoever watches.
func (v visitor) projection(request ProjectionRequest) (Projection, error) {
	if request.Turn < 0 {
		return Projection{}, api.ErrField.With("field", "turn")
	}
	events, err := v.hall.OnShow(request.ID)
	if err != nil {
		return Projection{}, err
	}
	shown, err := v.withBoards(events[request.Turn%len(events)])
	for _, round := range shown.Tournament.Rounds {
		for i := range round.Tables {
			round.Tables[i].Room = ""
		}
	}
	for i := range shown.Boards {
		shown.Boards[i].Room.ID = ""
	}
	return shown, err
}

func (t teacher) overseeTournament(request ByID) (Projection, error) {
	e, err := t.hall.Event(request.ID)
	if err != nil {
		return Projection{}, err
	}
	return t.withBoards(e)
}

func (v visitor) withBoards(e classroom.Event) (Projection, error) {
	var rooms []string
	if len(e.Rounds) > 0 {
		for _, table := range e.Rounds[len(e.Rounds)-1].Tables {
			rooms = append(rooms, table.Room)
		}
	}
	boards, err := v.oversee(rooms)
	return Projection{Tournament: v.tournamentOf(e), Title: v.gameTitleOf(e), Boards: boards}, err
}
