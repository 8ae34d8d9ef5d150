package classroom_test

import (
	"errors"
	"fmt"
	"testing"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

func swiss(class string) classroom.Event {
	drawn := tournament.Tournament{System: tournament.Swiss, Planned: 3, Lot: 1}
	return classroom.Event{Class: class, Tournament: drawn}
}

// start returns a new tournament.
func start(h *classroom.Hall, e classroom.Event, g game.Game, entrants []classroom.Entrant) classroom.Event {
	return must(h.Event(must(h.CreateEvent(e, g, entrants, ""))))
}

// pair returns a tournament once it has a round.
func pair(t *testing.T, h *classroom.Hall, id string, round int, byHand [][2]int) classroom.Event {
	t.Helper()
	check(t, h.Pair(id, round, byHand, classroom.Consent{}))
	return must(h.Event(id))
}

func TestTabletsAndWoodenBoardsMixInARound(t *testing.T) {
	h := openHall(t, t.TempDir())
	class := enrol(h, "Ana", "Rui")
	entrants := class.Entrants("Ana", "Rui", "Zé", "Eva")
	id := must(h.CreateEvent(swiss(class.ID), gametest.Game(t, "velha"), entrants, ""))
	tables := pair(t, h, id, 1, [][2]int{{3, 2}, {1, 4}}).Rounds[0].Tables
	must(h.Play(tables[0].Room, join(t, h, tables[0].Room, classroom.Visitor{Nickname: "Outro"}), "b2", 0))
	if name := must(h.Get(tables[0].Room)).Seats[0].Nickname; name != "Zé" {
		t.Errorf("Zé became %s", name)
	}
	begun := tables[0].Room
	swap := classroom.SwapRequest{ID: id, Round: 1, Player: 1, Other: 3, Consent: classroom.Consent{Sure: true}}
	check(t, h.Swap(swap))
	tables = must(h.Event(id)).Rounds[0].Tables
	if r := must(h.Get(begun)); len(r.Moves) != 1 || r.Tournament != "" || !r.PutAway || len(all(h)) != 3 {
		t.Errorf("the game that had begun is %+v", r)
	}
	evasPass := h.Pass(must(h.Get(tables[1].Room)), game.Second)
	if h.Summon(class.Pupils[1].ID, "").Room != tables[0].Room ||
		h.Summon("", evasPass).Room != tables[1].Room || h.Summon("", "").Room != "" {
		t.Error("somebody was led to the wrong table")
	}
	playOut(t, h, h.Club().Desks[0], class.Pupils)
	if err := h.Pair(id, 2, nil, classroom.Consent{}); !errors.Is(err, tournament.ErrUnfinished) {
		t.Errorf("with a result missing: %v", err)
	}
	check(t, h.Decide(id, 1, 2, tournament.Drawn))
	got := must(h.Event(id)).Rounds[0].Tables
	if got[0].Result != tournament.SecondWon || !must(h.Get(got[1].Room)).Outcome().Over {
		t.Errorf("the tables are %+v", got)
	}
	pair(t, h, id, 2, nil)
	for _, winner := range []game.Player{game.First, game.Second} {
		check(t, h.Decide(id, 1, 1, tournament.Result(fmt.Sprint(int(winner)))))
		r := must(h.Get(tables[0].Room))
		if r.Outcome().Winner != winner || (r.Awarded != "") != (winner == game.First) {
			t.Errorf("corrected to %v, the room is %+v", winner, r)
		}
	}
	check(t, h.TakeBack(classroom.TakeBackRequest{ID: id, Round: 2}))
	check(t, h.TakeBack(classroom.TakeBackRequest{ID: id, Round: 2}))
	if e := must(h.Event(id)); len(e.Rounds) != 1 || len(all(h)) != 3 {
		t.Errorf("taking round 2 back twice left %+v", e.Rounds)
	}
	if room := h.Summon("", evasPass).Room; room != "" {
		t.Errorf("Eva is still led to %s", room)
	}
}
