package classroom

import (
	"errors"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// ErrNoEvent is for an ID that no tournament has.
const ErrNoEvent fault.Code = "tournament.not_found"

// Event is a tournament in a hall: the pairings and results of package tournament, with a name, a game, and a room for
// each table. It is stored as its JSON.
type Event struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Class   string    `json:"class"`
	Game    string    `json:"game"`
	Created time.Time `json:"created"`
	// Paired is when a round was last seated.
	Paired time.Time `json:"paired,omitzero"`
	Group  Group     `json:"group,omitzero"`
	tournament.Tournament
}

// Events lists the tournaments, the latest first.
func (h *Hall) Events() ([]Event, error) { return h.store.Events("") }

// Event returns one tournament.
func (h *Hall) Event(id string) (Event, error) {
	if id == "" {
		return Event{}, ErrNoEvent
	}
	events, err := h.store.Events(id)
	if err != nil {
		return Event{}, err
	}
	if len(events) == 0 {
		return Event{}, ErrNoEvent
	}
	return events[0], nil
}

// CreateEvent starts a tournament among some entrants, once for each key, and returns its ID. Its name, class, system
// and planned rounds are those of the event that is given.
func (h *Hall) CreateEvent(e Event, g game.Game, entrants []Entrant, key string) (string, error) {
	e.ID = idFor(key)
	return e.ID, h.transactAlone(func(t *transaction) error {
		if _, err := t.Event(e.ID); !errors.Is(err, ErrNoEvent) {
			return err
		}
		t.events[e.ID] = &e
		if err := t.begin(&e, g); err != nil {
			return err
		}
		if len(entrants) > tournament.MostPlayers {
			return tournament.ErrPlayers.With("most", tournament.MostPlayers)
		}
		if err := e.enter(t.club(), entrants...); err != nil {
			return err
		}
		e.DrawLot()
		return e.Validate()
	})
}

// begin gives a new tournament its game and its date, and checks its class and its name if it has them.
func (t *transaction) begin(e *Event, g game.Game) error {
	e.Game, e.Draws, e.Created = g.Name(), games.MethodOf(g).Draws, t.now()
	_, err := t.club().Class(e.Class)
	if e.Class != "" && err != nil {
		return err
	}
	if e.Name == "" {
		return nil
	}
	e.Name, err = checkName(e.Name)
	return err
}

// editEvent changes a tournament, unless that leaves one which cannot be played. It ends games in play only if its
// caller is sure.
func (h *Hall) editEvent(id string, sure bool, edit func(*transaction, *Event) error) error {
	return h.rearrange(sure, func(t *transaction) error {
		e, err := t.event(id)
		if err != nil {
			return err
		}
		if err := edit(t, e); err != nil {
			return err
		}
		return e.Validate()
	})
}

// SetStatus says whether a player is to be paired.
func (h *Hall) SetStatus(id string, player int, status tournament.Status) error {
	return h.editEvent(id, false, func(_ *transaction, e *Event) error { return e.SetStatus(player, status) })
}

// Plan changes the number of rounds of a Swiss tournament.
func (h *Hall) Plan(id string, rounds int) error {
	return h.editEvent(id, false, func(_ *transaction, e *Event) error {
		e.Planned = rounds
		return nil
	})
}

// RemoveEvents deletes the tournament of an ID, or all those of a day. Games that have a move or a result stay.
func (h *Hall) RemoveEvents(id string, sure bool) error {
	return h.rearrange(sure, func(t *transaction) error {
		events, err := t.Series(id)
		if err != nil {
			return err
		}
		for _, e := range events {
			if err := t.removeEvent(&e); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t *transaction) removeEvent(e *Event) error {
	t.events[e.ID] = e
	t.change.RemovedEvents = append(t.change.RemovedEvents, e.ID)
	return t.dropRounds(e, 0)
}
