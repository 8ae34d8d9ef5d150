package classroom_test

import (
	"errors"
	"strings"
	"testing"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game/gametest"
)

func TestAPupilIsPairedInTwoTournamentsOnlyIfTheTeacherAgrees(t *testing.T) {
	c := &clock{}
	h := openHallAt(t, t.TempDir(), c)
	class := enrol(h, "Ana")
	another := func() string {
		return start(h, swiss(class.ID), gametest.Game(t, "velha"), class.Entrants("Ana", "Zé", "Eva")).ID
	}
	refused := func(err error, awaited string) {
		t.Helper()
		if !errors.Is(err, classroom.ErrAwaited) || !strings.Contains(err.Error(), awaited) {
			t.Fatalf("got %v, want a question about %s", err, awaited)
		}
		if strings.Contains(err.Error(), "Zé") {
			t.Errorf("two guests of one name are taken for one: %v", err)
		}
	}
	withAna, withoutAna := [][2]int{{1, 2}}, [][2]int{{2, 3}}
	first := pair(t, h, another(), 1, withAna)
	second := another()
	refused(h.Pair(second, 1, withAna, classroom.Consent{Sure: true}), "Ana (1)")

	pair(t, h, second, 1, withoutAna)
	if got := h.Summon(class.Pupils[0].ID, ""); got.Room != first.Rounds[0].Tables[0].Room {
		t.Errorf("a bye took Ana from her game to %+v", got)
	}
	refused(h.Swap(classroom.SwapRequest{ID: second, Round: 1, Player: 1, Other: 3}), "Ana (1)")
	swap := classroom.SwapRequest{ID: second, Round: 1, Player: 1, Other: 3, Consent: classroom.Consent{Twice: true}}
	check(t, h.Swap(swap))

	check(t, h.Decide(first.ID, 1, 1, tournament.FirstWon))
	refused(h.Pair(first.ID, 2, withAna, classroom.Consent{}), "Ana (2)")

	c.ahead = week
	third := pair(t, h, another(), 1, withoutAna)
	if got := h.Summon(class.Pupils[0].ID, ""); got.Event != third.ID {
		t.Errorf("last week's game hides Ana's bye: %+v", got)
	}
	pair(t, h, first.ID, 2, withAna)
}

func TestTheQuestionNamesThePupilsWhoAreThenSeated(t *testing.T) {
	h, velha := openHall(t, t.TempDir()), gametest.Game(t, "velha")
	class := enrol(h, "Ana", "Rui", "Eva")
	entrants := class.Entrants("Ana", "Rui", "Eva", "Zé")
	pair(t, h, start(h, swiss(class.ID), velha, entrants).ID, 1, nil)
	undrawn := swiss(class.ID)
	undrawn.Lot = 0
	for range 12 {
		id := start(h, undrawn, velha, entrants[:3]).ID
		question := h.Pair(id, 1, nil, classroom.Consent{})
		check(t, h.Pair(id, 1, nil, classroom.Consent{Twice: true}))
		e := must(h.Event(id))
		if rests := e.Players[e.Rounds[0].Bye-1].Name; question == nil || strings.Contains(question.Error(), rests) {
			t.Fatalf("%s has the bye, after the question %v", rests, question)
		}
		check(t, h.RemoveEvents(classroom.Target{ID: id}))
	}
}
