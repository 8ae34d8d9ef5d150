package classroom_test

import (
	"errors"
	"slices"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game"
)

// This file has what the model's players do at their desks.

// gameOn is the model's game on a desk, which is new if nobody has sat there.
func (m *model) gameOn(desk int) *modelGame {
	if held := filter(m.games, func(g *modelGame) bool { return g.desk == desk }); len(held) > 0 {
		return held[0]
	}
	return &modelGame{id: must(m.hall.OnDesk(desk)).ID, desk: desk}
}

// sit has a free seat taken by a tap on a name, a card or a guest, who may be a pupil under their own name.
func (m *model) sit() {
	desk := pick(m, []int{1, 2, 3}[:m.tables])
	g := m.gameOn(desk)
	side := pick(m, filter([]int{0, 1}, func(side int) bool { return g.isOpen() && g.seats[side].token == "" }))
	other := g.seats[1-side]
	notOpposite := func(p *modelPupil) bool { return p != other.pupil }
	var seat modelSeat
	v := classroom.Visitor{Player: game.Alternating(side)}
	switch pick(m, []string{"tap", "tap", "card", "namesake", "guest", "nameless"}) {
	case "tap":
		seat.pupil = pick(m, filter(m.here(), notOpposite))
		v.Pupil, v.Beside = seat.pupil.id, pick(m, []string{"", other.token})
	case "card":
		seat.pupil = pick(m, filter(m.pupils, func(p *modelPupil) bool { return notOpposite(p) && other.token == "" }))
		v.Card = seat.pupil.card
	case "namesake":
		v.Nickname = pick(m, m.pupils).name
	case "guest":
		v.Nickname = m.newName()
	case "nameless":
		seat.nickname = g.seats[side].nickname
	}
	token, got, err := m.hall.Join(m.hall.Club().Desks[desk-1], v)
	if g.event == "" && len(m.gamesHolding(seat.pupil)) > 0 {
		if !errors.Is(err, classroom.ErrSeated) {
			m.Fatalf("%+v got a second desk: %v", v, err)
		}
		return
	}
	if err != nil || got.Index() != side {
		m.Fatalf("%+v got seat %v: %v", v, got, err)
	}
	seat.nickname += v.Nickname
	if g.event == "" {
		g.seats[side] = seat
	}
	g.stale = g.stale && g.moves > 0
	g.seats[side].token = token
	m.keepToOneDesk(g, side, false)
	if !slices.Contains(m.games, g) {
		m.games = append(m.games, g)
	}
}

// sideOf is the seat that a pupil holds while the game is played at a desk, or -1.
func (g *modelGame) sideOf(pupil *modelPupil) int {
	return slices.IndexFunc(g.seats[:], func(seat modelSeat) bool {
		return g.desk > 0 && g.isOpen() && pupil != nil && seat.pupil == pupil && seat.token != ""
	})
}

func (g *modelGame) isLeftOver() bool { return g.event != "" && g.stale }

// gamesHolding lists the games that keep a pupil from sitting at another desk.
func (m *model) gamesHolding(pupil *modelPupil) []*modelGame {
	return filter(m.games, func(g *modelGame) bool { return g.sideOf(pupil) >= 0 && !g.isLeftOver() })
}

// keepToOneDesk frees a pupil's seat in any other game, or the one in a game that was only reopened.
func (m *model) keepToOneDesk(g *modelGame, side int, reopened bool) {
	pupil := g.seats[side].pupil
	for _, other := range m.games {
		switch {
		case other == g || g.sideOf(pupil) < 0 || other.sideOf(pupil) < 0:
		case other.isLeftOver():
			other.free(0)
			other.free(1)
			other.stale = other.moves > 0
		case reopened:
			g.free(side)
		default:
			other.free(other.sideOf(pupil))
		}
	}
}

func (m *model) play() {
	g := m.pickGame(func(g *modelGame) bool { return g.result() == "" && g.seats[g.moves%2].token != "" })
	for range pick(m, []int{1, 2, len(script)}) {
		token := g.seats[g.moves%2].token
		if token == "" || g.own != "" {
			return
		}
		_, err := m.hall.Play(g.id, token, script[g.moves], g.moves)
		if g.putAway && errors.Is(err, classroom.ErrPutAway) {
			return
		}
		m.ok(err)
		g.moves++
		g.stale = false
		if g.moves == len(script) {
			g.own = tournament.FirstWon
		}
	}
}

// pickSeated draws a game and a side that is held. Of two at one tablet, that is the one to move.
func (m *model) pickSeated() (*modelGame, int) {
	g := m.pickGame(func(g *modelGame) bool { return g.isOpen() })
	side := pick(m, filter([]int{0, 1}, func(side int) bool { return g.seats[side].token != "" }))
	if g.seats[0].token == g.seats[1].token {
		return g, g.moves % 2
	}
	return g, side
}

func (g *modelGame) isAlone(side int) bool { return g.seats[1-side].token == "" && g.moves <= 1-side }

func (g *modelGame) free(side int) {
	g.seats[side].token = ""
	if !g.isPlayed() && g.event == "" {
		g.seats[side] = modelSeat{}
	}
}

func (m *model) leave(g *modelGame, side int) {
	hadNoOpponent := g.isAlone(side) && g.seats[1-side].name() == "" && g.event == ""
	g.free(side)
	if hadNoOpponent {
		g.seats[side] = modelSeat{}
	}
	if hadNoOpponent && g.moves > 0 && g.desk > 0 {
		m.putAway(g)
	}
}

func (m *model) resign() {
	g, side := m.pickSeated()
	must(m.hall.Resign(g.id, g.seats[side].token))
	if g.isAlone(side) {
		m.leave(g, side)
		return
	}
	g.own = []tournament.Result{tournament.SecondWon, tournament.FirstWon}[side]
}

func (m *model) signOut() {
	g, side := m.pickSeated()
	m.ok(m.hall.Leave(g.id, g.seats[side].token))
	if g.seats[0].token == g.seats[1].token {
		g.free(0)
		g.free(1)
		return
	}
	m.leave(g, side)
}

func (m *model) free() {
	g := m.pickGame(func(g *modelGame) bool { return g.desk > 0 })
	side := pick(m, filter([]int{0, 1}, func(side int) bool { return g.seats[side].token != "" }))
	m.ok(m.hall.Free(g.id, game.Alternating(side)))
	g.free(side)
}

func (m *model) pickFinishedOnDesk() *modelGame {
	return m.pickGame(func(g *modelGame) bool { return g.desk > 0 && g.event == "" && g.result() != "" })
}

func (m *model) rematch() {
	g := m.pickFinishedOnDesk()
	token := pick(m, filter(g.seats[:], func(seat modelSeat) bool { return seat.token != "" })).token
	id := must(m.hall.Rematch(g.id, token)).Rematch
	next := &modelGame{id: id, desk: g.desk}
	for side, seat := range g.seats {
		if seat.pupil == nil || seat.token != "" && len(m.gamesHolding(seat.pupil)) == 0 {
			next.seats[1-side] = seat
		}
	}
	m.games = append(m.games, next)
	for side := range next.seats {
		m.keepToOneDesk(next, side, false)
	}
	m.putAway(g)
}

func (m *model) makeWay() {
	g := m.pickFinishedOnDesk()
	m.ok(m.hall.MakeWay(m.hall.Club().Desks[g.desk-1], g.id))
	m.putAway(g)
}
