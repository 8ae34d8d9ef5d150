package classroom

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom/roster"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game"
)

// This file has a tournament day: groups that are played at once, and their finals. Each is a tournament of its own.

// Causes for refusing groups or a final.
const (
	ErrGroupSize fault.Code = "tournament.bad_group_size"
	ErrAlone     fault.Code = "tournament.alone"
	ErrNoDesks   fault.Code = "tournament.no_desks"
	ErrGroupOpen fault.Code = "tournament.group_open"
	ErrTied      fault.Code = "tournament.tied"
	ErrHasFinal  fault.Code = "tournament.has_final"
	ErrBegun     fault.Code = "tournament.final_begun"
	ErrFinalists fault.Code = "tournament.bad_finalists"
)

// Group is a tournament's part in a day. It is empty for one that stands alone.
type Group struct {
	// Series is the ID that a day's tournaments share. Number counts its groups from 1, and is 0 for a final.
	Series   string `json:"series"`
	Number   int    `json:"number"`
	Category string `json:"category"`
	// Desks are its own until it is finished.
	Desks []int `json:"desks"`
	// Best is how many a final took from each group.
	Best int `json:"best,omitempty"`
}

// leadsTo reports whether this is a group whose best play in a final.
func (g Group) leadsTo(final Group) bool {
	return g.Number > 0 && final.Number == 0 && (final.Category == "" || final.Category == g.Category)
}

// LacksFinal reports whether this is a group that leads to none of its day's finals.
func (g Group) LacksFinal(day []Event) bool {
	return g.Number > 0 && !slices.ContainsFunc(day, func(e Event) bool { return g.leadsTo(e.Group) })
}

// Series returns a day's groups and then its finals. The ID of a tournament gives just that one.
func (h *Hall) Series(id string) ([]Event, error) {
	events := lists.Keep(h.Events(), func(e Event) bool { return e.ID == id || e.Group.Series == id })
	if id == "" || len(events) == 0 {
		return nil, ErrNoEvent
	}
	slices.Reverse(events)
	slices.SortStableFunc(events, func(a, b Event) int {
		return cmp.Compare(cmp.Or(a.Group.Number, math.MaxInt), cmp.Or(b.Group.Number, math.MaxInt))
	})
	return events, nil
}

// CreateGroups starts a day, once for each key, and returns its series. Each category is drawn into groups of at
// most some size, which are otherwise like the event that is given.
func (h *Hall) CreateGroups(like Event, g game.Game, entrants []Entrant, size int, key string) (string, error) {
	if size < 2 || size > tournament.MostPlayers {
		return "", ErrGroupSize.With("most", tournament.MostPlayers)
	}
	if len(entrants) > roster.MostRows {
		return "", ErrNoDesks.With("needed", len(entrants)/2, "free", MostTables)
	}
	return h.createOnce(key, func(t *transaction, series string) error {
		like.Group.Series = series
		if err := t.begin(&like, g, entrants); err != nil {
			return err
		}
		groups, err := like.split(entrants, size)
		if err != nil {
			return err
		}
		return t.addGroups(groups...)
	})
}

// split makes groups of an event's players, who are the entrants in their order.
func (e *Event) split(entrants []Entrant, size int) (groups []Event, _ error) {
	if len(entrants) < 2 {
		return nil, tournament.ErrPlayers.With("most", tournament.MostPlayers)
	}
	members, labels := map[string][]tournament.Player{}, map[string]string{}
	for i, entrant := range entrants {
		label, err := checkLabel(entrant.Category)
		if err != nil {
			return nil, err
		}
		key := roster.Fold(label)
		members[key] = append(members[key], e.Players[i])
		labels[key] = cmp.Or(labels[key], label)
	}
	lot := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	nineBeforeTen := collate.New(language.Und, collate.Numeric).CompareString
	for _, key := range slices.SortedFunc(maps.Keys(members), nineBeforeTen) {
		if len(members[key]) == 1 {
			return nil, ErrAlone.With("name", fault.Quote(members[key][0].Name), "category", fault.Quote(labels[key]))
		}
		for _, players := range tournament.Split(members[key], size, lot) {
			group := *e
			group.ID, group.Players = idFor(fmt.Sprintln(e.Group.Series, len(groups))), players
			group.Group.Number, group.Group.Category = len(groups)+1, labels[key]
			groups = append(groups, group)
		}
	}
	return groups, nil
}

// addGroups stores some, each with the lowest desks that no other tournament needs.
func (t *transaction) addGroups(groups ...Event) error {
	holders, err := t.desks()
	if err != nil {
		return err
	}
	free := lists.Keep(t.desksFor(&Event{}), func(desk int) bool { return !holders[desk].awaitsResult() })
	needed := 0
	for _, e := range groups {
		needed += len(e.Players) / 2
	}
	if needed > len(free) {
		return ErrNoDesks.With("needed", needed, "free", len(free))
	}
	for _, e := range groups {
		count := len(e.Players) / 2
		e.Group.Desks, free = free[:count], free[count:]
		e.FitRounds()
		if err := t.addEvent(e); err != nil {
			return err
		}
	}
	return nil
}

// FinalRequest picks the Best so many of each group of a day, in a Category or else in all.
type FinalRequest struct {
	ID, Category, Key string
	Best              int
}

// CreateFinal starts one, once for each key, and returns its ID. It is played as its groups were.
func (h *Hall) CreateFinal(request FinalRequest) (string, error) {
	if request.Best < 1 {
		return "", ErrFinalists
	}
	return h.createOnce(request.Key, func(t *transaction, id string) error {
		events, err := t.Series(request.ID)
		if err != nil {
			return err
		}
		final := Event{ID: id, Created: t.now()}
		final.Group = Group{Series: request.ID, Category: request.Category, Best: request.Best}
		if err := final.takeFinalists(events); err != nil {
			return err
		}
		return t.addGroups(final)
	})
}

// UpdateFinal gives one the players who qualify now, if they have changed and it has no result yet. A first round that
// was paired is taken back.
func (h *Hall) UpdateFinal(target Target) error {
	return h.editEvent(target.ID, target.Sure, func(t *transaction, final *Event) error {
		events, err := t.Series(cmp.Or(final.Group.Series, final.ID))
		if err != nil || !slices.ContainsFunc(events, final.Lacks) {
			return err
		}
		if final.HasResults() {
			return ErrBegun
		}
		fresh := Event{ID: final.ID, Group: final.Group}
		if err := fresh.takeFinalists(events); err != nil {
			return err
		}
		final.Players = fresh.Players
		final.FitRounds()
		return t.dropRounds(final, 0)
	})
}

// takeFinalists gives a final that has no players those who qualify in its day's tournaments.
func (e *Event) takeFinalists(day []Event) error {
	for _, other := range day {
		if err := e.takeBest(other); err != nil {
			return err
		}
	}
	if len(e.Players) < 2 {
		return ErrFinalists
	}
	e.tagNamesakes()
	return nil
}

// takeBest gives a final the best of one of its day's tournaments, if that is a group which leads to it.
func (e *Event) takeBest(from Event) error {
	if from.ID != e.ID && from.Group.Number == 0 && from.Group.Category == e.Group.Category {
		return ErrHasFinal
	}
	if !from.Group.leadsTo(e.Group) {
		return nil
	}
	if !from.Finished() {
		return ErrGroupOpen.With("group", from.Group.Number)
	}
	best, sharedPlace := from.Best(e.Group.Best)
	if sharedPlace > 0 {
		return ErrTied.With("group", from.Group.Number, "place", sharedPlace)
	}
	e.Name, e.Class, e.Game = from.Name, from.Class, from.Game
	e.System, e.Draws, e.Planned = from.System, from.Draws, max(e.Planned, from.Planned)
	e.Players = append(e.Players, best...)
	return nil
}

// Lacks reports whether this is a final that was made from a group, whose best have changed since.
func (e *Event) Lacks(group Event) bool {
	isErased := func(p tournament.Player) bool { return p.Name == "" } // nobody can tell which group they came from
	if e.Group.Best == 0 || !group.Group.leadsTo(e.Group) || slices.ContainsFunc(e.Players, isErased) {
		return false
	}
	if !group.Finished() {
		return false
	}
	best, sharedPlace := group.Best(e.Group.Best)
	isMissing := func(p tournament.Player) bool { return !slices.ContainsFunc(e.Players, p.Is) }
	return sharedPlace > 0 || slices.ContainsFunc(best, isMissing)
}

// OnShow returns what a projector shows in turn: the tournament of an ID, or those of a day that are unfinished.
// Once all have finished, that is its finals, or with none its groups.
func (h *Hall) OnShow(id string) ([]Event, error) {
	events, err := h.Series(id)
	if unfinished := lists.Keep(events, func(e Event) bool { return !e.Finished() }); unfinished != nil {
		return unfinished, nil
	}
	if finals := lists.Keep(events, func(e Event) bool { return e.Group.Number == 0 }); finals != nil {
		return finals, nil
	}
	return events, err
}
