package classroom

import (
	"cmp"
	"slices"
	"sync"

	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game"
)

// This file tells players where a tournament wants them. A room's ID gives its free seats, so it is told only to
// a pupil's card or a guest's pass, and never for a name, which anybody can read off the projector.

// Summons is a player's place in a round that is under way: a Side in a Room, or with no room the bye.
type Summons struct {
	Event string
	Round int
	Room  string
	Side  game.Player
}

// summonses has those of every tournament, by pupil's ID and by pass. Each tablet keeps asking, so they are worked
// out only after a change.
type summonses struct {
	sync.Mutex
	byPupil, byPass map[string]Summons
	// club is the one that they were made with, or nil if they are outdated. Restoring a backup brings another.
	club *Club
}

func (s *summonses) outdate() {
	s.Lock()
	defer s.Unlock()
	s.club = nil
}

// playersIn returns the two whom a tournament paired in a room, or nil.
func (h *Hall) playersIn(r Room) ([]tournament.Player, error) {
	if r.Tournament == "" {
		return nil, nil
	}
	e, err := h.Event(r.Tournament)
	for _, table := range e.Tables() {
		if table.Room == r.ID {
			return e.PlayersAt(*table), nil
		}
	}
	return nil, err
}

// Pass returns that of whoever plays a side in a room, or "" if the room is in no tournament.
func (h *Hall) Pass(r Room, side game.Player) (string, error) {
	players, err := h.playersIn(r)
	if players == nil {
		return "", err
	}
	return players[side.Index()].Pass, nil
}

// Summon returns what waits for the pupil of an ID, or else for the holder of a pass. It is empty if nothing does.
func (h *Hall) Summon(pupil, pass string) (Summons, error) {
	s := &h.summonses
	s.Lock()
	defer s.Unlock()
	if club := h.Club(); s.club != club {
		events, err := h.Events()
		if err != nil {
			return Summons{}, err
		}
		s.byPupil, s.byPass, s.club = map[string]Summons{}, map[string]Summons{}, club
		slices.SortStableFunc(events, func(a, b Event) int { return a.Paired.Compare(b.Paired) })
		for _, e := range events { // whoever is in two goes to the one that was paired last
			s.addBye(&e)
			s.addGames(&e)
		}
		for _, e := range events { // but a bye takes nobody from a game of today
			if h.isToday(e.Paired) {
				s.addGames(&e)
			}
		}
	}
	return cmp.Or(s.byPupil[pupil], s.byPass[pass]), nil
}

func (s *summonses) addGames(e *Event) {
	for _, table := range e.Latest().Tables {
		if table.Result == "" {
			s.add(e, table.Players[0], table.Room, game.First)
			s.add(e, table.Players[1], table.Room, game.Second)
		}
	}
}

func (s *summonses) addBye(e *Event) {
	round := e.Latest()
	isOpen := func(table tournament.Table) bool { return table.Result == "" }
	if round.Bye != 0 && slices.ContainsFunc(round.Tables, isOpen) {
		s.add(e, round.Bye, "", game.Nobody)
	}
}

func (s *summonses) add(e *Event, number int, room string, side game.Player) {
	player, summons := e.Players[number-1], Summons{Event: e.ID, Round: len(e.Rounds), Room: room, Side: side}
	if player.Pass != "" { // an erased pupil has none
		s.byPass[player.Pass] = summons
	}
	if player.Pupil != "" {
		s.byPupil[player.Pupil] = summons
	}
}
