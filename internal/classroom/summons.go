package classroom

import (
	"cmp"
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game"
)

// This file tells players where a tournament wants them. A room's ID gives its free seats, so it is told only to
// a pupil's card or a guest's pass, and never for a name, which anybody can read off the projector.

// Summons is a player's place in a round that is under way: a Side in a Room, or with no room the bye.
type Summons struct {
	Event string      `json:"event"`
	Round int         `json:"round"`
	Room  string      `json:"room"`
	Side  game.Player `json:"side"`
}

// playersIn returns the two whom a tournament paired in a room, or nil.
func (h *Hall) playersIn(r Room) []tournament.Player {
	e, _ := h.Event(r.Tournament) // with none, there are no tables
	for _, table := range e.Tables() {
		if table.Room == r.ID {
			return e.PlayersAt(*table)
		}
	}
	return nil
}

// Pass returns that of whoever plays a side in a room, or "" if the room is in no tournament.
func (h *Hall) Pass(r Room, side game.Player) string {
	if players := h.playersIn(r); players != nil {
		return players[side.Index()].Pass
	}
	return ""
}

// Summon returns what waits for the pupil of an ID, or else for the holder of a pass. It is empty if nothing does.
func (h *Hall) Summon(pupil, pass string) Summons {
	return cmp.Or(h.summon(tournament.Player{Pupil: pupil}), h.summon(tournament.Player{Pass: pass}))
}

// summon sends whoever is in two tournaments to the one that was paired last, but a bye takes nobody from a game of
// today.
func (h *Hall) summon(who tournament.Player) Summons {
	events := lists.Keep(h.Events(), func(e Event) bool { return e.summon(who) != Summons{} })
	slices.SortStableFunc(events, func(a, b Event) int { return a.Paired.Compare(b.Paired) })
	var latest, gameOfToday Summons
	for _, e := range events {
		latest = e.summon(who)
		if latest.Room != "" && h.isToday(e.Paired) {
			gameOfToday = latest
		}
	}
	return cmp.Or(gameOfToday, latest)
}

func (e *Event) summon(who tournament.Player) Summons {
	round := e.Latest()
	for _, table := range round.Tables {
		for side, number := range table.Players {
			if table.IsOpen() && who.Is(e.Players[number-1]) {
				return Summons{Event: e.ID, Round: len(e.Rounds), Room: table.Room, Side: game.Alternating(side)}
			}
		}
	}
	if round.Bye != 0 && who.Is(e.Players[round.Bye-1]) && slices.ContainsFunc(round.Tables, tournament.Table.IsOpen) {
		return Summons{Event: e.ID, Round: len(e.Rounds)}
	}
	return Summons{}
}
