package classroom

import (
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/games"
)

// This file keeps a tournament's tables and their rooms in step.

// Pair adds a round, with a room on each table. If its number is given and it exists, nothing changes.
func (h *Hall) Pair(id string, number int, byHand [][2]int, agreed Consent) error {
	return h.editEvent(id, agreed.Sure, func(t *transaction, e *Event) error {
		if number > 0 && number <= len(e.Rounds) {
			return nil
		}
		if err := e.Pair(byHand); err != nil {
			return err
		}
		return t.seatRound(e, agreed)
	})
}

// PlayOffRequest asks for round Number, among those who share a Place.
type PlayOffRequest struct {
	ID            string
	Number, Place int
	Consent
}

// PlayOff adds a round that is to settle a shared place. If its number exists, nothing changes.
func (h *Hall) PlayOff(request PlayOffRequest) error {
	return h.editEvent(request.ID, request.Sure, func(t *transaction, e *Event) error {
		if request.Number <= len(e.Rounds) {
			return nil
		}
		if err := e.PlayOff(request.Place); err != nil {
			return err
		}
		return t.seatRound(e, request.Consent)
	})
}

// seatRound opens a room for each table of the latest round that has none.
func (t *transaction) seatRound(e *Event, agreed Consent) error {
	if !agreed.Twice {
		if err := t.checkAwaited(e); err != nil {
			return err
		}
	}
	g, err := games.Parse(e.Game)
	if err != nil {
		return err
	}
	e.Paired = t.now()
	tables := e.Latest().Tables
	holders, err := t.desks()
	if err != nil {
		return err
	}
	desks := t.desksFor(e)
	for i, table := range tables {
		if table.Room != "" {
			continue
		}
		wanted := desks
		if _, held := holders[table.Desk]; table.Desk > 0 && !held {
			wanted = []int{table.Desk} // after a swap, a table stays where it was
		}
		r, err := t.openOnFirstDesk(g, wanted, holders)
		if err != nil {
			return err
		}
		r.Tournament = e.ID
		for side, player := range e.PlayersAt(table) {
			r.Seats[side].name(whoIs(player))
		}
		holders[r.Desk] = *r
		tables[i].Room, tables[i].Desk = r.ID, r.Desk
	}
	return nil
}

// unseat takes the rooms of some tables out of their tournament. A game with a move or a result stays in its players'
// records.
func (t *transaction) unseat(tables []*tournament.Table) error {
	var unplayed []*Room
	for _, table := range tables {
		r, err := t.room(table.Room)
		if err != nil {
			return err
		}
		table.Room = ""
		if r.Unplayed() {
			unplayed = append(unplayed, r)
			continue
		}
		r.Tournament = ""
		r.putAway()
	}
	return t.remove(unplayed...)
}

// SwapRequest names two players of a Round, which must be the latest.
type SwapRequest struct {
	ID                   string
	Round, Player, Other int
	Consent
}

// Swap has them change places. Asking twice undoes it.
func (h *Hall) Swap(request SwapRequest) error {
	a, b := request.Player, request.Other
	return h.editEvent(request.ID, request.Sure, func(t *transaction, e *Event) error {
		if request.Round != len(e.Rounds) {
			return tournament.ErrNoTable
		}
		if err := e.Swap(a, b); err != nil || a == b {
			return err
		}
		hasEither := func(table *tournament.Table) bool { return table.Has(a) || table.Has(b) }
		if err := t.unseat(lists.Keep(e.TablesAfter(request.Round-1), hasEither)); err != nil {
			return err
		}
		return t.seatRound(e, request.Consent)
	})
}

// TakeBackRequest names a Round.
type TakeBackRequest struct {
	ID    string
	Round int
	Sure  bool
}

// TakeBack removes a round, if it is the latest.
func (h *Hall) TakeBack(request TakeBackRequest) error {
	return h.editEvent(request.ID, request.Sure, func(t *transaction, e *Event) error {
		if request.Round != len(e.Rounds) || request.Round == 0 {
			return nil
		}
		return t.dropRounds(e, request.Round-1)
	})
}

func (t *transaction) dropRounds(e *Event, kept int) error {
	dropped := e.TablesAfter(kept)
	e.Rounds = e.Rounds[:kept]
	return t.unseat(dropped)
}

// Decide gives a table a result, or corrects it. That also ends the game in its room.
func (h *Hall) Decide(id string, round, number int, result tournament.Result) error {
	const sure = true // the teacher has named the one game that this ends
	return h.editEvent(id, sure, func(t *transaction, e *Event) error {
		table, err := e.Decide(round, number, result)
		if err != nil {
			return err
		}
		r, err := t.room(table.Room)
		if err != nil {
			return err
		}
		r.decide(result)
		return nil
	})
}

// decide gives a room its table's result. With None it is put away, so that it counts on nobody's record.
func (r *Room) decide(result tournament.Result) {
	if result != tournament.None {
		r.PutAway = false
		r.award(result)
		return
	}
	r.Awarded = ""
	r.PutAway = !r.Outcome().Over
}

// reportResult gives a room's result to its tournament, if it has one.
func (t *transaction) reportResult(r *Room) error {
	if r.Tournament == "" {
		return nil
	}
	e, err := t.Event(r.Tournament)
	if err != nil {
		return err
	}
	for _, table := range t.editable(e).Tables() {
		staysVoid := table.Result == tournament.None && r.Result() == ""
		if table.Room == r.ID && !staysVoid {
			table.Result = r.Result()
		}
	}
	return nil
}
