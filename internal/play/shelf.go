package play

import (
	"strconv"

	"tabuleiro/internal/game/record"
)

// Shelf is the games that a pupil has played on a device, as links by their IDs.
//
// A link may claim anything, and Back or a second tab may bring an old one. So only the shelf is believed. A state
// is the pupil's own game if the shelf has the same moves and sides under its ID. Any other state is a copy: looking
// at it changes no game, and a move in it begins another game on the shelf.
type Shelf map[string]string

// ShelvedGame is one of a pupil's games, as a device stores it and as their file has it.
type ShelvedGame struct {
	ID   string `json:"id"`
	Link string `json:"link"`
	// Family and Finished let the home page offer the game before any call is answered.
	Family   string `json:"family"`
	Finished bool   `json:"finished"`
	// Time is when the device last stored it, in milliseconds since 1970.
	Time int64 `json:"time"`
}

// holding returns the entry with a state as its game.
func (g ShelvedGame) holding(s State) ShelvedGame {
	return ShelvedGame{ID: g.ID, Link: s.Link(), Family: s.Game().Family(), Finished: s.Finished(), Time: g.Time}
}

// Imported checks a game from a pupil's file. An unfinished one beats no level, since the file may be from before
// some help.
func (g ShelvedGame) Imported() (ShelvedGame, error) {
	s, err := ParseLink(g.Link)
	if err != nil {
		return g, err
	}
	if s.History.Len() > 0 {
		s = s.withHelpNoted()
	}
	return g.holding(s), nil
}

// Shelving is a change to a Shelf, for the front end to store.
type Shelving struct {
	Game ShelvedGame `json:"game"`
	// Replaces is the link that the shelf had under the game's ID, if any. Where the front end finds another there, a
	// second tab was first, and the step must be taken again.
	Replaces string `json:"replaces"`
}

// find returns the game on the shelf that a state names.
func (shelf Shelf) find(s State) (kept State, found bool) {
	kept, err := ParseLink(shelf[s.Match().ID])
	return kept, err == nil
}

func sameMoves(a, b record.Record) bool { return a.Len() == b.Len() && a.Extends(b) }

func sameGame(a, b State) bool {
	return sameMoves(a.History, b.History) && a.Computer == b.Computer && a.User == b.User
}

// verify replaces what a state claims of its match with what the shelf knows.
func (shelf Shelf) verify(s State) State {
	if shelf == nil {
		return s
	}
	kept, found := shelf.find(s)
	if !found || !sameGame(kept, s) {
		return s.withoutScore()
	}
	known := kept.Match()
	return s.changeMatch(func(m *Match) {
		m.ByLot = known.ByLot
		m.Earlier = known.Earlier
		m.Opened = known.Opened
		m.Helped = m.Helped || known.Helped
	})
}

// shelve brings the shelf up to date with the view that is about to be shown.
func (t *step) shelve() {
	before, s := t.shown, t.State
	if t.Shelf == nil || !s.inMatch() {
		return
	}
	kept, found := t.Shelf.find(s)
	inPlay := found && !kept.Finished() // a finished game stays as it ended
	moved := !sameMoves(before.History, s.History)
	switch {
	case moved && inPlay && sameGame(kept, before):
		t.put(s)
	case moved && s.History.Len() > 0, !found && s.Score() != Score{}: // an empty board is kept for its match's score
		id := strconv.FormatUint(t.Random.Uint64N(mostIDs), 36)
		t.State = s.changeMatch(func(m *Match) { m.ID = id })
		t.put(t.State)
	case moved: // undone to an empty board, it is a copy of nothing
		t.State = s.changeMatch(func(m *Match) { m.ID = "" })
	case inPlay && s.Match().Helped && !kept.Match().Helped: // help with a copy is help with its game
		t.put(kept.withHelpNoted())
	}
}

// mostIDs gives an ID eight characters.
const mostIDs = 1 << 41

// put stores a game under the ID of the view's.
func (t *step) put(s State) {
	id := t.Match().ID
	s = s.withoutHelp().changeMatch(func(m *Match) { m.ID = "" })
	s = s.goTo(s.History.Len())
	t.Shelving = &Shelving{Game: ShelvedGame{ID: id}.holding(s), Replaces: t.Shelf[id]}
	t.Shelf[id] = s.Link()
}
