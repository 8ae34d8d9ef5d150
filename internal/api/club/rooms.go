package club

import (
	"context"
	"io"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// This file has the calls of rooms that other programs make too, so their JSON may only gain fields.

// Room is a game between devices, as anybody may see it.
type Room struct {
	ID       string      `json:"id"`
	Game     string      `json:"game"`
	Moves    []game.Move `json:"moves"`
	Turn     game.Player `json:"turn"`
	Over     bool        `json:"over"`
	Winner   game.Player `json:"winner"`
	Resigned game.Player `json:"resigned"`
	Seats    [2]Seat     `json:"seats"`
	Rematch  string      `json:"rematch"`
	Table    int         `json:"table"`
	// Awarded says that the teacher gave the result.
	Awarded bool `json:"awarded"`
	// Tournament is the ID of the one that the game is part of, if any.
	Tournament string `json:"tournament"`
	// OnDesk says that the game still holds the desk of its Table, and PutAway that it was ended with no result.
	OnDesk  bool `json:"on_desk"`
	PutAway bool `json:"put_away"`
}

// Seat is one side of a room.
type Seat struct {
	Taken     bool   `json:"taken"`
	Connected bool   `json:"connected"`
	Nickname  string `json:"nickname"`
}

func roomOf(r classroom.Room) Room {
	outcome := r.Outcome()
	room := Room{
		ID: r.ID, Game: r.Position.Game().Name(), Moves: api.List(r.Moves), Turn: r.Position.Turn(),
		Over: outcome.Over, Winner: outcome.Winner, Resigned: r.Resigned, Awarded: r.Awarded != "",
		Rematch: r.Rematch, Table: r.Desk, Tournament: r.Tournament, OnDesk: r.OnDesk, PutAway: r.PutAway,
	}
	for i, seat := range r.Seats {
		room.Seats[i] = Seat{Taken: seat.Taken(), Connected: seat.Connected, Nickname: seat.Nickname}
	}
	return room
}

// roomReply makes a reply of what the hall returned.
func roomReply(r classroom.Room, err error) (Room, error) {
	if err != nil {
		return Room{}, err
	}
	return roomOf(r), nil
}

// Applicant is somebody who asks for a seat. The same Key gives the same seat again.
type Applicant struct {
	Player   *game.Player `json:"player,omitempty"`
	Nickname string       `json:"nickname,omitempty"`
	Key      string       `json:"key,omitempty"`
	Card     string       `json:"card,omitempty"`
}

func (a Applicant) asVisitor() (classroom.Visitor, error) {
	v := classroom.Visitor{Nickname: a.Nickname, Key: a.Key, Card: a.Card}
	if a.Player == nil {
		return v, nil
	}
	v.Player = *a.Player
	return v, checkSide(v.Player)
}

func checkSide(side game.Player) error {
	if side != game.First && side != game.Second {
		return api.ErrField.With("field", "player")
	}
	return nil
}

func parseGame(name string) (game.Game, error) {
	if name == "" {
		return nil, api.ErrField.With("field", "game")
	}
	return games.Parse(name)
}

// Seated says whose seat it is. Only a new room's has its ID, and only a new seat's its token.
type Seated struct {
	ID     string      `json:"id,omitempty"`
	Token  string      `json:"token,omitempty"`
	Player game.Player `json:"player"`
}

// NewRoomRequest asks for a seat in a new room.
type NewRoomRequest struct {
	Game string `json:"game"`
	Applicant
}

func (v visitor) createRoom(request NewRoomRequest) (Seated, error) {
	creator, err := request.asVisitor()
	if err != nil {
		return Seated{}, err
	}
	g, err := parseGame(request.Game)
	if err != nil {
		return Seated{}, err
	}
	room, token, err := v.hall.Create(g, creator)
	if err != nil {
		return Seated{}, err
	}
	side, err := room.SeatOf(token)
	return Seated{ID: room.ID, Token: token, Player: side}, err
}

// JoinRequest asks for a seat in a room that exists.
type JoinRequest struct {
	ID string `json:"id"`
	Applicant
	// Pupil is one whose name was tapped at a desk, and Beside the token of the other seat, if the tablet is shared.
	Pupil  string `json:"pupil,omitempty"`
	Beside string `json:"beside,omitempty"`
}

func (v visitor) join(request JoinRequest) (Seated, error) {
	newcomer, err := request.asVisitor()
	if err != nil {
		return Seated{}, err
	}
	newcomer.Pupil, newcomer.Beside = request.Pupil, request.Beside
	token, side, err := v.hall.Join(request.ID, newcomer)
	return Seated{Token: token, Player: side}, err
}

func (v visitor) getRoom(request ByID) (Room, error) { return roomReply(v.hall.Get(request.ID)) }

func (v visitor) watchRoom(request ByID) (api.Feed[Room], error) {
	watcher, err := v.hall.Watch(request.ID)
	if err != nil {
		return api.Feed[Room]{}, err
	}
	next := func(ctx context.Context) (Room, error) { return roomReply(nextChange(ctx, watcher)) }
	return api.Feed[Room]{Next: next, Greet: watcher.Greet, Close: watcher.Close}, nil
}

// nextChange waits for the watcher's next update. It returns io.EOF once the room has been removed.
func nextChange(ctx context.Context, watcher *classroom.Watcher) (classroom.Room, error) {
	select {
	case <-ctx.Done():
		return classroom.Room{}, ctx.Err()
	case room, open := <-watcher.Updates():
		if !open {
			return classroom.Room{}, io.EOF
		}
		return *room, nil
	}
}

// MoveRequest is a seat's move, after Ply others.
type MoveRequest struct {
	ID   string  `json:"id"`
	Move *string `json:"move"`
	Ply  *int    `json:"ply"`
}

func (p player) play(request MoveRequest) (classroom.Room, error) {
	if request.Move == nil {
		return classroom.Room{}, api.ErrField.With("field", "move")
	}
	if request.Ply == nil {
		return classroom.Room{}, api.ErrField.With("field", "ply")
	}
	return p.hall.Play(p.roomID, p.Token, *request.Move, *request.Ply)
}

func (p player) seat(ByID) (Seated, error) { return Seated{Player: p.side}, nil }

func (p player) move(request MoveRequest) (Room, error) { return roomReply(p.play(request)) }

func (p player) resign(ByID) (Room, error) { return roomReply(p.hall.Resign(p.roomID, p.Token)) }

func (p player) rematch(ByID) (Room, error) { return roomReply(p.hall.Rematch(p.roomID, p.Token)) }

func (p player) leave(ByID) error { return p.hall.Leave(p.roomID, p.Token) }
