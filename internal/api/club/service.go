package club

import (
	"crypto/subtle"
	"slices"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/play"
)

// Service is what a server's calls work on.
type Service struct {
	// Hall is nil if the rooms could not be opened, and NoHall then says why.
	Hall   *classroom.Hall
	NoHall error
	// TeacherSecret is the token of the teacher's calls. With none, nobody is the teacher.
	TeacherSecret string
	// Addresses lists the URLs that other devices can reach now, the likeliest first.
	Addresses func() []string
	// Public, if set, is the address of the school's static page, for the links that pupils take home.
	Public string
}

// Caller describes whoever came with a token. Help is always on for the teacher.
func (s Service) Caller(token string, say *i18n.Printer, adviser *play.Adviser) api.Caller {
	helpOff := s.Hall != nil && s.Hall.Club().HelpOff
	return api.Caller{
		Say:     say,
		Adviser: adviser,
		Token:   token,
		HelpOn:  !helpOff || s.isTeacher(token),
		Host:    &api.Host{Addresses: s.Reachable, Public: s.Public, Match: s.matchIn},
	}
}

func (s Service) matchIn(id string) api.Match {
	if s.Hall == nil {
		return api.Match{}
	}
	room, err := s.Hall.Get(id)
	if err != nil {
		return api.Match{} // a link to a game outlasts its room
	}
	return matchOf(room)
}

func (s Service) isTeacher(token string) bool {
	return s.TeacherSecret != "" && subtle.ConstantTimeCompare([]byte(token), []byte(s.TeacherSecret)) == 1
}

// Reachable is the service's Addresses, with the teacher's choice first.
func (s Service) Reachable() []string {
	addresses := s.Addresses()
	if s.Hall == nil {
		return addresses
	}
	chosen := slices.Index(addresses, s.Hall.Club().Address)
	if chosen <= 0 {
		return addresses
	}
	return slices.Concat(addresses[chosen:chosen+1], addresses[:chosen], addresses[chosen+1:])
}
