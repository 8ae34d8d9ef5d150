package web

import (
	"cmp"
	"net/http"
	"strconv"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/games"
)

func (c *call) tournamentOf(e classroom.Event) api.Tournament {
	view := api.Tournament{
		ID: e.ID, Name: e.Name, Class: e.Class, Day: string(classroom.DayOf(e.Created)), Game: e.Game, System: string(e.System), Planned: e.Planned, Draws: e.Draws,
		AllPaired: e.AllPaired(), Finished: e.AllPaired() && !e.Awaiting(), Rounds: []api.Round{},
	}
	for i, player := range e.Players {
		view.Players = append(view.Players, api.Entrant{Number: i + 1, Name: player.Name, Status: string(player.Status)})
	}
	for _, round := range e.Rounds {
		shown := api.Round{Bye: round.Bye}
		if round.Forced {
			shown.Warning = c.say.Text("tournament.forced")
		}
		for i, t := range round.Tables {
			shown.Tables = append(shown.Tables, api.Table{Table: i + 1, Player1: t.Players[0], Player2: t.Players[1], Result: string(t.Result), Room: t.Room})
		}
		view.Rounds = append(view.Rounds, shown)
	}
	for _, standing := range e.Standings() {
		view.Standings = append(view.Standings, api.Place(standing))
	}
	return view
}

// showEvent returns what answers with a tournament, or fails.
func (c *call) showEvent(status int) func(classroom.Event, error) error {
	return func(e classroom.Event, err error) error {
		if err != nil {
			return err
		}
		return c.send(status, c.tournamentOf(e))
	}
}

func (s *server) createTournament(c *call) error {
	var body api.TournamentRequest
	if err := c.read(&body); err != nil {
		return err
	} else if body.Game == "" {
		return api.ErrField.With("field", "game")
	}
	g, err := games.Parse(body.Game)
	if err != nil {
		return err
	}
	e := classroom.Event{Name: body.Name, Class: body.Class}
	if e.System = tournament.System(body.System); e.System == tournament.Swiss {
		e.Planned = body.Rounds
	}
	return c.showEvent(http.StatusCreated)(s.Hall.CreateEvent(e, g, body.Players, body.Key))
}

func (s *server) getTournament(c *call) error {
	return c.showEvent(http.StatusOK)(s.Hall.Event(c.id()))
}

func (s *server) pair(c *call) error {
	var body api.RoundRequest
	if err := c.read(&body); err != nil {
		return err
	}
	var byHand [][2]int
	for _, pair := range body.Pairings {
		if len(pair) != 2 {
			return tournament.ErrPairings
		}
		byHand = append(byHand, [2]int(pair))
	}
	return c.showEvent(http.StatusCreated)(s.Hall.Pair(c.id(), body.Number, byHand))
}

func (s *server) decide(c *call) error {
	var body api.ResultRequest
	if err := c.read(&body); err != nil {
		return err
	}
	round, _ := strconv.Atoi(c.r.PathValue("round"))
	table, _ := strconv.Atoi(c.r.PathValue("table"))
	return c.showEvent(http.StatusOK)(s.Hall.Decide(c.id(), round, table, tournament.Result(body.Result)))
}

func (s *server) direct(c *call) error {
	var d api.Direction
	if err := c.read(&d); err != nil {
		return err
	}
	show, id := c.showEvent(http.StatusOK), c.id()
	switch d.Order {
	case "add":
		return show(s.Hall.AddPlayer(id, d.Text, d.Player))
	case "status":
		return show(s.Hall.SetStatus(id, d.Player, tournament.Status(d.Text)))
	case "swap":
		return show(s.Hall.Swap(id, d.Round, d.Player, d.Other))
	case "take-back":
		return show(s.Hall.TakeBack(id, d.Round))
	case "plan":
		return show(s.Hall.Plan(id, d.Round))
	case "remove":
		return show(s.Hall.RemoveEvent(id))
	}
	return api.ErrField.With("field", "order")
}

func (s *server) gameOf(c *call, e classroom.Event) string {
	g, err := games.Parse(e.Game)
	if err != nil {
		return e.Game
	}
	return s.caller(c).GameTitle(g)
}

func (s *server) tournaments(c *call, _ struct{}) (api.Tournaments, error) {
	events, err := s.Hall.Events()
	list := []api.Entry{}
	for _, e := range events {
		title := cmp.Or(e.Name, c.say.Text("tournament.heading"))
		list = append(list, api.Entry{Day: string(classroom.DayOf(e.Created)), Title: title, Detail: s.gameOf(c, e), Link: "#/tournament?id=" + e.ID})
	}
	return api.Tournaments{Tournaments: list}, err
}

// projection needs no secret, so that a projector's computer never has it.
func (s *server) projection(c *call, _ struct{}) (api.Projection, error) {
	e, err := s.Hall.Event(c.id())
	if err != nil {
		return api.Projection{}, err
	}
	projection := api.Projection{Tournament: c.tournamentOf(e), Title: s.gameOf(c, e), Boards: []api.Overseen{}}
	for _, round := range e.Rounds[max(len(e.Rounds)-1, 0):] {
		for _, table := range round.Tables {
			if r, err := s.Hall.Get(table.Room); err == nil {
				projection.Boards = append(projection.Boards, overseen(r))
			}
		}
	}
	return projection, nil
}
