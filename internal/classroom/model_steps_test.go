package classroom_test

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/sqlite"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/game"
)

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

func (m *model) clearDesks() {
	for _, g := range m.games {
		if g.desk > 0 && !g.isAwaited() {
			m.putAway(g)
		}
	}
	m.tables, m.paused = 0, false
}

func (m *model) startMeeting() {
	agenda := classroom.Agenda{After: m.hall.Club().Meeting.Number, Game: m.velha, Tables: pick(m, []int{1, 2, 3})}
	agenda.Class = pick(m, append(slices.Clone(m.classes), ""))
	came := filter(m.pupils, func(p *modelPupil) bool { return p.class == agenda.Class })
	for _, pupil := range came {
		agenda.Here = append(agenda.Here, pupil.id)
	}
	m.ending(func(sure bool) error { return m.hall.StartMeeting(agenda, sure) }, m.clearDesks)
	m.meeting, m.tables, m.meetingClass = agenda.After+1, agenda.Tables, agenda.Class
	for _, pupil := range came {
		pupil.meetings[m.meeting] = true
	}
}

func (m *model) endMeeting() {
	number := m.hall.Club().Meeting.Number
	m.ending(func(sure bool) error { return m.hall.EndMeeting(number, sure) }, m.clearDesks)
}

func (m *model) tick() {
	pupil := pick(m, filter(m.pupils, func(*modelPupil) bool { return m.tables > 0 }))
	here := !pupil.meetings[m.meeting]
	m.ok(m.hall.SetHere(pupil.id, here))
	delete(pupil.meetings, m.meeting)
	if here {
		pupil.meetings[m.meeting] = true
	}
}

func (m *model) pause() {
	m.paused = !m.paused
	m.ok(m.hall.Pause(m.paused))
}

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
	must(m.hall.Leave(g.id, g.seats[side].token))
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

func (m *model) clear() {
	g := m.pickGame(func(g *modelGame) bool { return g.desk > 0 && !g.isAwaited() })
	m.ending(func(sure bool) error { return m.hall.Clear(g.id, sure) }, func() { m.putAway(g) })
}

func (m *model) remove() {
	g := m.pickGame(func(g *modelGame) bool { return g.event == "" })
	m.ending(func(sure bool) error { return m.hall.Remove(g.id, sure) }, func() { m.drop(g) })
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
	g.id = must(m.hall.NoteGame(m.velha, m.drawFacts(g), ""))
	m.games = append(m.games, g)
}

func (m *model) correct() {
	g := m.pickGame(func(g *modelGame) bool { return g.event == "" && len(m.pupils) > 1 })
	wasOpen := g.isOpen()
	facts := m.drawFacts(g)
	if g.desk > 0 && pick(m, []bool{true, false}) {
		facts.Result, g.awarded = "", ""
	}
	m.ok(m.hall.Correct(g.id, facts))
	for side := range g.seats {
		m.keepToOneDesk(g, side, !wasOpen)
	}
}

func (m *model) addClass() {
	if len(m.pupils) > 5 {
		m.Skip() // every record is read after every step
	}
	id := must(m.hall.SaveClass("", "", m.newName(), newcomers(m.newName(), m.newName(), m.newName())))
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
	m.ok(m.hall.RenamePupil(pupil.id, pupil.name))
}

func (m *model) changeClass() {
	pupil, class := pick(m, m.pupils), pick(m, m.classes)
	m.ok(m.hall.MovePupil(pupil.id, class))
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
	m.ok(m.hall.SetHomework(pupil.class, work, true))
	m.ok(m.hall.HandIn([]classroom.Work{line}))
	pupil.results[line.Key] = true
}

func (m *model) moveResult() {
	from, to := pick(m, filter(m.pupils, func(p *modelPupil) bool { return len(p.results) > 0 })), pick(m, m.pupils)
	for _, key := range slices.Collect(maps.Keys(from.results)) {
		m.ok(m.hall.MoveResult(key, from.id, to.id))
		delete(from.results, key)
		to.results[key] = true
	}
}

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
	undone := must(m.hall.SaveClass("", "", m.newName(), nil))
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
