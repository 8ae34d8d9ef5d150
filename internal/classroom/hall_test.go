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

// clock runs, and can be put forward.
type clock struct{ ahead time.Duration }

func (c *clock) now() time.Time { return time.Now().Add(c.ahead) }

const week = 7 * 24 * time.Hour

func openHall(t *testing.T, folder string) *classroom.Hall { return openHallAt(t, folder, &clock{}) }

func openHallAt(t *testing.T, folder string, c *clock) *classroom.Hall {
	h := must(sqlite.OpenHall(folder, c.now))
	t.Cleanup(func() { _ = h.Close() })
	return h
}

func all(h *classroom.Hall) []classroom.Room { return must(h.Find(classroom.Query{})) }

func meet(t *testing.T, h *classroom.Hall, class string, tables int) {
	t.Helper()
	agenda := classroom.Agenda{After: h.Club().Meeting.Number, Class: class, Game: "velha", Tables: tables, Sure: true}
	if class != "" {
		for _, pupil := range must(h.Club().Class(class)).Pupils {
			agenda.Here = append(agenda.Here, pupil.ID)
		}
	}
	check(t, h.StartMeeting(agenda))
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
	c := &clock{}
	h := openHallAt(t, t.TempDir(), c)
	meet(t, h, "", 2)
	idle, _ := create(t, h)
	played, token := create(t, h)
	must(h.Play(played, token, "a1", 0))
	watcher := must(h.Watch(idle))
	for _, want := range []int{4, 3} {
		c.ahead += 13 * time.Hour
		if err := h.Tidy(); err != nil || len(all(h)) != want {
			t.Fatalf("after %v, %d rooms are left: %v", c.ahead, len(all(h)), err)
		}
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
		join(t, h, id, classroom.Visitor{Nickname: fmt.Sprint(i)})
		check(t, h.Free(id, game.Second))
	}
	var last classroom.Room
	for len(watcher.Updates()) > 0 {
		last = *<-watcher.Updates()
	}
	if last.Seats != must(h.Get(id)).Seats {
		t.Errorf("it ended with %+v", last.Seats)
	}
}
