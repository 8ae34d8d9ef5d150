package classroom_test

import (
	"slices"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
)

// This file has what the model's teacher does to a meeting and its games.

func (m *model) clearDesks() {
	for _, g := range m.games {
		if g.desk > 0 && !g.isAwaited() {
			m.putAway(g)
		}
	}
	m.tables, m.paused = 0, false
}

func (m *model) startMeeting() {
	agenda := classroom.Agenda{After: m.hall.Club().Meeting.Number, Game: "velha", Tables: pick(m, []int{1, 2, 3})}
	agenda.Class = pick(m, append(slices.Clone(m.classes), ""))
	came := filter(m.pupils, func(p *modelPupil) bool { return p.class == agenda.Class })
	for _, pupil := range came {
		agenda.Here = append(agenda.Here, pupil.id)
	}
	m.ending(func(sure bool) error {
		agenda.Sure = sure
		return m.hall.StartMeeting(agenda)
	}, m.clearDesks)
	m.meeting, m.tables, m.meetingClass = agenda.After+1, agenda.Tables, agenda.Class
	for _, pupil := range came {
		pupil.meetings[m.meeting] = true
	}
}

func (m *model) endMeeting() {
	number := m.hall.Club().Meeting.Number
	m.ending(func(sure bool) error {
		return m.hall.EndMeeting(classroom.EndMeetingRequest{Number: number, Sure: sure})
	}, m.clearDesks)
}

func (m *model) tick() {
	pupil := pick(m, filter(m.pupils, func(*modelPupil) bool { return m.tables > 0 }))
	here := !pupil.meetings[m.meeting]
	m.ok(m.hall.SetHere(classroom.HereRequest{Pupil: pupil.id, Here: here}))
	delete(pupil.meetings, m.meeting)
	if here {
		pupil.meetings[m.meeting] = true
	}
}

func (m *model) pause() {
	m.paused = !m.paused
	m.ok(m.hall.Pause(classroom.PauseRequest{Paused: m.paused}))
}

func (m *model) clear() {
	g := m.pickGame(func(g *modelGame) bool { return g.desk > 0 && !g.isAwaited() })
	m.ending(func(sure bool) error {
		return m.hall.Clear(classroom.Target{ID: g.id, Sure: sure})
	}, func() { m.putAway(g) })
}

func (m *model) remove() {
	g := m.pickGame(func(g *modelGame) bool { return g.event == "" })
	m.ending(func(sure bool) error {
		return m.hall.Remove(classroom.Target{ID: g.id, Sure: sure})
	}, func() { m.drop(g) })
}

// drawFacts gives a game two players, of any classes, and a result.
func (m *model) drawFacts(g *modelGame) classroom.Facts {
	first := pick(m, m.pupils)
	second := pick(m, filter(m.pupils, func(p *modelPupil) bool { return p != first }))
	g.awarded = pick(m, []tournament.Result{tournament.FirstWon, tournament.SecondWon, tournament.Drawn})
	for side, pupil := range []*modelPupil{first, second} {
		g.seats[side] = modelSeat{pupil: pupil, token: g.seats[side].token}
	}
	return classroom.Facts{Players: [2]classroom.Who{{Pupil: first.id}, {Pupil: second.id}}, Result: g.awarded}
}

func (m *model) note() {
	g := &modelGame{}
	g.id = must(m.hall.NoteGame(classroom.NoteRequest{Game: "velha", Facts: m.drawFacts(g)}))
	m.games = append(m.games, g)
}

func (m *model) correct() {
	g := m.pickGame(func(g *modelGame) bool { return g.event == "" && len(m.pupils) > 1 })
	wasOpen := g.isOpen()
	facts := m.drawFacts(g)
	if g.desk > 0 && pick(m, []bool{true, false}) {
		facts.Result, g.awarded = "", ""
	}
	m.ok(m.hall.Correct(classroom.CorrectRequest{ID: g.id, Facts: facts}))
	for side := range g.seats {
		m.keepToOneDesk(g, side, !wasOpen)
	}
}
