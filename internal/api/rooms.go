package api

import (
	"reflect"

	"tabuleiro/internal/game"
)

// These are the bodies of the routes that only a server has. docs/formats.md lists the public ones.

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
}

// Seat is one side of a room.
type Seat struct {
	Taken     bool   `json:"taken"`
	Connected bool   `json:"connected"`
	Nickname  string `json:"nickname"`
}

// SeatRequest asks for a seat, in a new room if it names a game. The same key gives the same seat again.
type SeatRequest struct {
	Game     string       `json:"game,omitempty"`
	Player   *game.Player `json:"player,omitempty"`
	Nickname string       `json:"nickname,omitempty"`
	Key      string       `json:"key,omitempty"`
}

// Seated says whose seat it is. Only a new room's has its ID, and only a new seat's its token.
type Seated struct {
	ID     string      `json:"id,omitempty"`
	Token  string      `json:"token,omitempty"`
	Player game.Player `json:"player"`
}

// MoveRequest is a seat's move, after Ply others.
type MoveRequest struct {
	Move *string `json:"move"`
	Ply  *int    `json:"ply"`
}

// Hall is what the teacher sees.
type Hall struct {
	Rooms     []Overseen `json:"rooms"`
	Total     int        `json:"total"`
	HelpOn    bool       `json:"helpOn"`
	Addresses []string   `json:"addresses"`
}

// Overseen is a room with its board.
type Overseen struct {
	Room    Room         `json:"room"`
	Family  string       `json:"family"`
	Diagram game.Diagram `json:"diagram"`
	Winning []game.Move  `json:"winning"`
}

// TablesRequest opens tables. The same key opens them once.
type TablesRequest struct {
	Game  string `json:"game"`
	Count int    `json:"count"`
	Key   string `json:"key"`
}

// Order is something that the teacher does to a seat, a room or all of them.
type Order struct {
	Order  string      `json:"order"`
	Room   string      `json:"room,omitempty"`
	Player game.Player `json:"player,omitempty"`
}

// ServerCalls has the request and the reply of each of those routes, by the page's name for it.
var ServerCalls = map[string]Call{
	"createRoom": bodies[SeatRequest, Seated](),
	"getRoom":    bodies[struct{}, Room](),
	"join":       bodies[SeatRequest, Seated](),
	"seat":       bodies[struct{}, Seated](),
	"moves":      bodies[MoveRequest, Room](),
	"resign":     bodies[struct{}, Room](),
	"rematch":    bodies[struct{}, Room](),
	"hall":       bodies[struct{}, Hall](),
	"tables":     bodies[TablesRequest, struct{}](),
	"order":      bodies[Order, struct{}](),
}

func bodies[Request, Reply any]() Call {
	return Call{Request: reflect.TypeFor[Request](), Reply: reflect.TypeFor[Reply]()}
}
