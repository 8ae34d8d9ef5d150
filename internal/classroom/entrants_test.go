package classroom_test

import (
	"testing"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

func TestEverybodyOnTheListPlaysAndIsAPupilOnlyBeyondDoubt(t *testing.T) {
	h := openHall(t, t.TempDir())
	own := enrol(h, "Ana")
	otherID := must(h.SaveClass("", "", "Outra", newcomers("Rui", "Eva", "Gil")))
	other := must(h.Club().Class(otherID))
	must(h.SaveClass("", "", "Mais uma", newcomers("Eva")))
	entrants := append(classroom.Entrants("ana", "Ana", "Rui", "Eva"), classroom.Entrant{Name: "Gil", School: "Sé"})
	e := must(h.CreateEvent(swiss(own.ID), gametest.Game(t, "velha"), entrants, ""))
	for i, want := range []string{own.Pupils[0].ID, "", other.Pupils[0].ID, "", ""} {
		if e.Players[i].Pupil != want {
			t.Errorf("player %d is %+v", i+1, e.Players[i])
		}
	}
	tables := must(h.Pair(e.ID, 1, [][2]int{{2, 3}, {4, 5}}, false)).Rounds[0].Tables
	if got := must(h.Summon(other.Pupils[0].ID, "")); got.Room != tables[0].Room || got.Side != game.Second {
		t.Errorf("Rui is sent to %+v", got)
	}
	if got := must(h.Summon(own.Pupils[0].ID, "")); got != (classroom.Summons{Event: e.ID, Round: 1}) {
		t.Errorf("Ana, who has the bye, is sent to %+v", got)
	}
}

func TestAMendedNameReachesItsGamesAndKeepsItsPass(t *testing.T) {
	h := openHall(t, t.TempDir())
	class := enrol(h, "Ana", "Rui")
	id := must(h.CreateEvent(swiss(class.ID), gametest.Game(t, "velha"), classroom.Entrants("Ana", "Riu"), "")).ID
	room := must(h.Pair(id, 1, [][2]int{{1, 2}}, false)).Rounds[0].Tables[0].Room
	pass := must(h.Pass(must(h.Get(room)), game.Second))
	check(t, h.RenamePlayer(id, 1, "Ana Sá"))
	check(t, h.RenamePlayer(id, 2, "Rui"))
	seats := must(h.Get(room)).Seats
	if seats[0].Nickname != "Ana Sá" || seats[0].Pupil != class.Pupils[0].ID || seats[1].Pupil != class.Pupils[1].ID {
		t.Errorf("the seats are %+v", seats)
	}
	if got := must(h.Summon("", pass)); got.Room != room {
		t.Errorf("the pass leads to %+v", got)
	}
	if h.RenamePlayer(id, 3, "Eva") == nil || h.RenamePlayer(id, 2, " ") == nil {
		t.Error("a player who is not there, or an empty name, was taken")
	}
}

func TestACorrectionOutlivesItsRoundAndItsTournament(t *testing.T) {
	for name, drop := range map[string]func(*classroom.Hall, string) (classroom.Event, error){
		"taken back": func(h *classroom.Hall, id string) (classroom.Event, error) { return h.TakeBack(id, 1, false) },
		"deleted":    func(h *classroom.Hall, id string) (classroom.Event, error) { return h.RemoveEvent(id, false) },
	} {
		h := openHall(t, t.TempDir())
		class := enrol(h, "Ana", "Rui")
		id := must(h.CreateEvent(swiss(class.ID), gametest.Game(t, "velha"), classroom.Entrants("Ana", "Rui"), "")).ID
		must(h.Pair(id, 1, [][2]int{{1, 2}}, false))
		playOut(t, h, h.Club().Desks[0], class.Pupils)
		corrected := tournament.FirstWon
		if must(h.Event(id)).Rounds[0].Tables[0].Result == corrected {
			corrected = tournament.SecondWon
		}
		must(h.Decide(id, 1, 1, corrected))
		must(drop(h, id))
		if games := must(h.Report(class.Pupils[0].ID)).Games; len(games) != 1 || games[0].Result() != corrected {
			t.Errorf("once it is %s, Ana's games are %+v", name, games)
		}
	}
}
