package club

import (
	"maps"
	"slices"

	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
)

// This file has the calls of tournaments that other programs make too. Players, rounds and tables are numbered from 1.

// TournamentRequest starts one, once for each Key.
type TournamentRequest struct {
	Game    string            `json:"game"`
	System  tournament.System `json:"system"`
	Rounds  int               `json:"rounds"`
	Players []string          `json:"players"`
	Name    string            `json:"name,omitempty"`
	Class   string            `json:"class,omitempty"`
	Key     string            `json:"key,omitempty"`
	// Each of these, if it is given, has an item for each of the Players. Pupils has IDs, and nothing for a guest.
	// Without it, the pupils are those of the Class whose names are among the Players.
	Pupils     []string `json:"pupils,omitempty"`
	Schools    []string `json:"schools,omitempty"`
	Categories []string `json:"categories,omitempty"`
}

func (t teacher) entrantsOf(request TournamentRequest) ([]classroom.Entrant, error) {
	entrants := classroom.Guests(request.Players...)
	if class, err := t.Club().Class(request.Class); err == nil {
		entrants = class.Entrants(request.Players...)
	}
	columns := map[string][]string{
		"pupils": request.Pupils, "schools": request.Schools, "categories": request.Categories,
	}
	for _, field := range slices.Sorted(maps.Keys(columns)) {
		if cells := len(columns[field]); cells > 0 && cells != len(entrants) {
			return nil, api.ErrField.With("field", field)
		}
	}
	for i, id := range request.Pupils {
		entrants[i].Pupil = id
	}
	for i, school := range request.Schools {
		entrants[i].School = school
	}
	for i, category := range request.Categories {
		entrants[i].Category = category
	}
	return entrants, nil
}

func (request TournamentRequest) event() classroom.Event {
	e := classroom.Event{Name: request.Name, Class: request.Class}
	e.System = request.System
	if e.System == tournament.Swiss {
		e.Planned = request.Rounds
	}
	return e
}

func (t teacher) createTournament(request TournamentRequest) (Tournament, error) {
	g, err := parseGame(request.Game)
	if err != nil {
		return Tournament{}, err
	}
	entrants, err := t.entrantsOf(request)
	if err != nil {
		return Tournament{}, err
	}
	return t.tournamentReply(t.CreateEvent(request.event(), g, entrants, request.Key))
}

// tournamentReply makes a reply of the tournament that was just changed, unless that failed.
func (t teacher) tournamentReply(id string, err error) (Tournament, error) {
	if err != nil {
		return Tournament{}, err
	}
	return t.getTournament(ByID{id})
}

// PairRequest pairs the next round, by hand if it has pairings. With the round's Number, asking twice is no error.
type PairRequest struct {
	ID       string  `json:"id"`
	Pairings [][]int `json:"pairings,omitempty"`
	Number   int     `json:"number,omitempty"`
	classroom.Consent
}

func (t teacher) pairRound(request PairRequest) (Tournament, error) {
	var byHand [][2]int
	for _, pair := range request.Pairings {
		if len(pair) != 2 {
			return Tournament{}, tournament.ErrPairings
		}
		byHand = append(byHand, [2]int(pair))
	}
	return t.tournamentReply(request.ID, t.Pair(request.ID, request.Number, byHand, request.Consent))
}

// ResultRequest gives a table its result, or corrects it.
type ResultRequest struct {
	ID     string            `json:"id"`
	Round  int               `json:"round"`
	Table  int               `json:"table"`
	Result tournament.Result `json:"result"`
}

func (t teacher) setResult(request ResultRequest) (Tournament, error) {
	return t.tournamentReply(request.ID, t.Decide(request.ID, request.Round, request.Table, request.Result))
}
