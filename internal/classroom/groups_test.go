package classroom_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/tournament"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

func crowd(count int, categories ...string) (entrants []classroom.Entrant) {
	for i := range count {
		entrants = append(entrants, classroom.Entrant{
			Name: fmt.Sprint("Aluno ", i), School: fmt.Sprint("Escola ", i%7), Category: categories[i%len(categories)],
		})
	}
	return entrants
}

func desksOfLatestRound(e classroom.Event) (desks []int) {
	for _, table := range e.Rounds[len(e.Rounds)-1].Tables {
		desks = append(desks, table.Desk)
	}
	return desks
}

func TestSixtyGroupsHaveTheirOwnDesksWhateverStartsFirst(t *testing.T) {
	h, velha := openHall(t, t.TempDir()), gametest.Game(t, "velha")
	series := must(h.CreateGroups(swiss(""), velha, crowd(720, "10", "9", "11"), 12, "key"))
	must(h.CreateGroups(swiss(""), velha, crowd(720, ""), 12, "key"))
	groups := must(h.Series(series))
	if len(groups) != 60 || groups[0].Group.Category != "9" || groups[59].Group.Category != "11" {
		t.Fatalf("there are %d groups, from %+v", len(groups), groups[0].Group)
	}
	other := start(h, swiss(""), velha, classroom.Guests("Ana", "Rui"))
	if desks := desksOfLatestRound(pair(t, h, other.ID, 1, nil)); desks[0] != 361 {
		t.Errorf("another tournament took desk %v", desks)
	}
	for i, group := range slices.Backward(groups) {
		group = pair(t, h, group.ID, 1, nil)
		for table, desk := range desksOfLatestRound(group) {
			if desk != 6*i+table+1 || must(h.Get(h.Club().Desks[desk-1])).Tournament != group.ID {
				t.Fatalf("group %d plays at %v", i+1, desksOfLatestRound(group))
			}
		}
	}
	if _, err := h.CreateGroups(swiss(""), velha, crowd(84, ""), 12, ""); !errors.Is(err, classroom.ErrNoDesks) {
		t.Errorf("with 39 desks left: %v", err)
	}
	check(t, h.RemoveEvents(classroom.Target{ID: series}))
	if events := h.Events(); len(events) != 1 || len(all(h)) != 1 {
		t.Errorf("%d tournaments and %d rooms are left", len(events), len(all(h)))
	}
}

func TestGroupsThatCannotBePlayedAreRefusedWhole(t *testing.T) {
	h, velha := openHall(t, t.TempDir()), gametest.Game(t, "velha")
	for _, c := range []struct {
		entrants []classroom.Entrant
		size     int
		want     error
	}{
		{crowd(3, "9", "10"), 12, classroom.ErrAlone},
		{crowd(4, ""), 0, classroom.ErrGroupSize},
		{nil, 12, tournament.ErrPlayers},
	} {
		_, err := h.CreateGroups(swiss(""), velha, c.entrants, c.size, "")
		if !errors.Is(err, c.want) || len(h.Events()) > 0 {
			t.Errorf("got %v, want %v", err, c.want)
		}
	}
}

func TestAFinalWaitsForItsGroupsAndTheirPlayOffs(t *testing.T) {
	h := openHall(t, t.TempDir())
	series := must(h.CreateGroups(swiss(""), gametest.Game(t, "velha"), crowd(8, "9", "10"), 2, ""))
	groups := must(h.Series(series))
	refused := func(want error) {
		t.Helper()
		if _, err := h.CreateFinal(classroom.FinalRequest{ID: series, Category: "9", Best: 1}); !errors.Is(err, want) {
			t.Fatalf("got %v, want %v", err, want)
		}
	}
	refused(classroom.ErrGroupOpen)
	for i, result := range []tournament.Result{tournament.FirstWon, tournament.Drawn} {
		pair(t, h, groups[i].ID, 1, [][2]int{{1, 2}})
		check(t, h.Decide(groups[i].ID, 1, 1, result))
	}
	refused(classroom.ErrTied)
	check(t, h.PlayOff(classroom.PlayOffRequest{ID: groups[1].ID, Number: 2, Place: 1}))
	check(t, h.PlayOff(classroom.PlayOffRequest{ID: groups[1].ID, Number: 2, Place: 1}))
	playOff := must(h.Event(groups[1].ID)).Rounds[1].Tables[0]
	refused(classroom.ErrGroupOpen)
	check(t, h.Decide(groups[1].ID, 2, 1, tournament.SecondWon))
	must(h.CreateFinal(classroom.FinalRequest{ID: series, Category: "9", Best: 1, Key: "key"}))
	final := must(h.Event(must(h.CreateFinal(classroom.FinalRequest{ID: series, Category: "9", Best: 1, Key: "key"}))))
	want := []tournament.Player{groups[0].Players[0], groups[1].Players[playOff.Players[1]-1]}
	if !slices.Equal(final.Players, want) || playOff.Desk != 2 || !slices.Equal(final.Group.Desks, []int{1}) {
		t.Errorf("after %+v, the final is %+v", playOff, final)
	}
	refused(classroom.ErrHasFinal)
	room := pair(t, h, final.ID, 1, nil).Rounds[0].Tables[0].Room
	pass := h.Pass(must(h.Get(playOff.Room)), game.Second)
	if got := h.Summon("", pass); got.Room != room {
		t.Errorf("a finalist's pass from their group leads to %+v", got)
	}
}

func TestAFinalIsBroughtUpToDateUntilItHasAResult(t *testing.T) {
	h := openHall(t, t.TempDir())
	series := must(h.CreateGroups(swiss(""), gametest.Game(t, "velha"), crowd(4, ""), 2, ""))
	groups := must(h.Series(series))
	for _, group := range groups {
		pair(t, h, group.ID, 1, [][2]int{{1, 2}})
		check(t, h.Decide(group.ID, 1, 1, tournament.FirstWon))
	}
	id := must(h.CreateFinal(classroom.FinalRequest{ID: series, Best: 1}))
	room := pair(t, h, id, 1, nil).Rounds[0].Tables[0].Room
	updateAfter := func(corrected tournament.Result, want error) classroom.Event {
		t.Helper()
		check(t, h.Decide(groups[0].ID, 1, 1, corrected))
		if err := h.UpdateFinal(classroom.Target{ID: id}); !errors.Is(err, want) {
			t.Fatalf("after the result %q: got %v, want %v", corrected, err, want)
		}
		return must(h.Event(id))
	}
	if final := updateAfter(tournament.FirstWon, nil); len(final.Rounds) != 1 {
		t.Error("a final that was up to date lost its round")
	}
	updateAfter(tournament.Drawn, classroom.ErrTied)
	token, _, err := h.Join(room, classroom.Visitor{})
	check(t, err)
	must(h.Play(room, token, "b2", 0))
	updateAfter(tournament.SecondWon, classroom.ErrInPlay)

	check(t, h.UpdateFinal(classroom.Target{ID: id, Sure: true}))
	want := []tournament.Player{groups[0].Players[1], groups[1].Players[0]}
	if final := must(h.Event(id)); !slices.Equal(final.Players, want) || len(final.Rounds) > 0 {
		t.Errorf("the final is %+v", final)
	}
	room = pair(t, h, id, 1, nil).Rounds[0].Tables[0].Room
	if h.Summon("", want[0].Pass).Room != room || h.Summon("", groups[0].Players[0].Pass).Room != "" {
		t.Error("the tablets do not follow the new finalists")
	}
	check(t, h.Decide(id, 1, 1, tournament.FirstWon))
	if final := updateAfter(tournament.FirstWon, classroom.ErrBegun); !slices.Equal(final.Players, want) {
		t.Errorf("a final with a result became %+v", final)
	}
}
