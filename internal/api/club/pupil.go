package club

import (
	"tabuleiro/internal/api"
	"tabuleiro/internal/course/progress"
)

// This file has what an open page keeps asking and telling its server.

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

// pulse also answers on a server that has no rooms.
func (s Service) pulse(c api.Caller, request PulseRequest) (Pulse, error) {
	pulse := Pulse{HelpOn: c.HelpOn}
	if s.Hall == nil {
		return pulse, nil
	}
	var err error
	if request.Card != "" {
		pulse.Room, err = s.Hall.AwaitingPupil(request.Card)
	} else if request.Name != "" {
		pulse.Room, err = s.Hall.AwaitingGuest(request.Tournament, request.Name)
	}
	return pulse, err
}

// SyncRequest comes from a pupil who signed in. Deeds are numbered from First on each Device.
type SyncRequest struct {
	Card   string          `json:"card"`
	Device string          `json:"device,omitempty"`
	First  int             `json:"first,omitempty"`
	Deeds  []progress.Deed `json:"deeds,omitempty"`
}

// sync records a device's deeds, and returns the pupil's progress from all their devices.
func (p pupil) sync(request SyncRequest) (api.Pupil, error) {
	all, err := p.hall.RecordDeeds(p.card, request.Device, request.First, request.Deeds)
	if err != nil {
		return api.Pupil{}, err
	}
	return api.Pupil{Name: all.Name, File: all.String(), Deeds: []progress.Deed{}}, nil
}
