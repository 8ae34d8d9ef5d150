package web

import (
	"net/http"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// roomView is a room as anybody may see it.
type roomView struct {
	ID       string      `json:"id"`
	Game     string      `json:"game"`
	Moves    []game.Move `json:"moves"`
	Turn     game.Player `json:"turn"`
	Over     bool        `json:"over"`
	Winner   game.Player `json:"winner"`
	Resigned game.Player `json:"resigned"`
	Seats    [2]seatView `json:"seats"`
	Rematch  string      `json:"rematch"`
	Table    int         `json:"table"`
}

type seatView struct {
	Taken     bool   `json:"taken"`
	Connected bool   `json:"connected"`
	Nickname  string `json:"nickname"`
}

func viewOf(r classroom.Room) roomView {
	view := roomView{
		ID: r.ID, Game: r.Position.Game().Name(), Moves: list(r.Moves), Turn: r.Position.Turn(),
		Over: r.Outcome().Over, Winner: r.Outcome().Winner, Resigned: r.Resigned, Rematch: r.Rematch, Table: r.Table,
	}
	for i, seat := range r.Seats {
		view.Seats[i] = seatView{seat.Taken(), seat.Connected, seat.Nickname}
	}
	return view
}

func (c *call) showRoom(r classroom.Room, err error) error {
	if err != nil {
		return err
	}
	return c.reply(viewOf(r))
}

func (c *call) roomID() string { return c.r.PathValue("id") }

func (c *call) visitor() (name string, v classroom.Visitor, err error) {
	var body struct {
		Game, Nickname, Key string
		Player              *game.Player
	}
	if err := c.read(&body); err != nil {
		return "", v, err
	}
	v = classroom.Visitor{Nickname: body.Nickname, Key: body.Key}
	if body.Player != nil {
		if v.Player = *body.Player; v.Player != game.First && v.Player != game.Second {
			return "", v, errField.With("field", "player")
		}
	}
	return body.Game, v, nil
}

func (s *server) createRoom(c *call) error {
	name, v, err := c.visitor()
	if err != nil {
		return err
	} else if name == "" {
		return errField.With("field", "game")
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
	return c.send(http.StatusCreated, object{"id": r.ID, "token": token, "player": max(v.Player, game.First)})
}

func (s *server) getRoom(c *call) error { return c.showRoom(s.Hall.Get(c.roomID())) }

func (s *server) joinRoom(c *call) error {
	_, v, err := c.visitor()
	if err != nil {
		return err
	}
	token, player, err := s.Hall.Join(c.roomID(), v)
	if err != nil {
		return err
	}
	return c.reply(object{"token": token, "player": player})
}

func (s *server) player(c *call) (game.Player, error) {
	r, err := s.Hall.Get(c.roomID())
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
	return c.reply(object{"player": player})
}

func (s *server) playInRoom(c *call) error {
	if _, err := s.player(c); err != nil {
		return err
	}
	var body struct {
		Move *string
		Ply  *int
	}
	switch err := c.read(&body); {
	case err != nil:
		return err
	case body.Move == nil:
		return errField.With("field", "move")
	case body.Ply == nil:
		return errField.With("field", "ply")
	}
	return c.showRoom(s.Hall.Play(c.roomID(), c.bearer(), *body.Move, *body.Ply))
}

func (s *server) resign(c *call) error  { return c.showRoom(s.Hall.Resign(c.roomID(), c.bearer())) }
func (s *server) rematch(c *call) error { return c.showRoom(s.Hall.Rematch(c.roomID(), c.bearer())) }
