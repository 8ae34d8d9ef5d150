package classroom_test

import (
	"testing"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

func TestAPupilHoldsOneSeatThroughTwoTournamentsAndCorrections(t *testing.T) {
	h := openHall(t, t.TempDir())
	class := enrol(h, "Ana")
	ana := class.Pupils[0]
	var events, rooms []string
	for range 2 {
		id := must(h.CreateEvent(swiss(class.ID), gametest.Game(t, "velha"), class.Entrants("Ana", "Zé"), ""))
		events = append(events, id)
		check(t, h.Pair(id, 1, [][2]int{{1, 2}}, classroom.Consent{Twice: true}))
		rooms = append(rooms, must(h.Event(id)).Rounds[0].Tables[0].Room)
	}
	sitsOnlyAt := func(desk int, after string) {
		t.Helper()
		for _, r := range all(h) {
			if seat := r.Seats[r.SideOf(ana.ID).Index()]; seat.Taken() != (r.Desk == desk) {
				t.Fatalf("after %s, Ana's seat at desk %d is %+v", after, r.Desk, seat)
			}
		}
	}
	join(t, h, rooms[0], classroom.Visitor{Card: ana.Card})
	join(t, h, rooms[1], classroom.Visitor{Card: ana.Card})
	sitsOnlyAt(2, "she sat in both")

	check(t, h.Decide(events[1], 1, 1, tournament.FirstWon))
	join(t, h, rooms[0], classroom.Visitor{Card: ana.Card})
	check(t, h.Decide(events[1], 1, 1, ""))
	sitsOnlyAt(1, "her last result was cleared")

	join(t, h, rooms[1], classroom.Visitor{Player: game.Second})
	facts := classroom.Facts{Players: [2]classroom.Who{{Nickname: "Zé"}, {Pupil: ana.ID}}}
	check(t, h.Correct(classroom.CorrectRequest{ID: rooms[1], Facts: facts}))
	sitsOnlyAt(2, "the teacher named her there")
}
