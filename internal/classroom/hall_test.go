package classroom_test

import (
	"fmt"
	"testing"
	"time"

	"tabuleiro/internal/classroom"
	"tabuleiro/internal/classroom/sqlite"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openHall(t *testing.T, folder string) *classroom.Hall {
	h := must(sqlite.OpenHall(folder))
	t.Cleanup(func() { _ = h.Close() })
	return h
}

func create(t *testing.T, h *classroom.Hall) (id, token string) {
	t.Helper()
	r, token, err := h.Create(gametest.Game(t, "velha"), classroom.Visitor{Nickname: "Inês"})
	if err != nil {
		t.Fatal(err)
	}
	return r.ID, token
}

func TestOnlyRoomsThatNobodyPlayedInExpire(t *testing.T) {
	h := openHall(t, t.TempDir())
	idle, _ := create(t, h)
	played, token := create(t, h)
	must(h.Play(played, token, "a1", 0))
	must(h.OpenTables(gametest.Game(t, "quarto"), 2, ""))
	watcher := must(h.Watch(idle))
	if err := h.Expire(time.Now().Add(-time.Hour)); err != nil || len(h.All()) != 4 {
		t.Fatalf("%d rooms are left: %v", len(h.All()), err)
	}
	if err := h.Expire(time.Now().Add(time.Hour)); err != nil || len(h.All()) != 3 {
		t.Fatalf("%d rooms are left: %v", len(h.All()), err)
	}
	<-watcher.Updates()
	if _, open := <-watcher.Updates(); open {
		t.Error("its watcher was not told")
	}
}

func TestASlowWatcherDelaysNobodyAndEndsUpRight(t *testing.T) {
	h := openHall(t, t.TempDir())
	id, _ := create(t, h)
	watcher := must(h.Watch(id))
	for i := range 30 {
		if _, _, err := h.Join(id, classroom.Visitor{Nickname: fmt.Sprint(i)}); err != nil || h.Free(id, game.Second) != nil {
			t.Fatal(err)
		}
	}
	var last classroom.Room
	for len(watcher.Updates()) > 0 {
		last = <-watcher.Updates()
	}
	if last.Seats != must(h.Get(id)).Seats {
		t.Errorf("it ended with %+v", last.Seats)
	}
}
