package club

import (
	"tabuleiro/internal/api"
	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
)

// This file has what the teacher does to a tournament. Players, rounds and tables are numbered from 1.

// TournamentRequest starts one, once for each Key. Players who are in the Class sign in with their cards.
type TournamentRequest struct {
	Game    string            `json:"game"`
	System  tournament.System `json:"system"`
	Rounds  int               `json:"rounds"`
	Players []string          `json:"players"`
	Name    string            `json:"name,omitempty"`
	Class   string            `json:"class,omitempty"`
	Key     string            `json:"key,omitempty"`
	// Schools, if there are any, are those of the Players in their order.
	Schools []string `json:"schools,omitempty"`
}

func (request TournamentRequest) entrants() ([]classroom.Entrant, error) {
	entrants := classroom.Entrants(request.Players...)
	if len(request.Schools) > 0 && len(request.Schools) != len(entrants) {
		return nil, api.ErrField.With("field", "schools")
	}
	for i, school := range request.Schools {
		entrants[i].School = school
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
	entrants, err := request.entrants()
	if err != nil {
		return Tournament{}, err
	}
	return t.tournamentReply(t.hall.CreateEvent(request.event(), g, entrants, request.Key))
}

// PairRequest pairs the next round, by hand if it has pairings. With the round's Number, asking twice is no error.
type PairRequest struct {
	ID       string  `json:"id"`
	Pairings [][]int `json:"pairings,omitempty"`
	Number   int     `json:"number,omitempty"`
	// Sure allows it to end the games in play on the desks that it takes.
	Sure bool `json:"sure,omitempty"`
}

func (t teacher) pairRound(request PairRequest) (Tournament, error) {
	var byHand [][2]int
	for _, pair := range request.Pairings {
		if len(pair) != 2 {
			return Tournament{}, tournament.ErrPairings
		}
		byHand = append(byHand, [2]int(pair))
	}
	return t.tournamentReply(t.hall.Pair(request.ID, request.Number, byHand, request.Sure))
}

// PlayOffRequest adds round Number, among those who share a Place.
type PlayOffRequest struct {
	ID     string `json:"id"`
	Number int    `json:"number"`
	Place  int    `json:"place"`
	Sure   bool   `json:"sure,omitempty"`
}

func (t teacher) playOff(request PlayOffRequest) error {
	_, err := t.hall.PlayOff(request.ID, request.Number, request.Place, request.Sure)
	return err
}

// ResultRequest gives a table its result, or corrects it.
type ResultRequest struct {
	ID     string            `json:"id"`
	Round  int               `json:"round"`
	Table  int               `json:"table"`
	Result tournament.Result `json:"result"`
}

func (t teacher) setResult(request ResultRequest) (Tournament, error) {
	return t.tournamentReply(t.hall.Decide(request.ID, request.Round, request.Table, request.Result))
}

// LatecomerRequest adds a player. It says which Number they get, so asking twice adds one.
type LatecomerRequest struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Number int    `json:"number"`
}

func (t teacher) addPlayer(request LatecomerRequest) error {
	_, err := t.hall.AddPlayer(request.ID, request.Name, request.Number)
	return err
}

// PlayerNameRequest mends the name of a Player.
type PlayerNameRequest struct {
	ID     string `json:"id"`
	Player int    `json:"player"`
	Name   string `json:"name"`
}

func (t teacher) renamePlayer(request PlayerNameRequest) error {
	return t.hall.RenamePlayer(request.ID, request.Player, request.Name)
}

// StatusRequest says whether a player is here, is away or has left.
type StatusRequest struct {
	ID     string            `json:"id"`
	Player int               `json:"player"`
	Status tournament.Status `json:"status"`
}

func (t teacher) setStatus(request StatusRequest) error {
	_, err := t.hall.SetStatus(request.ID, request.Player, request.Status)
	return err
}

// SwapRequest has two players change places in the latest Round. Asking twice undoes it.
type SwapRequest struct {
	ID     string `json:"id"`
	Round  int    `json:"round"`
	Player int    `json:"player"`
	Other  int    `json:"other"`
	Sure   bool   `json:"sure,omitempty"`
}

func (t teacher) swapPlayers(request SwapRequest) error {
	_, err := t.hall.Swap(request.ID, request.Round, request.Player, request.Other, request.Sure)
	return err
}

// TakeBackRequest removes a Round, if it is the latest.
type TakeBackRequest struct {
	ID    string `json:"id"`
	Round int    `json:"round"`
	Sure  bool   `json:"sure,omitempty"`
}

func (t teacher) takeBackRound(request TakeBackRequest) error {
	_, err := t.hall.TakeBack(request.ID, request.Round, request.Sure)
	return err
}

// PlanRequest is how many Rounds a Swiss tournament should have.
type PlanRequest struct {
	ID     string `json:"id"`
	Rounds int    `json:"rounds"`
}

func (t teacher) planRounds(request PlanRequest) error {
	_, err := t.hall.Plan(request.ID, request.Rounds)
	return err
}

func (t teacher) removeTournament(request EndingRequest) error {
	_, err := t.hall.RemoveEvent(request.ID, request.Sure)
	return err
}
