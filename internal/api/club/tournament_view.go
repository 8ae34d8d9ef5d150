package club

import (
	"cmp"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/course/progress"
)

// This file shows tournaments among people. Other programs read a Tournament, so its JSON may only gain fields.

// Tournament is the whole of one.
type Tournament struct {
	ID     string            `json:"id"`
	Name   string            `json:"name"`
	Day    progress.Day      `json:"day"`
	Class  string            `json:"class"`
	Game   string            `json:"game"`
	System tournament.System `json:"system"`
	// Planned is the rounds of a Swiss tournament, and Draws says that its game has them.
	Planned   int                `json:"planned"`
	Draws     bool               `json:"draws"`
	AllPaired bool               `json:"all_paired"`
	Finished  bool               `json:"finished"`
	Players   []Entrant          `json:"players"`
	Rounds    []Round            `json:"rounds"`
	Standings []tournament.Place `json:"standings"`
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
	Table   int               `json:"table"`
	Player1 int               `json:"player1"`
	Player2 int               `json:"player2"`
	Result  tournament.Result `json:"result"`
	Room    string            `json:"room"`
	// Desk is the number of the one where it is played.
	Desk int `json:"desk"`
}

// Projection is a tournament with the boards of its latest round, for all to see.
type Projection struct {
	Tournament Tournament `json:"tournament"`
	Title      string     `json:"title"`
	Boards     []Overseen `json:"boards"`
}

func (v visitor) tournamentOf(e classroom.Event) Tournament {
	view := Tournament{
		ID: e.ID, Name: e.Name, Day: classroom.DayOf(e.Created), Class: e.Class,
		Game: e.Game, System: e.System, Planned: e.Planned, Draws: e.Draws,
		AllPaired: e.AllPaired(), Finished: e.Finished(),
		Rounds: lists.Map(e.Rounds, v.roundView), Standings: e.Standings(),
		Series: e.Group.Series, Part: v.partOf(e.Group), Category: e.Group.Category, Desks: e.Group.Desks,
	}
	for i, entered := range e.Players {
		view.Players = append(view.Players, Entrant{
			Number: i + 1, Name: entered.Name, Status: entered.Status, School: entered.School, Tag: entered.Tag,
		})
	}
	return view
}

func (v visitor) roundView(round tournament.Round) Round {
	view := Round{Bye: round.Bye, PlayOff: round.PlayOff}
	if round.Forced {
		view.Warning = v.Say.Text("tournament.forced")
	}
	for i, table := range round.Tables {
		view.Tables = append(view.Tables, Table{
			Table: i + 1, Player1: table.Players[0], Player2: table.Players[1],
			Result: table.Result, Room: table.Room, Desk: table.Desk,
		})
	}
	return view
}

func (t teacher) getTournament(request ByID) (Tournament, error) {
	e, err := t.Event(request.ID)
	if err != nil {
		return Tournament{}, err
	}
	return t.tournamentOf(e), nil
}

// tournaments has the latest first. It lists a day once, as unfinished while any of its own is.
func (t teacher) tournaments(struct{}) ([]Entry, error) {
	list := []Entry{}
	places := map[string]int{} // in the list, by link
	for _, e := range t.Events() {
		game := t.gameTitleOf(e)
		title, link := t.titleOf(e), "#/tournament?id="+e.ID
		if e.Group.Series != "" {
			title, link = cmp.Or(e.Name, t.Say.Text("tournament.groups")), "#/groups?id="+e.Group.Series
		}
		if _, isListed := places[link]; !isListed {
			places[link] = len(list)
			list = append(list, Entry{Day: classroom.DayOf(e.Created), Title: title, Detail: game, Link: link})
		}
		if !e.Finished() {
			list[places[link]].Detail = joinTitles(game, t.Say.Text("tournament.not_finished"))
		}
	}
	return list, nil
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
	e, err := t.Event(request.ID)
	if err != nil {
		return Projection{}, err
	}
	return t.withBoards(e)
}

func (v visitor) withBoards(e classroom.Event) (Projection, error) {
	rooms := lists.Map(e.Latest().Tables, func(table tournament.Table) string { return table.Room })
	boards, err := v.oversee(rooms)
	return Projection{Tournament: v.tournamentOf(e), Title: v.gameTitleOf(e), Boards: boards}, err
}
