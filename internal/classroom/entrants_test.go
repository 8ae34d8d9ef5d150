package classroom_test

import (
	"errors"
	"slices"
	"testing"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

func TestEverybodyOnTheListPlaysAndANameAloneIsNoPupilOfAnotherClass(t *testing.T) {
	h := openHall(t, t.TempDir())
	own := enrol(h, "Ana")
	otherID := must(h.SaveClass(classroom.SaveClassRequest{Name: "Outra", Pupils: newcomers("Rui", "Eva")}))
	other := must(h.Club().Class(otherID))
	rui := classroom.Entrant{Pupil: other.Pupils[0].ID}
	entrants := slices.Insert(own.Entrants("ana", "Ana", "Eva", "Gil"), 2, rui)
	e := start(h, swiss(own.ID), gametest.Game(t, "velha"), entrants)
	who := classroom.PlayerRequest{ID: e.ID, Player: 6, Entrant: rui}
	if err := h.AddPlayer(who); !errors.Is(err, classroom.ErrEnteredTwice) {
		t.Errorf("entering Rui again: %v", err)
	}
	for i, want := range []string{own.Pupils[0].ID, "", other.Pupils[0].ID, "", ""} {
		if e.Players[i].Pupil != want {
			t.Errorf("player %d is %+v", i+1, e.Players[i])
		}
	}
	tables := pair(t, h, e.ID, 1, [][2]int{{2, 3}, {4, 5}}).Rounds[0].Tables
	if got := h.Summon(other.Pupils[0].ID, ""); got.Room != tables[0].Room || got.Side != game.Second {
		t.Errorf("Rui is sent to %+v", got)
	}
	if got := h.Summon(own.Pupils[0].ID, ""); got != (classroom.Summons{Event: e.ID, Round: 1}) {
		t.Errorf("Ana, who has the bye, is sent to %+v", got)
	}
}

func TestAMendedNameReachesItsGamesAndKeepsItsPass(t *testing.T) {
	h := openHall(t, t.TempDir())
	class := enrol(h, "Ana", "Rui")
	id := must(h.CreateEvent(swiss(class.ID), gametest.Game(t, "velha"), class.Entrants("Ana", "Riu"), ""))
	room := pair(t, h, id, 1, [][2]int{{1, 2}}).Rounds[0].Tables[0].Room
	pass := h.Pass(must(h.Get(room)), game.Second)
	check(t, h.MendPlayer(classroom.PlayerRequest{ID: id, Player: 1, Entrant: classroom.Entrant{Name: "Ana Sá"}}))
	who := classroom.PlayerRequest{ID: id, Player: 2, Entrant: classroom.Entrant{Pupil: class.Pupils[1].ID}}
	check(t, h.MendPlayer(who))
	seats := must(h.Get(room)).Seats
	if seats[0].Nickname != "Ana Sá" || seats[0].Pupil != class.Pupils[0].ID || seats[1].Pupil != class.Pupils[1].ID {
		t.Errorf("the seats are %+v", seats)
	}
	if got := h.Summon("", pass); got.Room != room {
		t.Errorf("the pass leads to %+v", got)
	}
	for number, name := range map[int]string{3: "Eva", 2: " "} {
		who := classroom.PlayerRequest{ID: id, Player: number, Entrant: classroom.Entrant{Name: name}}
		if err := h.MendPlayer(who); err == nil {
			t.Errorf("player %d became %q", number, name)
		}
	}
	check(t, h.MendPlayer(classroom.PlayerRequest{ID: id, Player: 2, Entrant: classroom.Entrant{Name: "Rui"}}))
	if seat := must(h.Get(room)).Seats[1]; seat.Nickname != "Rui" || seat.Pupil != "" {
		t.Errorf("the guest who only has Rui's name has the seat %+v", seat)
	}
}

func TestACorrectionOutlivesItsRoundAndItsTournament(t *testing.T) {
	for name, drop := range map[string]func(*classroom.Hall, string) error{
		"taken back": func(h *classroom.Hall, id string) error {
			return h.TakeBack(classroom.TakeBackRequest{ID: id, Round: 1})
		},
		"deleted": func(h *classroom.Hall, id string) error { return h.RemoveEvents(classroom.Target{ID: id}) },
	} {
		h := openHall(t, t.TempDir())
		names := []string{"Ana", "Rui", "Eva", "Gil"}
		class := enrol(h, names...)
		id := must(h.CreateEvent(swiss(class.ID), gametest.Game(t, "velha"), class.Entrants(names...), ""))
		pair(t, h, id, 1, [][2]int{{1, 2}, {3, 4}})
		playOut(t, h, h.Club().Desks[0], class.Pupils[:2])
		corrected := tournament.FirstWon
		if must(h.Event(id)).Rounds[0].Tables[0].Result == corrected {
			corrected = tournament.SecondWon
		}
		check(t, h.Decide(id, 1, 1, corrected))
		check(t, h.Decide(id, 1, 2, corrected)) // on a wooden board
		check(t, drop(h, id))
		for _, pupil := range class.Pupils {
			if games := must(h.Report(pupil)).Games; len(games) != 1 || games[0].Result() != corrected {
				t.Errorf("once it is %s, %s's games are %+v", name, pupil.Name, games)
			}
		}
	}
}
