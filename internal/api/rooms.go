package api

import (
	"reflect"

	"tabuleiro/internal/course/progress"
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
	// Awarded says that the teacher gave the result.
	Awarded bool `json:"awarded"`
	// Tournament is the ID of the one that the game is part of, if any.
	Tournament string `json:"tournament"`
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
	Card     string       `json:"card,omitempty"`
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

// PulseRequest says whose page it is: a pupil's with a Card, or a guest's with a Name in a Tournament.
type PulseRequest struct {
	Card       string `json:"card,omitempty"`
	Tournament string `json:"tournament,omitempty"`
	Name       string `json:"name,omitempty"`
}

// Pulse is what an open page must hear of at once.
type Pulse struct {
	HelpOn bool `json:"helpOn"`
	// Room is the tournament's game that waits for the pupil, if any.
	Room string `json:"room"`
}

// CardRequest comes from a pupil who signed in. Deeds are numbered from First on each Device.
type CardRequest struct {
	Card   string          `json:"card"`
	Device string          `json:"device,omitempty"`
	First  int             `json:"first,omitempty"`
	Deeds  []progress.Deed `json:"deeds,omitempty"`
}

// ServerCalls has the request and the reply of each route that only a server has, by the page's name for it.
var ServerCalls = map[string]Call{
	"createRoom": bodies[SeatRequest, Seated](),
	"getRoom":    bodies[struct{}, Room](),
	"join":       bodies[SeatRequest, Seated](),
	"seat":       bodies[struct{}, Seated](),
	"moves":      bodies[MoveRequest, Room](),
	"resign":     bodies[struct{}, Room](),
	"rematch":    bodies[struct{}, Room](),
	"pulse":      bodies[PulseRequest, Pulse](),
	"sync":       bodies[CardRequest, Pupil](),

	"hall":    bodies[HallRequest, Hall](),
	"meeting": bodies[MeetingRequest, struct{}](),
	"order":   bodies[Order, struct{}](),
	"names":   bodies[ClassRequest, Names](),
	"enrol":   bodies[ClassRequest, Named](),
	"class":   bodies[ClassRequest, Class](),
	"record":  bodies[Named, PupilRecord](),
	"handIn":  bodies[HandInRequest, HandedIn](),
	"scan":    bodies[ImportRequest, CheckRequest](),

	"tournaments":      bodies[struct{}, Tournaments](),
	"createTournament": bodies[TournamentRequest, Tournament](),
	"pair":             bodies[RoundRequest, Tournament](),
	"decide":           bodies[ResultRequest, Tournament](),
	"direct":           bodies[Direction, Tournament](),
	"projection":       bodies[struct{}, Projection](),
}

func bodies[Request, Reply any]() Call {
	return Call{Request: reflect.TypeFor[Request](), Reply: reflect.TypeFor[Reply]()}
}
