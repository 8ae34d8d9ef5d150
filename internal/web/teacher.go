package web

import (
	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// This file has the meeting going on, and the teacher's orders.

func overseen(r classroom.Room) api.Overseen {
	p := r.Position
	view := api.Overseen{Room: viewOf(r), Family: p.Game().Family(), Diagram: p.Diagram(), Winning: api.List(p.WinningCells())}
	for i, seat := range r.Seats {
		view.Guests[i] = seat.Nickname != "" && seat.Pupil == "" && r.Tournament == ""
	}
	return view
}

func (s *server) hall(_ *call, request api.HallRequest) (api.Hall, error) {
	club := s.Hall.Club()
	hall := api.Hall{
		Meeting: club.Meeting.Number, Today: classroom.DayOf(club.Meeting.Started.Local()) == classroom.DayOf(s.Hall.Now().Local()),
		Class: club.Meeting.Class, Game: club.Meeting.Game, HelpOn: !club.HelpOff, Addresses: api.List(s.Reachable()), Desks: club.Desks,
		Tables: []api.Overseen{}, Rooms: []api.Overseen{}, Classes: []api.Named{},
	}
	for _, class := range club.Classes {
		hall.Classes = append(hall.Classes, api.Named{ID: class.ID, Name: class.Name})
	}
	for number := 1; number <= club.Meeting.Tables; number++ {
		if r, err := s.Hall.OnTable(number); err == nil {
			hall.Tables = append(hall.Tables, overseen(r))
		}
	}
	rooms, err := s.Hall.Find(classroom.Query{Meeting: club.Meeting.Number, Table: classroom.NoTable, Latest: max(request.Most, 0) + 1})
	for i, stored := range rooms {
		if hall.More = i >= request.Most; hall.More {
			break
		} else if r, err := s.Hall.Get(stored.ID); err == nil { // this one says who is connected
			hall.Rooms = append(hall.Rooms, overseen(r))
		}
	}
	return hall, err
}

func (s *server) startMeeting(_ *call, request api.MeetingRequest) (none struct{}, _ error) {
	g, err := games.Parse(request.Game)
	if err != nil {
		return none, err
	}
	return none, s.Hall.StartMeeting(request.After, request.Class, g, request.Tables)
}

func (s *server) order(_ *call, o api.Order) (none struct{}, _ error) {
	h, player := s.Hall, game.Player(o.Number)
	if (o.Order == "free" || o.Order == "unname") && o.Number != 1 && o.Number != 2 {
		return none, api.ErrField.With("field", "number")
	}
	carryOut := map[string]func() error{
		"free":        func() error { return h.Free(o.ID, player) },
		"unname":      func() error { return h.Unname(o.ID, player) },
		"clear":       func() error { return h.Clear(o.ID) },
		"remove":      func() error { return h.Remove(o.ID) },
		"free-all":    h.FreeAll,
		"tables":      func() error { return h.OpenTables(o.Number) },
		"help-off":    func() error { return h.SetHelpOff(true) },
		"help-on":     func() error { return h.SetHelpOff(false) },
		"address":     func() error { return h.ChooseAddress(o.Text) },
		"new-card":    func() error { return h.ReplaceCard(o.ID) },
		"rename":      func() error { return h.RenamePupil(o.ID, o.Text) },
		"erase-pupil": func() error { return h.ErasePupil(o.ID) },
		"erase-class": func() error { return h.EraseClass(o.ID) },
	}[o.Order]
	if carryOut == nil {
		return none, api.ErrField.With("field", "order")
	}
	return none, carryOut()
}
