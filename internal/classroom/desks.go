package classroom

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// This file gives desks to games, and takes them back. A desk is held by one game at a time, whether that is a
// meeting's or a tournament's, and the store refuses a second.

// Causes that concern desks.
const (
	ErrEmptyDesk fault.Code = "room.empty_desk"
	// ErrInPlay refuses a change that would end games in play, and names them. It is made if asked again as sure.
	ErrInPlay fault.Code = "room.in_play"
)

// OnDesk returns the game that holds a desk.
func (h *Hall) OnDesk(number int) (Room, error) {
	r, err := h.Latest(Query{OnDesk: true, Desk: number})
	if errors.Is(err, ErrNoRoom) {
		return r, ErrEmptyDesk.With("number", number)
	}
	if err != nil {
		return r, err
	}
	return h.Get(r.ID)
}

// desks has the game that holds each desk, with the transaction's changes. One that is only stored is not to be edited.
func (t *transaction) desks() (map[int]Room, error) {
	stored, err := t.Find(Query{OnDesk: true})
	if err != nil {
		return nil, err
	}
	holders := map[int]Room{}
	for _, r := range stored {
		if t.staged[r.ID] == nil {
			holders[r.Desk] = r
		}
	}
	for _, s := range t.order {
		if s.OnDesk && !s.removed {
			holders[s.Desk] = s.Room
		}
	}
	return holders, nil
}

// putAway takes a game off its desk. One that has no result ends there, and its tablets hear of that.
func (r *Room) putAway() {
	r.OnDesk = false
	r.PutAway = !r.Outcome().Over
}

// awaitsResult reports whether a tournament waits for this game, which then keeps its desk whatever else starts.
func (r Room) awaitsResult() bool { return r.Tournament != "" && !r.Ended() }

// desksFor lists the desks that a tournament may take: its own, and then all that are no unfinished group's.
func (h *Hall) desksFor(e *Event) []int {
	var reserved []int
	for _, other := range h.Events() {
		if other.ID != e.ID && len(other.Group.Desks) > 0 && !other.Finished() {
			reserved = append(reserved, other.Group.Desks...)
		}
	}
	desks := slices.Clone(e.Group.Desks)
	for desk := 1; desk <= MostTables; desk++ {
		desks = append(desks, desk)
	}
	return lists.Keep(desks, func(desk int) bool { return !slices.Contains(reserved, desk) })
}

// openOnFirstDesk opens a room on the first of some desks at which no tournament awaits a result, and puts away what
// was there. If there is no such desk, the room has none.
func (t *transaction) openOnFirstDesk(g game.Game, desks []int, holders map[int]Room) (*Room, error) {
	at := slices.IndexFunc(desks, func(desk int) bool { return !holders[desk].awaitsResult() })
	if at < 0 {
		return t.open(g, noDesk)
	}
	if holder, held := holders[desks[at]]; held {
		before, err := t.room(holder.ID)
		if err != nil {
			return nil, err
		}
		before.putAway()
	}
	return t.open(g, desks[at])
}

// fillDesks gives an empty game to each of the meeting's tables that has none.
func (t *transaction) fillDesks() error {
	meeting := t.club().Meeting
	if meeting.Tables == 0 {
		return nil
	}
	g, err := games.Parse(meeting.Game)
	if err != nil {
		return err
	}
	holders, err := t.desks()
	if err != nil {
		return err
	}
	for number := 1; number <= meeting.Tables; number++ {
		if _, held := holders[number]; held {
			continue
		}
		if _, err := t.open(g, number); err != nil {
			return err
		}
	}
	return nil
}

// rearrange runs a change that may take games off their desks, and leaves no table of the meeting empty.
// Unless its caller is sure, it ends no game in play.
func (h *Hall) rearrange(sure bool, work func(*transaction) error) error {
	return h.transactAlone(func(t *transaction) error {
		t.sure = sure
		if err := work(t); err != nil {
			return err
		}
		return t.fillDesks()
	})
}

// isInPlay reports whether somebody is playing the game today.
func (h *Hall) isInPlay(r Room) bool {
	begun := len(r.Moves) > 0 || r.Seats[0].Taken() && r.Seats[1].Taken()
	return begun && !r.Ended() && h.isToday(r.Updated)
}

// checkEndings is part of every commit, so nothing can end a game in play unasked.
func (t *transaction) checkEndings() error {
	if t.sure {
		return nil
	}
	var ended []Room
	for _, s := range t.order {
		if s.held.exists && (s.removed || s.PutAway) && t.isInPlay(s.held.Room) {
			ended = append(ended, s.held.Room)
		}
	}
	if len(ended) == 0 {
		return nil
	}
	slices.SortStableFunc(ended, func(a, b Room) int { return a.Desk - b.Desk })
	return ErrInPlay.With("games", strings.Join(lists.Map(ended, Room.label), ", "))
}

// label is a game's desk or code, and its players.
func (r Room) label() string {
	place := r.ID
	if r.Desk > 0 {
		place = strconv.Itoa(r.Desk)
	}
	return fmt.Sprintf("%s (%s – %s)", place, cmp.Or(r.Seats[0].Nickname, "?"), cmp.Or(r.Seats[1].Nickname, "?"))
}
