package web

import (
	"net/http"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

func viewOf(r classroom.Room) api.Room {
	view := api.Room{
		ID: r.ID, Game: r.Position.Game().Name(), Moves: api.List(r.Moves), Turn: r.Position.Turn(),
		Over: r.Outcome().Over, Winner: r.Outcome().Winner, Resigned: r.Resigned, Rematch: r.Rematch, Table: r.Table,
		Awarded: r.Awarded != "", Tournament: r.Tournament,
	}
	for i, seat := range r.Seats {
		view.Seats[i] = api.Seat{Taken: seat.Taken(), Connected: seat.Connected, Nickname: seat.Nickname}
	}
	return view
}

func (c *call) showRoom(r classroom.Room, err error) error {
	if err != nil {
		return err
	}
	return c.reply(viewOf(r))
}

func (c *call) id() string { return c.r.PathValue("id") }

func (c *call) visitor() (name string, v classroom.Visitor, err error) {
	var body api.SeatRequest
	if err := c.read(&body); err != nil {
		return "", v, err
	}
	v = classroom.Visitor{Nickname: body.Nickname, Key: body.Key, Card: body.Card}
	if body.Player != nil {
		if v.Player = *body.Player; v.Player != game.First && v.Player != game.Second {
			return "", v, api.ErrField.With("field", "player")
		}
	}
	return body.Game, v, nil
}

func (s *server) createRoom(c *call) error {
	name, v, err := c.visitor()
	if err != nil {
		return err
	} else if name == "" {
		return api.ErrField.With("field", "game")
	}
	g, err := games.Parse(name)
	if err != nil {
		return err
	}
	if err := c.allowedBy(s.limits.of(c.r.RemoteAddr).rooms); err != nil {
		return err
	}
	r, token, err := s.Hall.Create(g, v)
	if err != nil {
		return err
	}
	player, err := r.SeatOf(token)
	if err != nil {
		return err
	}
	return c.send(http.StatusCreated, api.Seated{ID: r.ID, Token: token, Player: player})
}

func (s *server) getRoom(c *call) error { return c.showRoom(s.Hall.Get(c.id())) }

func (s *server) joinRoom(c *call) error {
	_, v, err := c.visitor()
	if err != nil {
		return err
	}
	token, player, err := s.Hall.Join(c.id(), v)
	if err != nil {
		return err
	}
	return c.reply(api.Seated{Token: token, Player: player})
}

func (s *server) player(c *call) (game.Player, error) {
	r, err := s.Hall.Get(c.id())
	if err != nil {
		return game.Nobody, err
	}
	return r.SeatOf(c.bearer())
}

func (s *server) seat(c *call) error {
	player, err := s.player(c)
	if err != nil {
		return err
	}
	return c.reply(api.Seated{Player: player})
}

func (s *server) playInRoom(c *call) error {
	if _, err := s.player(c); err != nil {
		return err
	}
	var body api.MoveRequest
	switch err := c.read(&body); {
	case err != nil:
		return err
	case body.Move == nil:
		return api.ErrField.With("field", "move")
	case body.Ply == nil:
		return api.ErrField.With("field", "ply")
	}
	return c.showRoom(s.Hall.Play(c.id(), c.bearer(), *body.Move, *body.Ply))
}

func (s *server) resign(c *call) error  { return c.showRoom(s.Hall.Resign(c.id(), c.bearer())) }
func (s *server) rematch(c *call) error { return c.showRoom(s.Hall.Rematch(c.id(), c.bearer())) }
