package classroom

import (
	"slices"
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

// Events lists the tournaments, the latest first. Like the club, they are not to be changed.
func (h *Hall) Events() []Event { return h.Club().Events }

func indexOfEvent(events []Event, id string) int {
	return slices.IndexFunc(events, func(e Event) bool { return e.ID == id })
}

// Event returns one tournament.
func (h *Hall) Event(id string) (Event, error) {
	events := h.Events()
	if at := indexOfEvent(events, id); at >= 0 {
		return events[at], nil
	}
	return Event{}, ErrNoEvent
}

// CreateEvent starts a tournament among some entrants, once for each key, and returns its ID. Its name, class, system
// and planned rounds are those of the event that is given.
func (h *Hall) CreateEvent(e Event, g game.Game, entrants []Entrant, key string) (string, error) {
	return h.createOnce(key, func(t *transaction, id string) error {
		e.ID = id
		if len(entrants) > tournament.MostPlayers {
			return tournament.ErrPlayers.With("most", tournament.MostPlayers)
		}
		if err := t.begin(&e, g, entrants); err != nil {
			return err
		}
		return t.addEvent(e)
	})
}

func (t *transaction) addEvent(e Event) error {
	e.DrawLot()
	t.change.Events = append(t.change.Events, &e)
	return e.Validate()
}

// createOnce returns the ID that a key gives, and makes its tournament or its day unless that exists.
func (h *Hall) createOnce(key string, create func(t *transaction, id string) error) (string, error) {
	id := idFor(key)
	return id, h.transactAlone(func(t *transaction) error {
		if _, err := t.Series(id); err == nil {
			return nil
		}
		return create(t, id)
	})
}

// begin gives a new tournament its game, its date and its players, and checks its class and its name if it has them.
func (t *transaction) begin(e *Event, g game.Game, entrants []Entrant) error {
	e.Game, e.Draws, e.Created = g.Name(), games.MethodOf(g).Draws, t.now()
	_, err := t.club().Class(e.Class)
	if e.Class != "" && err != nil {
		return err
	}
	if e.Name != "" {
		e.Name, err = CheckName(e.Name)
		if err != nil {
			return err
		}
	}
	return e.enter(t.club(), entrants...)
}

// editEvent changes a tournament, unless that leaves one which cannot be played. It ends games in play only if its
// caller is sure.
func (h *Hall) editEvent(id string, sure bool, edit func(*transaction, *Event) error) error {
	return h.rearrange(sure, func(t *transaction) error {
		stored, err := t.Event(id)
		if err != nil {
			return err
		}
		e := t.editable(stored)
		if err := edit(t, e); err != nil {
			return err
		}
		return e.Validate()
	})
}

// StatusRequest says whether a player is here, is away or has left.
type StatusRequest struct {
	ID     string
	Player int
	Status tournament.Status
}

// SetStatus holds from the next round to be paired.
func (h *Hall) SetStatus(request StatusRequest) error {
	return h.editEvent(request.ID, false, func(_ *transaction, e *Event) error {
		return e.SetStatus(request.Player, request.Status)
	})
}

// PlanRequest is how many Rounds a Swiss tournament should have.
type PlanRequest struct {
	ID     string
	Rounds int
}

// Plan changes their number.
func (h *Hall) Plan(request PlanRequest) error {
	return h.editEvent(request.ID, false, func(_ *transaction, e *Event) error {
		e.Planned = request.Rounds
		return nil
	})
}

// RemoveEvents deletes the tournament of an ID, or all those of a day. Games that have a move or a result stay.
func (h *Hall) RemoveEvents(target Target) error {
	return h.rearrange(target.Sure, func(t *transaction) error {
		events, err := t.Series(target.ID)
		if err != nil {
			return err
		}
		for _, e := range events {
			if err := t.removeEvent(t.editable(e)); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t *transaction) removeEvent(e *Event) error {
	t.change.RemovedEvents = append(t.change.RemovedEvents, e.ID)
	return t.dropRounds(e, 0)
}
