package club

import (
	"tabuleiro/internal/api"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
)

// This file has the kinds of caller. Each is a type that only the guard of the same name makes.

// Causes for which a guard refuses a caller.
const (
	ErrNoRooms    fault.Code = "server.no_rooms"
	ErrNotTeacher fault.Code = "server.not_teacher"
)

// visitor is anybody, on a server that has rooms.
type visitor struct {
	api.Caller
	hall *classroom.Hall
}

func (s Service) visitor(c api.Caller, _ api.Input) (visitor, error) {
	if s.Hall == nil {
		return visitor{}, ErrNoRooms.With("cause", s.NoHall)
	}
	return visitor{c, s.Hall}, nil
}

// player has the token of a seat in the room that the request's "id" names.
type player struct {
	visitor
	roomID string
	side   game.Player
}

func (s Service) player(c api.Caller, input api.Input) (player, error) {
	v, err := s.visitor(c, input)
	if err != nil {
		return player{}, err
	}
	room, err := s.Hall.Get(input.Text("id"))
	if err != nil {
		return player{}, err
	}
	side, err := room.SeatOf(c.Token)
	if err != nil {
		return player{}, err
	}
	return player{v, room.ID, side}, nil
}

// pupil has the code of a card, in the request's "card".
type pupil struct {
	visitor
	card string
}

func (s Service) pupil(c api.Caller, input api.Input) (pupil, error) {
	v, err := s.visitor(c, input)
	if err != nil {
		return pupil{}, err
	}
	_, owner, err := s.Hall.Club().SignIn(input.Text("card"))
	if err != nil {
		return pupil{}, err
	}
	return pupil{v, owner.Card}, nil
}

// teacher has the secret of the teacher's link, and with it every method of the hall.
type teacher struct {
	visitor
	*classroom.Hall
}

func (s Service) teacher(c api.Caller, input api.Input) (teacher, error) {
	v, err := s.visitor(c, input)
	if err != nil {
		return teacher{}, err
	}
	if !s.isTeacher(c.Token) {
		return teacher{}, ErrNotTeacher
	}
	return teacher{v, s.Hall}, nil
}
