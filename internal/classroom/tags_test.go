package classroom_test

import (
	"slices"
	"testing"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game/gametest"
)

func labelsOf(events ...classroom.Event) (labels []string) {
	for _, e := range events {
		for _, player := range e.Players {
			labels = append(labels, player.Label())
		}
	}
	return labels
}

func TestNamesakesAreToldApartThroughEveryChangeOfName(t *testing.T) {
	h := openHall(t, t.TempDir())
	class := enrol(h, "Eva")
	id := start(h, swiss(""), gametest.Game(t, "velha"), []classroom.Entrant{
		{Name: "Rui", School: "Sé"},
		{Name: "rui", School: "Vale"},
		{Name: "Ana", School: "Sé"},
		{Name: "Ana", School: "sé"},
		{Pupil: class.Pupils[0].ID},
	}).ID
	are := func(want ...string) {
		t.Helper()
		if got := labelsOf(must(h.Event(id))); !slices.Equal(got, want) {
			t.Fatalf("got %q", got)
		}
	}
	are("Rui (Sé)", "rui (Vale)", "Ana", "Ana (2)", "Eva")
	room := pair(t, h, id, 1, [][2]int{{2, 1}, {3, 4}}).Rounds[0].Tables[0].Room
	if got := h.PlayersOf(must(h.Get(room))); !slices.Equal(got, []string{"rui (Vale)", "Rui (Sé)"}) {
		t.Errorf("their desk offers %q", got)
	}
	check(t, h.AddPlayer(classroom.PlayerRequest{ID: id, Player: 6, Entrant: classroom.Entrant{Name: "Ana"}}))
	check(t, h.MendPlayer(classroom.PlayerRequest{ID: id, Player: 4, Entrant: classroom.Entrant{Name: "Ana Sá"}}))
	are("Rui (Sé)", "rui (Vale)", "Ana (Sé)", "Ana Sá", "Eva", "Ana (3)")
	check(t, h.RenamePupil(classroom.Named{ID: class.Pupils[0].ID, Name: "Ana Sá"}))
	are("Rui (Sé)", "rui (Vale)", "Ana (Sé)", "Ana Sá (sé)", "Ana Sá", "Ana (3)")
}

func TestNamesakesAreToldApartInDifferentGroups(t *testing.T) {
	h := openHall(t, t.TempDir())
	entrants := crowd(4, "9", "10")
	entrants[1].Name = entrants[0].Name
	groups := must(h.Series(must(h.CreateGroups(swiss(""), gametest.Game(t, "velha"), entrants, 2, ""))))
	want := []string{"Aluno 0 (Escola 0)", "Aluno 2", "Aluno 0 (Escola 1)", "Aluno 3"}
	if got := labelsOf(groups...); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
