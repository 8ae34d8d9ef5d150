package classroom_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/homework"
)

// This file has the model's classes, and its pupils' homework and erasure.

func (m *model) addClass() {
	if len(m.pupils) > 5 {
		m.Skip() // every record is read after every step
	}
	list := classroom.SaveClassRequest{Name: m.newName(), Pupils: newcomers(m.newName(), m.newName(), m.newName())}
	id := must(m.hall.SaveClass(list))
	m.classes = append(m.classes, id)
	for _, p := range must(m.hall.Club().Class(id)).Pupils {
		m.pupils = append(m.pupils, &modelPupil{
			id: p.ID, name: p.Name, class: id, card: p.Card, meetings: map[int]bool{}, results: map[string]bool{},
		})
	}
}

func (m *model) rename() {
	pupil := pick(m, m.pupils)
	pupil.name += " Sá"
	m.ok(m.hall.RenamePupil(classroom.Named{ID: pupil.id, Name: pupil.name}))
}

func (m *model) changeClass() {
	pupil, class := pick(m, m.pupils), pick(m, m.classes)
	m.ok(m.hall.MovePupil(classroom.MovePupilRequest{ID: pupil.id, Class: class}))
	pupil.class = class
}

func (m *model) erasePupil() {
	pupil := pick(m, m.pupils)
	m.erase(classroom.Erasure{Pupil: pupil.id}, []*modelPupil{pupil})
}

func (m *model) eraseClass() {
	class := pick(m, m.classes)
	m.erase(classroom.Erasure{Class: class}, filter(m.pupils, func(p *modelPupil) bool { return p.class == class }))
	m.classes = filter(m.classes, func(other string) bool { return other != class })
}

// erase accepts every namesake that is offered.
func (m *model) erase(e classroom.Erasure, pupils []*modelPupil) {
	for _, namesake := range must(m.hall.Namesakes(e)) {
		e.Namesakes = append(e.Namesakes, namesake.ID)
	}
	eraseThem := func(sure bool) error {
		e.Sure = sure
		return m.hall.Erase(e)
	}
	m.ending(eraseThem, func() {
		if e.Class != "" && e.Class == m.meetingClass && m.tables > 0 {
			m.clearDesks()
		}
		m.pupils = filter(m.pupils, func(p *modelPupil) bool { return !slices.Contains(pupils, p) })
		for _, pupil := range pupils {
			m.erased = append(m.erased, strings.Fields(pupil.name)[0])
		}
		for _, g := range m.games {
			m.eraseFrom(g, pupils)
		}
	})
}

func (m *model) eraseFrom(g *modelGame, pupils []*modelPupil) {
	seats := g.seats
	for side, seat := range seats {
		if slices.Contains(pupils, seat.pupil) {
			seats[side] = modelSeat{}
		} else if first, _, _ := strings.Cut(seat.nickname, " "); slices.Contains(m.erased, first) {
			seats[side].nickname = ""
		}
	}
	if seats != g.seats && seats == [2]modelSeat{} && g.event == "" {
		m.drop(g)
	}
	g.seats = seats
}

func (m *model) handIn() {
	pupil, lesson := pick(m, m.pupils), must(course.Find("lines"))
	work := homework.Homework{Title: fmt.Sprint(m.count), Tasks: []homework.Task{{Lesson: &lesson}}}
	m.count++
	line := classroom.PastedLine(homework.Result{Homework: work, Name: pupil.name}, classroom.DayOf(m.clock.now()))
	line.Pupil = pupil.id
	m.ok(m.hall.SetHomework(classroom.SetHomeworkRequest{Class: pupil.class, Link: work.Link(), Set: true}))
	m.ok(m.hall.HandIn([]classroom.Work{line}))
	pupil.results[line.Key] = true
}

func (m *model) moveResult() {
	from, to := pick(m, filter(m.pupils, func(p *modelPupil) bool { return len(p.results) > 0 })), pick(m, m.pupils)
	for _, key := range slices.Collect(maps.Keys(from.results)) {
		m.ok(m.hall.MoveResult(classroom.MoveResultRequest{Key: key, From: from.id, To: to.id}))
		delete(from.results, key)
		to.results[key] = true
	}
}
