package classroom_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

// race calls a function from several goroutines at once, and returns the different answers.
func race(call func() string) []string {
	answers := make([]string, 8)
	var group sync.WaitGroup
	for i := range answers {
		group.Go(func() { answers[i] = call() })
	}
	group.Wait()
	slices.Sort(answers)
	return slices.Compact(answers)
}

func TestCreatingAgainWithAKeyGivesTheSameRoom(t *testing.T) {
	folder := t.TempDir()
	h := openHall(t, folder)
	ask := func(name, key string) string {
		r, token, err := h.Create(gametest.Game(t, name), classroom.Visitor{Key: key})
		if player, _ := r.SeatOf(token); err != nil || player != game.First {
			t.Errorf("got seat %v: %v", player, err)
		}
		return r.ID + " " + token
	}
	answers := race(func() string { return ask("velha", "key") })
	if len(answers) != 1 || len(all(h)) != 1 {
		t.Fatalf("%d rooms were opened: %q", len(all(h)), answers)
	}
	check(t, h.Close())
	h = openHall(t, folder)
	if got := ask("velha", "key"); got != answers[0] {
		t.Errorf("after a restart, %s became %s", answers[0], got)
	}
	check(t, h.Remove(classroom.Target{ID: all(h)[0].ID}))
	requests := [][2]string{{"velha", "key"}, {"quarto", "key"}, {"velha", "other"}, {"velha", ""}, {"velha", ""}}
	for i, request := range requests {
		ask(request[0], request[1])
		if len(all(h)) != i+1 {
			t.Fatalf("%q opened no room", request)
		}
	}
}

func TestAskingTwiceStartsOneMeetingAndPairsOneRound(t *testing.T) {
	h, g := openHall(t, t.TempDir()), gametest.Game(t, "velha")
	agenda := classroom.Agenda{After: 1, Game: g.Name(), Tables: 3}
	race(func() string {
		return fmt.Sprint(h.StartMeeting(agenda), h.OpenTables(classroom.TablesRequest{Count: 4}))
	})
	if meeting := h.Club().Meeting; meeting.Number != 2 || len(all(h)) != 4 {
		t.Fatalf("there are %d rooms in %+v", len(all(h)), meeting)
	}
	answers := race(func() string {
		id := must(h.CreateEvent(swiss(""), g, classroom.Guests("Ana", "Rui"), "key"))
		return fmt.Sprint(id, pair(t, h, id, 1, nil).Rounds)
	})
	if len(answers) != 1 || len(all(h)) != 5 {
		t.Errorf("there are %d rooms: %q", len(all(h)), answers)
	}
}
