package classroom_test

import (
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
	if len(answers) != 1 || len(h.All()) != 1 {
		t.Fatalf("%d rooms were opened: %q", len(h.All()), answers)
	}
	check(t, h.Close())
	h = openHall(t, folder)
	if got := ask("velha", "key"); got != answers[0] {
		t.Errorf("after a restart, %s became %s", answers[0], got)
	}
	check(t, h.Remove(h.All()[0].ID))
	for i, request := range [][2]string{{"velha", "key"}, {"quarto", "key"}, {"velha", "other"}, {"velha", ""}, {"velha", ""}} {
		ask(request[0], request[1])
		if len(h.All()) != i+1 {
			t.Fatalf("%q opened no room", request)
		}
	}
}

func TestOpeningTablesAgainWithAKeyOpensThemOnce(t *testing.T) {
	h, g := openHall(t, t.TempDir()), gametest.Game(t, "velha")
	open := func(key string) (codes string) {
		for _, table := range must(h.OpenTables(g, 3, key)) {
			codes += table.ID + " "
		}
		return codes
	}
	if answers := race(func() string { return open("key") }); len(answers) != 1 || len(h.All()) != 3 {
		t.Fatalf("%d tables were opened: %q", len(h.All()), answers)
	}
	open("other")
	unkeyed := race(func() string { return open("") })
	if len(unkeyed) != 8 || len(h.All()) != 30 {
		t.Fatalf("there are %d tables", len(h.All()))
	}
	for i, table := range h.All() {
		if table.Table != i+1 {
			t.Errorf("table %d has the number %d", i+1, table.Table)
		}
	}
}
