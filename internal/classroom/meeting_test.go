package classroom_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

func TestADesksCodeAlwaysOpensWhatIsOnIt(t *testing.T) {
	folder := t.TempDir()
	h := openHall(t, folder)
	desk, seen := h.Club().Desks[0], map[string]bool{}
	if _, err := h.Get(desk); !errors.Is(err, classroom.ErrEmptyDesk) {
		t.Errorf("before any meeting: %v", err)
	}
	fresh := func(step string) string {
		t.Helper()
		r, err := h.Get(strings.ToLower(desk))
		if err != nil || seen[r.ID] || r.Desk != 1 || !r.Unplayed() {
			t.Fatalf("after %s, the desk has %+v: %v", step, r, err)
		}
		seen[r.ID] = true
		return r.ID
	}
	meet(t, h, "", 2)
	first, token := fresh("the start"), join(t, h, desk, classroom.Visitor{})
	join(t, h, desk, classroom.Visitor{})
	must(h.Resign(first, token))
	must(h.Rematch(first, token))
	check(t, h.Remove(classroom.Target{ID: fresh("a rematch"), Sure: true}))
	second := fresh("removing the rematch")
	if next := must(h.Get(must(h.Rematch(first, token)).Rematch)); next.Desk != 0 {
		t.Error("a late rematch took the table back")
	}
	check(t, h.Remove(classroom.Target{ID: first}))
	must(h.Play(second, join(t, h, desk, classroom.Visitor{}), "b2", 0))
	check(t, h.Clear(classroom.Target{ID: second, Sure: true}))
	third := fresh("clearing")
	must(h.Play(third, join(t, h, desk, classroom.Visitor{}), "a1", 0))

	check(t, h.Close())
	h = openHallAt(t, folder, &clock{week})
	meet(t, h, "", 1)
	check(t, h.Tidy())
	fresh("a week")
	if _, err := h.Get(h.Club().Desks[1]); !errors.Is(err, classroom.ErrEmptyDesk) {
		t.Errorf("last week's second table: %v", err)
	}
	if len(must(h.Get(second)).Moves) != 1 || len(must(h.Get(third)).Moves) != 1 {
		t.Error("an unfinished game was lost")
	}
}

func TestARudeNicknameLeavesEveryGame(t *testing.T) {
	h := openHall(t, t.TempDir())
	earlier, loser := finish(t, h)
	rematch := must(h.Rematch(earlier, loser)).Rematch
	meet(t, h, "", 0)
	id, _ := create(t, h)
	check(t, h.RemoveNickname(id, game.First))
	if text := fmt.Sprint(all(h)); strings.Contains(text, "Inês") || must(h.Get(rematch)).Seats[0].Nickname != "Rui" {
		t.Error(text)
	}
}

func TestANicknameIsCountedAsPeopleCount(t *testing.T) {
	h, family := openHall(t, t.TempDir()), "👨\u200d👩\u200d👧"
	for count, fits := range map[int]bool{classroom.LongestNickname: true, classroom.LongestNickname + 1: false} {
		_, _, err := h.Create(gametest.Game(t, "velha"), classroom.Visitor{Nickname: strings.Repeat(family, count)})
		if (err == nil) != fits {
			t.Errorf("%d emoji: %v", count, err)
		}
	}
}

func TestNamesShowOnlyForADesksCodeWhileItsMeetingIsOpen(t *testing.T) {
	c := &clock{}
	h := openHallAt(t, t.TempDir(), c)
	class := enrol(h, "Ana", "Rui")
	meet(t, h, class.ID, 1)
	desk, ana := h.Club().Desks[0], classroom.Visitor{Pupil: class.Pupils[0].ID}
	if names := h.NamesAt(desk); len(names) != 2 || names[0] != class.Pupils[0].Named() {
		t.Errorf("the desk has %+v", names)
	}
	refused := func(when, code string) {
		t.Helper()
		if _, _, err := h.Join(code, ana); err == nil || len(h.NamesAt(code)) > 1 {
			t.Errorf("%s, Ana's name can be tapped", when)
		}
	}
	refused("with the room's code", must(h.Get(desk)).ID)
	refused("at a desk that is not open", h.Club().Desks[1])
	c.ahead = week
	refused("a week later", desk)
	meet(t, h, class.ID, 1)
	check(t, h.SetHere(classroom.HereRequest{Pupil: ana.Pupil, Here: false}))
	refused("when she is away", desk)
	check(t, h.SetHere(classroom.HereRequest{Pupil: ana.Pupil, Here: true}))
	check(t, h.EndMeeting(classroom.EndMeetingRequest{Number: h.Club().Meeting.Number}))
	refused("after the meeting", desk)
}

func TestATabletIsStuckAfterTwoMissesOrTwoMinutesOnOneStep(t *testing.T) {
	c := &clock{}
	h := openHallAt(t, t.TempDir(), c)
	stuckAt := func(step, misses int, solved bool) bool {
		showing := classroom.Showing{Screen: "lesson", Lesson: "lines", Step: step}
		h.Hear(classroom.TabletPlace{Device: "tablet", Showing: showing, Misses: misses, Solved: solved}, "")
		return h.Tablets()[0].Stuck
	}
	if stuckAt(1, 1, false) || !stuckAt(1, 2, false) || stuckAt(1, 2, true) || stuckAt(2, 0, false) {
		t.Error("misses were counted wrongly")
	}
	c.ahead = 3 * time.Minute
	if len(h.Tablets()) > 0 || !stuckAt(2, 0, false) || stuckAt(3, 0, false) {
		t.Error("time was counted wrongly")
	}
}

func TestAFreedSeatIsWhoeverSitsThereNext(t *testing.T) {
	h := openHall(t, t.TempDir())
	class := enrol(h, "Ana", "Rui", "Eva")
	ana, rui, eva := class.Pupils[0], class.Pupils[1], class.Pupils[2]
	for want, next := range map[string]classroom.Visitor{"Eva": {Pupil: eva.ID}, "Zé": {Nickname: "Zé"}, "": {}} {
		meet(t, h, class.ID, 1)
		desk := h.Club().Desks[0]
		token := join(t, h, desk, classroom.Visitor{Card: ana.Card})
		join(t, h, desk, classroom.Visitor{Pupil: rui.ID})
		id := must(h.Play(desk, token, "b2", 0)).ID
		check(t, h.Free(id, game.First))
		next.Player = game.First
		join(t, h, desk, next)
		if seat := must(h.Get(id)).Seats[0]; seat.Nickname != want || seat.Pupil != next.Pupil {
			t.Errorf("%+v has the seat %+v", next, seat)
		}
	}
	if games := must(h.Report(ana)).Games; len(games) > 0 {
		t.Errorf("Ana's record has %d games", len(games))
	}
}
