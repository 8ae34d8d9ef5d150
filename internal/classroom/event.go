package classroom

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom/roster"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// ErrNoEvent is for an ID that no tournament has.
const ErrNoEvent fault.Code = "tournament.not_found"

// Event is a tournament in a hall, where each of its tables has a room. It is stored as its JSON.
type Event struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Class   string    `json:"class"`
	Game    string    `json:"game"`
	Created time.Time `json:"created"`
	tournament.Tournament
}

// Events lists the tournaments, the latest first.
func (h *Hall) Events() ([]Event, error) { return h.store.Events("") }

// Event returns one tournament.
func (h *Hall) Event(id string) (Event, error) {
	events, err := h.store.Events(cmp.Or(id, "none"))
	if len(events) == 0 {
		return Event{}, cmp.Or[error](err, ErrNoEvent)
	}
	return events[0], err
}

// CreateEvent starts a tournament among some names, once for each key.
func (h *Hall) CreateEvent(e Event, g game.Game, names []string, key string) (Event, error) {
	e.ID, e.Game, e.Draws, e.Created = idFor(key), g.Name(), games.MethodOf(g).Draws, h.now()
	err := h.teach(func(t *transaction) (err error) {
		if earlier, err := t.Event(e.ID); !errors.Is(err, ErrNoEvent) {
			e = earlier
			return err
		} else if len(names) > tournament.MostPlayers {
			return tournament.ErrPlayers.With("most", tournament.MostPlayers)
		}
		if e.Name != "" {
			e.Name, err = checkName(e.Name)
		}
		for _, name := range names {
			err = cmp.Or(err, e.enter(name, t.club()))
		}
		t.events[e.ID] = &e
		return cmp.Or(err, e.Validate())
	})
	return e, err
}

// enter adds a player, who is a pupil if the tournament's class has that very name.
func (e *Event) enter(name string, club *Club) (err error) {
	var player tournament.Player
	if player.Name, err = checkName(name); err == nil && e.Class != "" {
		class, err := club.Class(e.Class)
		if err != nil {
			return err
		}
		for _, pupil := range class.Pupils {
			entered := slices.ContainsFunc(e.Players, func(p tournament.Player) bool { return p.Pupil == pupil.ID })
			if roster.Fold(pupil.Name) == roster.Fold(name) && !entered {
				player = tournament.Player{Name: pupil.Name, Pupil: pupil.ID}
			}
		}
	}
	e.Players = append(e.Players, player)
	return err
}

func (h *Hall) editEvent(id string, edit func(*transaction, *Event) error) (edited Event, _ error) {
	err := h.teach(func(t *transaction) error {
		e, err := t.event(id)
		if err == nil {
			err = cmp.Or(edit(t, e), e.Validate())
			edited = *e
		}
		return err
	})
	return edited, err
}

// AddPlayer enters a latecomer as player number, unless there is one already.
func (h *Hall) AddPlayer(id, name string, number int) (Event, error) {
	return h.editEvent(id, func(t *transaction, e *Event) error {
		if len(e.Players) >= number {
			return nil
		}
		return e.enter(name, t.club())
	})
}

// SetStatus says whether a player is to be paired.
func (h *Hall) SetStatus(id string, player int, status tournament.Status) (Event, error) {
	return h.editEvent(id, func(_ *transaction, e *Event) error { return e.SetStatus(player, status) })
}

// Plan changes the number of rounds of a Swiss tournament.
func (h *Hall) Plan(id string, rounds int) (Event, error) {
	return h.editEvent(id, func(_ *transaction, e *Event) error { e.Planned = rounds; return nil })
}

// Pair adds a round, with a room on each table. If its number is given and it exists, nothing changes.
func (h *Hall) Pair(id string, number int, byHand [][2]int) (Event, error) {
	return h.editEvent(id, func(t *transaction, e *Event) error {
		if number > 0 && number <= len(e.Rounds) {
			return nil
		} else if err := e.Pair(byHand); err != nil {
			return err
		}
		return t.seatRound(e)
	})
}

// seatRound opens a room for each table of the latest round that has none.
func (t *transaction) seatRound(e *Event) error {
	g, err := games.Parse(e.Game)
	tables, meeting := e.Rounds[len(e.Rounds)-1].Tables, &t.editClub().Meeting
	meeting.Tables, meeting.Game = max(meeting.Tables, len(tables)), cmp.Or(meeting.Game, e.Game)
	for i := 0; i < len(tables) && err == nil; i++ {
		if tables[i].Room != "" {
			continue
		}
		var r *Room
		if r, err = t.open(g, i+1); err == nil {
			tables[i].Room, r.Tournament, r.Class = r.ID, e.ID, e.Class
			for side, player := range tables[i].Players {
				r.Seats[side] = seatFor(e.Players[player-1].Name, e.Players[player-1].Pupil)
			}
		}
	}
	return err
}

// unseat takes a table's room out of its tournament. A game that has moves is kept, off the table.
func (t *transaction) unseat(table *tournament.Table) error {
	r, err := t.room(table.Room)
	if table.Room = ""; err != nil {
		return err
	} else if len(r.Moves) == 0 {
		return t.remove(r)
	}
	r.Tournament, r.Table, r.Awarded = "", 0, ""
	return nil
}

// Swap has two players change places in a round, which must be the latest.
func (h *Hall) Swap(id string, round, a, b int) (Event, error) {
	return h.editEvent(id, func(t *transaction, e *Event) error {
		if round != len(e.Rounds) {
			return tournament.ErrNoTable
		}
		err := e.Swap(a, b)
		if err != nil || a == b {
			return err
		}
		for i := range e.Rounds[round-1].Tables {
			if table := &e.Rounds[round-1].Tables[i]; slices.Contains(table.Players[:], a) || slices.Contains(table.Players[:], b) {
				err = errors.Join(err, t.unseat(table))
			}
		}
		return errors.Join(err, t.seatRound(e))
	})
}

// TakeBack removes a round, if it is the latest.
func (h *Hall) TakeBack(id string, round int) (Event, error) {
	return h.editEvent(id, func(t *transaction, e *Event) error {
		if round != len(e.Rounds) || round == 0 {
			return nil
		}
		return t.dropRounds(e, round-1)
	})
}

func (t *transaction) dropRounds(e *Event, kept int) (err error) {
	for _, round := range e.Rounds[kept:] {
		for i := range round.Tables {
			err = errors.Join(err, t.unseat(&round.Tables[i]))
		}
	}
	e.Rounds = e.Rounds[:kept]
	return err
}

// RemoveEvent deletes a tournament, and keeps its games that have moves.
func (h *Hall) RemoveEvent(id string) (Event, error) {
	return h.editEvent(id, func(t *transaction, e *Event) error {
		t.change.RemovedEvents = []string{id}
		return t.dropRounds(e, 0)
	})
}

// Decide gives a table a result, or corrects it. That also ends the game in its room.
func (h *Hall) Decide(id string, round, number int, result tournament.Result) (Event, error) {
	return h.editEvent(id, func(t *transaction, e *Event) error {
		table, err := e.Decide(round, number, result)
		if err != nil {
			return err
		}
		r, err := t.room(table.Room)
		if err == nil {
			r.award(result)
		}
		return err
	})
}

// report gives a tournament the result of one of its rooms.
func (t *transaction) report(r *Room) error {
	e, err := t.event(r.Tournament)
	if err != nil {
		return err
	}
	for _, round := range e.Rounds {
		if at := slices.IndexFunc(round.Tables, func(table tournament.Table) bool { return table.Room == r.ID }); at >= 0 {
			round.Tables[at].Result = results[r.Outcome().Winner]
		}
	}
	return nil
}

// AwaitingPupil returns the ID of the tournament's game that waits for a card's pupil at this meeting, or "".
func (h *Hall) AwaitingPupil(card string) (string, error) {
	pupil, err := h.Club().SignIn(card)
	if err != nil {
		return "", err
	}
	return h.awaiting(Query{Pupil: pupil.ID}, func(event string) bool { return event != "" })
}

// AwaitingGuest is AwaitingPupil for a name in one tournament.
func (h *Hall) AwaitingGuest(id, name string) (string, error) {
	return h.awaiting(Query{Nickname: name}, func(event string) bool { return event != "" && event == id })
}

func (h *Hall) awaiting(q Query, wanted func(event string) bool) (string, error) {
	q.Meeting, q.Unfinished = h.Club().Meeting.Number, true
	rooms, err := h.Find(q)
	for _, r := range slices.Backward(rooms) {
		if wanted(r.Tournament) {
			return r.ID, nil
		}
	}
	return "", err
}
