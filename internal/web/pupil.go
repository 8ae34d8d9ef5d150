package web

import (
	"tabuleiro/internal/api"
	"tabuleiro/internal/course/progress"
)

// This file has all that a pupil's card opens, besides a seat.

func (s *server) pulse(c *call, request api.PulseRequest) (pulse api.Pulse, err error) {
	switch pulse.HelpOn = s.helpOn(c); {
	case s.Hall == nil:
	case request.Card != "":
		pulse.Room, err = s.Hall.AwaitingPupil(request.Card)
	case request.Name != "":
		pulse.Room, err = s.Hall.AwaitingGuest(request.Tournament, request.Name)
	}
	return pulse, err
}

func (s *server) sync(_ *call, request api.CardRequest) (api.Pupil, error) {
	p, err := s.Hall.Hear(request.Card, request.Device, request.First, request.Deeds)
	if err != nil {
		return api.Pupil{}, err
	}
	return api.Pupil{Name: p.Name, File: p.String(), Deeds: []progress.Deed{}}, nil
}
