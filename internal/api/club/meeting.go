package club

import (
	"errors"
	"slices"

	"tabuleiro/internal/api"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
)

// This file has what the teacher sees of the meeting going on, and does to it.

// HallRequest asks for at most so many of the rooms that are on no table.
type HallRequest struct {
	Most int `json:"most,omitempty"`
}

// Hall is the meeting going on, as the teacher sees it.
type Hall struct {
	// Meeting is its number, and Open says that it started today and has not been ended.
	Meeting int    `json:"meeting"`
	Open    bool   `json:"open"`
	Class   string `json:"class"`
	Game    string `json:"game"`
	// Here has the IDs of the pupils who came.
	Here []string `json:"here"`
	// Opened is how many tables the meeting has. Tables has the game on each desk, whether its own or a tournament's.
	Opened int        `json:"opened"`
	Tables []Overseen `json:"tables"`
	// Rooms are on no table, the newest first. More says that there are others.
	Rooms     []Overseen `json:"rooms"`
	More      bool       `json:"more"`
	HelpOn    bool       `json:"helpOn"`
	Addresses []string   `json:"addresses"`
	// Desks has the code of each table that there can be.
	Desks []string `json:"desks"`
	// Followers are there while the Lead has a link.
	Lead      classroom.Lead `json:"lead"`
	Followers []Follower     `json:"followers"`
}

// Overseen is a room with its board, as the teacher and the projector show it.
type Overseen struct {
	Room    Room         `json:"room"`
	Family  string       `json:"family"`
	Diagram game.Diagram `json:"diagram"`
	Winning []game.Move  `json:"winning"`
	// Guests says of each seat that it has a nickname, and no pupil.
	Guests [2]bool `json:"guests"`
	// OnWood says that the game was noted from a wooden board, and so has no position to show.
	OnWood bool `json:"onWood"`
}

func overseen(r classroom.Room) Overseen {
	p := r.Position
	view := Overseen{
		Room:    roomOf(r),
		Family:  p.Game().Family(),
		Diagram: p.Diagram(),
		Winning: api.List(p.WinningCells()),
		OnWood:  r.OnWood(),
	}
	for i, seat := range r.Seats {
		view.Guests[i] = seat.Nickname != "" && seat.Pupil == "" && r.Tournament == ""
	}
	return view
}

// oversee shows rooms as they are now, with who is connected. It leaves out any that was removed meanwhile.
func (v visitor) oversee(ids []string) ([]Overseen, error) {
	views := []Overseen{}
	for _, id := range ids {
		room, err := v.hall.Get(id)
		if errors.Is(err, classroom.ErrNoRoom) {
			continue
		}
		if err != nil {
			return nil, err
		}
		views = append(views, overseen(room))
	}
	return views, nil
}

func (t teacher) overseeFound(q classroom.Query) ([]Overseen, error) {
	rooms, err := t.Find(q)
	if err != nil {
		return nil, err
	}
	return t.oversee(lists.Map(rooms, func(r classroom.Room) string { return r.ID }))
}

func (t teacher) viewHall(request HallRequest) (Hall, error) {
	club := t.Club()
	meeting := club.Meeting
	followers, err := lists.TryMap(t.Tablets(), t.followerOf)
	if err != nil {
		return Hall{}, err
	}
	tables, err := t.overseeFound(classroom.Query{OnDesk: true})
	if err != nil {
		return Hall{}, err
	}
	slices.SortFunc(tables, func(a, b Overseen) int { return a.Room.Table - b.Room.Table })
	most := max(request.Most, 0)
	elsewhere := classroom.Query{Meeting: meeting.Number, Desk: classroom.AwayFromDesks, Latest: most + 1}
	rooms, err := t.overseeFound(elsewhere)
	return Hall{
		Meeting: meeting.Number, Open: t.IsOpen(meeting), Class: meeting.Class, Game: meeting.Game,
		Here: api.List(meeting.Here), Opened: meeting.Tables, Tables: tables,
		Rooms: rooms[:min(most, len(rooms))], More: len(rooms) > most,
		HelpOn: !club.HelpOff, Addresses: api.List(t.Host.Addresses()), Desks: club.Desks,
		Lead: t.Lead(), Followers: followers,
	}, err
}

// SeatRequest names one seat of a room.
type SeatRequest struct {
	ID     string
	Player game.Player
}

// onSeat makes a call of a method that takes a room and a side.
func onSeat(do func(teacher, string, game.Player) error) func(teacher, SeatRequest) error {
	return func(t teacher, seat SeatRequest) error {
		if err := checkSide(seat.Player); err != nil {
			return err
		}
		return do(t, seat.ID, seat.Player)
	}
}

func (t teacher) freeAllSeats(struct{}) error { return t.FreeAll() }
