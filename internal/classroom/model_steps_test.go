package classroom_test

import (
	"bytes"
	"errors"
	"strings"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/sqlite"
	"tabuleiro/internal/game"
)

// This file lists the model's steps, and has what they share and those that concern the whole club.

// step does one thing to both the hall and the model. Its weight is how often it is drawn.
type step struct {
	weight int
	do     func()
}

func (m *model) steps() map[string]step {
	return map[string]step{
		"sit": {9, m.sit}, "play": {7, m.play}, "resign": {1, m.resign}, "sign out": {1, m.signOut},
		"free": {2, m.free}, "rematch": {1, m.rematch}, "next players": {1, m.makeWay},
		"start": {2, m.startMeeting}, "end": {1, m.endMeeting}, "tick": {1, m.tick}, "clear": {1, m.clear},
		"note": {1, m.note}, "correct": {2, m.correct}, "remove": {1, m.remove}, "pause": {1, m.pause},
		"pair": {1, m.pair}, "delete a tournament": {1, m.removeEvent}, "draw groups": {1, m.drawGroups},
		"decide": {4, m.decide}, "next round": {3, m.nextRound}, "take back": {1, m.takeBack},
		"add a class": {1, m.addClass}, "rename": {1, m.rename}, "change class": {1, m.changeClass},
		"erase a pupil": {1, m.erasePupil}, "erase a class": {1, m.eraseClass},
		"hand in": {1, m.handIn}, "move a result": {1, m.moveResult},
		"restart": {1, m.restart}, "restore": {1, m.restore}, "next week": {1, m.nextWeek},
	}
}

// ending makes a change that may end games. It must ask first just when the model ends any in play, must name each,
// and must change nothing until it is sure.
func (m *model) ending(change func(sure bool) error, inModel func()) {
	question := change(false)
	if errors.Is(question, classroom.ErrInPlay) {
		m.check()
		m.ok(change(true))
	} else {
		m.ok(question)
	}
	m.ended = nil
	inModel()
	if question == nil && len(m.ended) > 0 || question != nil && strings.Count(question.Error(), "–") != len(m.ended) {
		m.Fatalf("%d games in play were ended, after the question %v", len(m.ended), question)
	}
}

func (m *model) putAway(g *modelGame) {
	if g.isInPlay() {
		m.ended = append(m.ended, g)
	}
	g.desk, g.putAway = 0, g.result() == ""
}

func (m *model) drop(g *modelGame) {
	m.putAway(g)
	m.games = filter(m.games, func(other *modelGame) bool { return other != g })
}

func (g *modelGame) isAwaited() bool { return g.event != "" && g.isOpen() }

func (m *model) restart() {
	m.ok(m.hall.Close())
	m.hall = must(sqlite.OpenHall(m.folder, m.clock.now))
}

// restore undoes a new class with a backup, and keeps the latest copy for erasures to reach.
func (m *model) restore() {
	for _, earlier := range must(m.hall.Copies()) {
		m.ok(m.hall.RemoveCopy(earlier.ID))
	}
	var backup bytes.Buffer
	m.ok(m.hall.Backup(&backup))
	undone := must(m.hall.SaveClass(classroom.SaveClassRequest{Name: m.newName()}))
	m.ok(m.hall.Restore(must(m.hall.Receive(&backup)).ID))
	if _, err := m.hall.Club().Class(undone); err == nil {
		m.Fatal("the new class is still there")
	}
}

// nextWeek leaves the last meeting as it was, with its seats freed.
func (m *model) nextWeek() {
	for _, g := range m.games {
		for side := range g.seats {
			m.ok(m.hall.Free(g.id, game.Alternating(side)))
			g.free(side)
		}
		g.stale = true
	}
	m.clock.ahead += week
	m.tables, m.paused = 0, false
}
