package club

import (
	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course/progress"
)

// This file has what an open page keeps asking and telling its server.

// PulseRequest says whose page it is: a pupil's with a Card, or a guest's with a tournament's Pass.
type PulseRequest struct {
	Card string `json:"card,omitempty"`
	Pass string `json:"pass,omitempty"`
	// Place comes while the class is being led.
	Place *classroom.TabletPlace `json:"place,omitempty"`
}

// Pulse is what an open page must hear of at once.
type Pulse struct {
	HelpOn bool `json:"helpOn"`
	// Summons is where a tournament wants the pupil, if any does.
	classroom.Summons
	// Lead is empty for the teacher's own devices.
	Lead classroom.Lead `json:"lead"`
	// Homework has the links of what was set for the pupil's class.
	Homework []string `json:"homework"`
}

// pulse also answers on a server that has no rooms.
func (s Service) pulse(c api.Caller, request PulseRequest) (Pulse, error) {
	pulse := Pulse{HelpOn: c.HelpOn, Homework: []string{}}
	if s.Hall == nil {
		return pulse, nil
	}
	if !s.isTeacher(c.Token) {
		pulse.Lead = s.Hall.Lead()
	}
	pupilID := ""
	if request.Card != "" {
		class, signedIn, err := s.Hall.Club().SignIn(request.Card)
		if err != nil {
			return Pulse{}, err
		}
		pupilID, pulse.Homework = signedIn.ID, class.Waiting()
	}
	pulse.Summons = s.Hall.Summon(pupilID, request.Pass)
	if request.Place != nil && pulse.Lead.Link != "" {
		s.Hall.Hear(*request.Place, pupilID)
	}
	return pulse, nil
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
