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

func TestTabletsAndWoodenBoardsMixInARound(t *testing.T) {
	h := openHall(t, t.TempDir())
	class := enrol(h, "Ana", "Rui")
	entrants := class.Entrants("Ana", "Rui", "Zé", "Eva")
	id := must(h.CreateEvent(swiss(class.ID), gametest.Game(t, "velha"), entrants, "")).ID
	tables := must(h.Pair(id, 1, [][2]int{{3, 2}, {1, 4}}, false)).Rounds[0].Tables
	must(h.Play(tables[0].Room, join(t, h, tables[0].Room, classroom.Visitor{Nickname: "Outro"}), "b2", 0))
	if name := must(h.Get(tables[0].Room)).Seats[0].Nickname; name != "Zé" {
		t.Errorf("Zé became %s", name)
	}
	begun := tables[0].Room
	tables = must(h.Swap(id, 1, 1, 3, true)).Rounds[0].Tables
	if r := must(h.Get(begun)); len(r.Moves) != 1 || r.Tournament != "" || !r.PutAway || len(all(h)) != 3 {
		t.Errorf("the game that had begun is %+v", r)
	}
	evasPass := must(h.Pass(must(h.Get(tables[1].Room)), game.Second))
	if must(h.Summon(class.Pupils[1].ID, "")).Room != tables[0].Room ||
		must(h.Summon("", evasPass)).Room != tables[1].Room || must(h.Summon("", "")).Room != "" {
		t.Error("somebody was led to the wrong table")
	}
	playOut(t, h, h.Club().Desks[0], class.Pupils)
	if _, err := h.Pair(id, 2, nil, false); !errors.Is(err, tournament.ErrUnfinished) {
		t.Errorf("with a result missing: %v", err)
	}
	got := must(h.Decide(id, 1, 2, tournament.Drawn)).Rounds[0].Tables
	if got[0].Result != tournament.SecondWon || !must(h.Get(got[1].Room)).Outcome().Over {
		t.Errorf("the tables are %+v", got)
	}
	must(h.Pair(id, 2, nil, false))
	for _, winner := range []game.Player{game.First, game.Second} {
		must(h.Decide(id, 1, 1, tournament.Result(fmt.Sprint(int(winner)))))
		r := must(h.Get(tables[0].Room))
		if r.Outcome().Winner != winner || (r.Awarded != "") != (winner == game.First) {
			t.Errorf("corrected to %v, the room is %+v", winner, r)
		}
	}
	must(h.TakeBack(id, 2, false))
	if e := must(h.TakeBack(id, 2, false)); len(e.Rounds) != 1 || len(all(h)) != 3 {
		t.Errorf("taking round 2 back twice left %+v", e.Rounds)
	}
	if room := must(h.Summon("", evasPass)).Room; room != "" {
		t.Errorf("Eva is still led to %s", room)
	}
}
