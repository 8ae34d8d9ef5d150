package classroom_test

import (
	"errors"
	"slices"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
)

// This file has the model's tournaments, which go on beside each other and beside a meeting.

func (m *model) gameAt(table tournament.Table) *modelGame {
	return m.games[slices.IndexFunc(m.games, func(g *modelGame) bool { return g.id == table.Room })]
}

func (g *modelGame) tableResult() tournament.Result {
	switch {
	case g.void:
		return tournament.None
	case g.cleared:
		return ""
	}
	return g.result()
}

// checkEvents compares each table with its game. A pupil who is awaited must be led to a game of theirs, or to a bye.
func (m *model) checkEvents() {
	for _, id := range m.events {
		for _, round := range must(m.hall.Event(id)).Rounds {
			for _, table := range round.Tables {
				if g := m.gameAt(table); table.Result != g.tableResult() || g.desk > 0 && g.desk != table.Desk {
					m.Fatalf("%+v is at the table %+v", *g, table)
				}
			}
		}
	}
	for _, pupil := range m.pupils {
		theirs := filter(m.games, func(g *modelGame) bool {
			return g.event != "" && g.tableResult() == "" && (g.seats[0].pupil == pupil || g.seats[1].pupil == pupil)
		})
		got := m.hall.Summon(pupil.id, "")
		isIt := func(g *modelGame) bool { return g.id == got.Room && g.seats[got.Side.Index()].pupil == pupil }
		if len(theirs) > 0 && got.Event == "" || got.Room != "" && !slices.ContainsFunc(theirs, isIt) {
			m.Fatalf("%s is sent to %+v", pupil.name, got)
		}
	}
}

// pair starts a tournament between a class and two guests.
func (m *model) pair() {
	class := pick(m, m.classes)
	names := []string{m.newName(), m.newName()}
	for _, pupil := range filter(m.pupils, func(p *modelPupil) bool { return p.class == class }) {
		names = append(names, pupil.name)
	}
	e := start(m.hall, swiss(class), m.velha, must(m.hall.Club().Class(class)).Entrants(names...))
	m.events = append(m.events, e.ID)
	m.pairRound(e)
}

// drawGroups starts two groups of guests, which have no round yet.
func (m *model) drawGroups() {
	entrants := classroom.Guests(m.newName(), m.newName(), m.newName(), m.newName())
	for _, e := range must(m.hall.Series(must(m.hall.CreateGroups(swiss(""), m.velha, entrants, 2, "")))) {
		if !m.mayTake(e, e.Group.Desks[0]) {
			m.Fatalf("%+v has a desk that is not free", e.Group)
		}
		m.events = append(m.events, e.ID)
	}
}

// mayTake reports whether no tournament awaits a result at a desk, and no other unfinished group has it.
func (m *model) mayTake(e classroom.Event, desk int) bool {
	isAwaited := func(g *modelGame) bool { return g.desk == desk && g.isAwaited() }
	return !slices.ContainsFunc(m.games, isAwaited) && !slices.ContainsFunc(m.events, func(id string) bool {
		other := must(m.hall.Event(id))
		return id != e.ID && !other.Finished() && slices.Contains(other.Group.Desks, desk)
	})
}

func (m *model) pickEvent(wanted func(*classroom.Event) bool) classroom.Event {
	var events []classroom.Event
	for _, id := range m.events {
		if e := must(m.hall.Event(id)); wanted(&e) {
			events = append(events, e)
		}
	}
	return pick(m, events)
}

func (m *model) nextRound() {
	m.pairRound(m.pickEvent(func(e *classroom.Event) bool { return !e.Awaiting() && !e.AllPaired() }))
}

// pairRound must take a group's own desks, or else the lowest that it may.
func (m *model) pairRound(e classroom.Event) {
	pairIt := func(sure bool) error {
		err := m.hall.Pair(e.ID, len(e.Rounds)+1, nil, classroom.Consent{Sure: sure})
		if !errors.Is(err, classroom.ErrAwaited) {
			return err
		}
		if !m.isAnyAwaited(e) {
			m.Fatalf("nobody has another game, yet %v", err)
		}
		return m.hall.Pair(e.ID, len(e.Rounds)+1, nil, classroom.Consent{Sure: sure, Twice: true})
	}
	desks := slices.Clone(e.Group.Desks)
	for desk := range classroom.MostTables {
		desks = append(desks, desk+1)
	}
	m.ending(pairIt, func() {
		for _, table := range must(m.hall.Event(e.ID)).Rounds[len(e.Rounds)].Tables {
			desk := desks[slices.IndexFunc(desks, func(desk int) bool { return m.mayTake(e, desk) })]
			for _, g := range filter(m.games, func(g *modelGame) bool { return g.desk == desk }) {
				m.putAway(g)
			}
			seats := [2]modelSeat{m.seatOf(e.Players[table.Players[0]-1]), m.seatOf(e.Players[table.Players[1]-1])}
			m.games = append(m.games, &modelGame{id: table.Room, event: e.ID, desk: desk, seats: seats})
		}
	})
}

// isAnyAwaited reports whether one of a tournament's players is also in another, which lacks a result.
func (m *model) isAnyAwaited(e classroom.Event) bool {
	return slices.ContainsFunc(m.events, func(id string) bool {
		other := must(m.hall.Event(id))
		return id != e.ID && other.Awaiting() && slices.ContainsFunc(other.Players, func(p tournament.Player) bool {
			return slices.ContainsFunc(e.Players, p.Is)
		})
	})
}

func (m *model) seatOf(player tournament.Player) modelSeat {
	if named := filter(m.pupils, func(p *modelPupil) bool { return p.name == player.Name }); len(named) > 0 {
		return modelSeat{pupil: named[0]}
	}
	return modelSeat{nickname: player.Name}
}

func hasRounds(e *classroom.Event) bool { return len(e.Rounds) > 0 }

// decide gives, corrects or clears each result of a tournament's latest round.
func (m *model) decide() {
	e := m.pickEvent(hasRounds)
	results := []tournament.Result{tournament.FirstWon, tournament.SecondWon, tournament.Drawn, tournament.None, ""}
	for i, table := range e.Rounds[len(e.Rounds)-1].Tables {
		g, result := m.gameAt(table), pick(m, results)
		m.ok(m.hall.Decide(e.ID, len(e.Rounds), i+1, result))
		wasOpen := g.isOpen()
		g.awarded, g.void, g.cleared = result, result == tournament.None, result == "" && g.own != ""
		if g.void {
			g.awarded = ""
		}
		g.putAway = g.void && g.own == ""
		g.stale = g.stale && (!wasOpen || g.awarded == "")
		for side := range g.seats {
			m.keepToOneDesk(g, side, !wasOpen)
		}
	}
}

// unseat keeps each game that has a move or a result.
func (m *model) unseat(rounds []tournament.Round) {
	for _, round := range rounds {
		for _, table := range round.Tables {
			g := m.gameAt(table)
			g.event = ""
			m.putAway(g)
			if !g.isPlayed() {
				m.drop(g)
			}
		}
	}
}

func (m *model) takeBack() {
	e := m.pickEvent(hasRounds)
	takeItBack := func(sure bool) error {
		return m.hall.TakeBack(classroom.TakeBackRequest{ID: e.ID, Round: len(e.Rounds), Sure: sure})
	}
	m.ending(takeItBack, func() { m.unseat(e.Rounds[len(e.Rounds)-1:]) })
}

func (m *model) removeEvent() {
	e := must(m.hall.Event(pick(m, m.events)))
	removeIt := func(sure bool) error {
		return m.hall.RemoveEvents(classroom.Target{ID: e.ID, Sure: sure})
	}
	m.ending(removeIt, func() { m.unseat(e.Rounds) })
	m.events = filter(m.events, func(other string) bool { return other != e.ID })
}
