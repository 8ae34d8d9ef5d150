package classroom

import (
	"errors"
	"time"

	"tabuleiro/internal/game"
)

// lesson is how long a table keeps its number after its game has ended.
const lesson = 3 * time.Hour

// OpenTables makes rooms with both seats free, numbered on from the last table in use. Asking
// again with the same game and the same key, unless that is empty, gives the same tables.
func (h *Hall) OpenTables(g game.Game, count int, key string) (tables []Room, err error) {
	h.numbering.Lock()
	defer h.numbering.Unlock()
	last := 0
	for _, r := range h.All() {
		if !r.Outcome().Over || time.Since(r.Updated) < lesson {
			last = max(last, r.Table)
		}
	}
	for i := range count {
		table := newRoom(g, saltFor(key, g, i+1))
		table.Table = last + 1
		table, err = h.add(table)
		if err != nil {
			return tables, err
		}
		last = max(last, table.Table)
		tables = append(tables, table)
	}
	return tables, nil
}

// CloseTables removes the tables that nobody has played at.
func (h *Hall) CloseTables() error {
	return h.removeAll(func(r Room) bool { return r.Table > 0 && r.unplayed() })
}

func (h *Hall) changeSeats(id string, players []game.Player, edit func(*Seat)) error {
	_, err := h.change(id, func(r *Room) error {
		for _, player := range players {
			edit(&r.Seats[player.Index()])
		}
		return nil
	})
	return err
}

// Free makes the tokens of some seats worthless, so that other devices can take them.
func (h *Hall) Free(id string, players ...game.Player) error {
	return h.changeSeats(id, players, func(s *Seat) { s.TokenHash = "" })
}

// FreeAll frees every seat, and leaves the games as they are.
func (h *Hall) FreeAll() error {
	for _, r := range h.All() {
		if err := h.Free(r.ID, game.First, game.Second); err != nil && !errors.Is(err, ErrNoRoom) {
			return err
		}
	}
	return nil
}

// Unname removes the nickname of a seat.
func (h *Hall) Unname(id string, player game.Player) error {
	return h.changeSeats(id, []game.Player{player}, func(s *Seat) {
		if s.RematchNickname == s.Nickname {
			s.RematchNickname = ""
		}
		s.Nickname = ""
	})
}

// Remove deletes a room and its game.
func (h *Hall) Remove(id string) error { return h.removeIf(id, func(Room) bool { return true }) }

// HelpOff reports whether the teacher has switched hints and analysis off.
func (h *Hall) HelpOff() bool { return h.helpOff.Load() }

// SetHelpOff switches hints and analysis off or on, for this run and later ones.
func (h *Hall) SetHelpOff(off bool) error {
	if err := h.store.SetHelpOff(off); err != nil {
		return err
	}
	h.helpOff.Store(off)
	return nil
}
