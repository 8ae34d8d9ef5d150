package classroom_test

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/sqlite"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

// This file has a simple model of a club, and what must hold of a hall beside it.
// model_steps_test.go lists the steps.

// script is the one game that is played. The first player wins it.
var script = strings.Fields("a1 a2 b1 b2 c1")

type modelPupil struct {
	id, name, class, card string
	// meetings has the numbers of those that they came to, and results the keys of their homework's.
	meetings map[int]bool
	results  map[string]bool
}

// modelSeat has a pupil, or else a guest's nickname.
type modelSeat struct {
	pupil           *modelPupil
	nickname, token string
}

func (s modelSeat) name() string {
	if s.pupil != nil {
		return s.pupil.name
	}
	return s.nickname
}

type modelGame struct {
	id, event string
	seats     [2]modelSeat
	moves     int
	// own is the result of its play, and awarded the teacher's.
	own, awarded tournament.Result
	// desk is the one that it holds. A stale game's last move was on an earlier day.
	desk           int
	putAway, stale bool
	// Its table has no points to give if it is void, and no result at all if the one of its play was cleared.
	void, cleared bool
}

func (g *modelGame) result() tournament.Result {
	if g.awarded != "" {
		return g.awarded
	}
	return g.own
}

func (g *modelGame) isOpen() bool { return g.result() == "" && !g.putAway }

func (g *modelGame) isPlayed() bool { return g.moves > 0 || g.result() != "" }

func (g *modelGame) isInPlay() bool {
	if g.moves > 0 {
		return g.isOpen() && !g.stale
	}
	return g.isOpen() && g.seats[0].token != "" && g.seats[1].token != ""
}

type model struct {
	*rapid.T
	hall   *classroom.Hall
	folder string
	clock  *clock
	velha  game.Game

	classes []string
	pupils  []*modelPupil
	// games has every one that anybody sat at.
	games  []*modelGame
	events []string
	// tables is 0 while no meeting is open.
	meeting, tables int
	meetingClass    string
	erased          []string
	paused          bool
	// ended has the games in play that the step under way has ended.
	ended []*modelGame
	count int
}

func TestAnyOrderOfAClubsLifeKeepsEveryRecordRight(t *testing.T) {
	for name, value := range map[string]int{"seed": 1, "checks": gametest.Sized(4, 100), "steps": 70} {
		check(t, flag.Set("rapid."+name, strconv.Itoa(value)))
	}
	velha := gametest.Game(t, "velha")
	rapid.Check(t, func(rt *rapid.T) {
		sinceNoon := time.Duration(time.Now().Hour()-12) * time.Hour // so that no step crosses midnight
		m := &model{T: rt, folder: t.TempDir(), clock: &clock{-sinceNoon}, velha: velha}
		m.hall = must(sqlite.OpenHall(m.folder, m.clock.now))
		defer func() { _ = m.hall.Close() }()
		m.addClass()
		m.addClass()
		m.startMeeting()
		for range pick(m, []int{0, 2}) {
			m.pair()
		}
		actions := map[string]func(*rapid.T){"": func(*rapid.T) { m.check() }}
		for name, step := range m.steps() {
			for i := range step.weight {
				actions[fmt.Sprint(i, " ", name)] = func(*rapid.T) { step.do() }
			}
		}
		rt.Repeat(actions)
	})
}

func (m *model) check() {
	rooms := all(m.hall)
	m.checkGames(rooms)
	m.checkDesks(rooms)
	m.checkSeats(rooms)
	m.checkEvents()
	for _, pupil := range m.pupils {
		m.checkRecord(pupil)
	}
	for _, pattern := range []string{"*.db*", "*/*/*.db*"} {
		for _, path := range must(filepath.Glob(filepath.Join(m.folder, pattern))) {
			m.checkErased(path)
		}
	}
	if meeting := m.hall.Club().Meeting; m.hall.IsOpen(meeting) != (m.tables > 0) {
		m.Fatalf("with %d tables, the meeting is %+v", m.tables, meeting)
	}
	if m.hall.Lead().Paused != m.paused {
		m.Fatalf("the lead is %+v", m.hall.Lead())
	}
}

func (m *model) checkGames(rooms []classroom.Room) {
	stored := map[string]classroom.Room{}
	for _, r := range rooms {
		stored[r.ID] = r
	}
	for _, g := range m.games {
		r, found := stored[g.id]
		delete(stored, g.id)
		same := found && len(r.Moves) == g.moves && r.Result() == g.result() && r.PutAway == g.putAway
		for i, seat := range g.seats {
			holds := seat.token == "" && !r.Seats[i].Taken() || r.Holds(seat.token, game.Alternating(i))
			same = same && holds && r.Seats[i].Nickname == seat.name()
		}
		if !same || r.OnDesk != (g.desk > 0) || r.OnDesk && r.Desk != g.desk || r.Tournament != g.event {
			m.Fatalf("%+v is stored as %+v", *g, r)
		}
	}
	for _, r := range stored {
		if !r.Unplayed() || r.Seats != [2]classroom.Seat{} {
			m.Fatalf("nobody should be in %+v", r)
		}
	}
}

func (m *model) checkDesks(rooms []classroom.Room) {
	held := map[int]bool{}
	for _, r := range rooms {
		if r.OnDesk && held[r.Desk] {
			m.Fatalf("desk %d has two games", r.Desk)
		}
		held[r.Desk] = held[r.Desk] || r.OnDesk
	}
	for desk := 1; desk <= m.tables; desk++ {
		names := m.hall.NamesAt(m.hall.Club().Desks[desk-1])
		if !held[desk] || len(names) != len(m.here()) {
			m.Fatalf("desk %d has no game, or has the names %v", desk, names)
		}
	}
}

// checkSeats finds no pupil at two desks.
func (m *model) checkSeats(rooms []classroom.Room) {
	seated := map[string]classroom.Room{}
	for _, r := range filter(rooms, func(r classroom.Room) bool { return r.OnDesk && !r.Ended() }) {
		for _, seat := range filter(r.Seats[:], func(s classroom.Seat) bool { return s.Taken() && s.Pupil != "" }) {
			if other, twice := seated[seat.Pupil]; twice {
				m.Fatalf("%s sits at desks %d and %d", seat.Nickname, other.Desk, r.Desk)
			}
			seated[seat.Pupil] = r
		}
	}
}

func (m *model) checkRecord(pupil *modelPupil) {
	class, stored, err := m.hall.Club().Pupil(pupil.id)
	if err != nil || class.ID != pupil.class || stored.Name != pupil.name || stored.Card != pupil.card {
		m.Fatalf("%+v is stored as %+v: %v", *pupil, stored, err)
	}
	report := must(m.hall.Report(classroom.Pupil{ID: pupil.id}))
	got, want := map[string]bool{}, maps.Clone(pupil.results)
	for _, r := range report.Games {
		got[fmt.Sprint(r.ID, r.SideOf(pupil.id).Index())] = true
	}
	for _, line := range report.Work {
		got[line.Key] = true
	}
	for _, g := range m.games {
		for side, seat := range g.seats {
			if seat.pupil == pupil && g.isPlayed() {
				want[fmt.Sprint(g.id, side)] = true
			}
		}
	}
	for number := range pupil.meetings {
		want[fmt.Sprint("meeting ", number)] = true
	}
	if !maps.Equal(got, want) {
		m.Fatalf("%s's record has %v, and should have %v", pupil.name, got, want)
	}
}

func (m *model) checkErased(path string) {
	if len(m.erased) == 0 || strings.HasSuffix(path, "-shm") {
		return
	}
	data := must(os.ReadFile(path))
	for _, name := range m.erased {
		if bytes.Contains(data, []byte(name)) {
			m.Fatalf("%s is still in %s", name, filepath.Base(path))
		}
	}
}

func (m *model) here() []*modelPupil {
	return filter(m.pupils, func(p *modelPupil) bool { return m.tables > 0 && p.meetings[m.meeting] })
}

func filter[T any](items []T, wanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !wanted(item) })
}

// pick draws one of some things, or skips the step if there is none. It draws the place, since IDs differ from run
// to run.
func pick[T any](m *model, items []T) T {
	if len(items) == 0 {
		m.Skip()
	}
	return items[rapid.IntRange(0, len(items)-1).Draw(m.T, "which")]
}

func (m *model) pickGame(wanted func(*modelGame) bool) *modelGame {
	return pick(m, filter(m.games, wanted))
}

func (m *model) ok(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

// newName is part of no other, and holds no other.
func (m *model) newName() string {
	m.count++
	return fmt.Sprintf("Nome%dç", m.count)
}
