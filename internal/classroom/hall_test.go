package classroom

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openHall(t *testing.T, folder string) *Hall {
	h := must(Open(folder))
	t.Cleanup(func() { _ = h.Close() })
	return h
}

func create(t *testing.T, h *Hall) (id, token string) {
	t.Helper()
	r, token, err := h.Create(gametest.Game(t, "velha"), Visitor{Nickname: "Inês"})
	if err != nil {
		t.Fatal(err)
	}
	return r.ID, token
}

func TestRoomsOutliveTheServerAndTokensAreNotStored(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new #1?", "data")
	h := openHall(t, folder)
	id, token := create(t, h)
	must(h.Play(id, token, "B2", 0))
	if err := errors.Join(h.SetHelpOff(true), h.Close()); err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(must(os.ReadFile(filepath.Join(folder, DatabaseName))), []byte(token)) {
		t.Error("the token is in the database")
	}
	h = openHall(t, folder)
	r := must(h.Get(strings.ToLower(id)))
	if game.Join(r.Moves, " ") != "b2" || must(r.SeatOf(token)) != game.First || r.Seats[0].Nickname != "Inês" || !h.HelpOff() {
		t.Errorf("got %+v", r)
	}
}

func TestADatabaseThatCannotBeUsedIsNamedAndLeftAlone(t *testing.T) {
	alter := func(statement string) func(string) {
		return func(path string) {
			db := must(connect(path, ""))
			must(db.Exec(statement))
			db.Close()
		}
	}
	for name, c := range map[string]struct {
		spoil func(path string)
		want  fault.Code
	}{
		"garbage":  {func(path string) { _ = os.WriteFile(path, bytes.Repeat([]byte("junk"), 2000), 0o600) }, ErrDamaged},
		"cut":      {func(path string) { _ = os.Truncate(path, 6000) }, ErrDamaged},
		"bad move": {alter("UPDATE rooms SET moves = 'z9'"), ErrDamaged},
		"newer":    {alter("PRAGMA user_version = 99"), ErrNewer},
		"foreign":  {alter("PRAGMA application_id = 7"), ErrForeign},
	} {
		folder := t.TempDir()
		h, path := openHall(t, folder), filepath.Join(folder, DatabaseName)
		create(t, h)
		if _, err := Open(folder); !errors.Is(err, ErrInUse) {
			t.Errorf("a second server got %v", err)
		}
		_ = h.Close()
		c.spoil(path)
		before := must(os.ReadFile(path))
		if _, err := Open(folder); !errors.Is(err, c.want) || !strings.Contains(err.Error(), DatabaseName) || !bytes.Equal(before, must(os.ReadFile(path))) {
			t.Errorf("%s: got %v, or the file changed", name, err)
		}
	}
}

func TestAFullDiskRefusesTheMoveAndKeepsEarlierOnes(t *testing.T) {
	folder := t.TempDir()
	h := openHall(t, folder)
	g := gametest.Game(t, "velha:19x19:19")
	moves := gametest.LongGame(g, gametest.Seeded(1)).Moves()
	var rooms [8]struct {
		id     string
		tokens [2]string
		played int
	}
	for i := range rooms {
		r, first, _ := h.Create(g, Visitor{})
		second, _, _ := h.Join(r.ID, Visitor{})
		rooms[i].id, rooms[i].tokens = r.ID, [2]string{first, second}
	}
	must(h.store.db.Exec("PRAGMA max_page_count = 1")) // SQLite takes this as no more than it has
	var err error
	for turn := 0; err == nil; turn++ {
		r := &rooms[turn%len(rooms)]
		if _, err = h.Play(r.id, r.tokens[r.played%2], string(moves[r.played]), r.played); err == nil {
			r.played++
		}
	}
	if !errors.Is(err, ErrNotSaved) || !errors.Is(err, fault.ErrDiskFull) {
		t.Errorf("got %v", err)
	}
	for range 2 {
		for _, r := range rooms {
			if got := len(must(h.Get(r.id)).Moves); got != r.played {
				t.Errorf("%d moves were acknowledged, and there are %d", r.played, got)
			}
		}
		_ = h.Close()
		h = openHall(t, folder)
	}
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
		if _, _, err := h.Join(id, Visitor{Nickname: fmt.Sprint(i)}); err != nil || h.Free(id, game.Second) != nil {
			t.Fatal(err)
		}
	}
	var last Room
	for len(watcher.Updates()) > 0 {
		last = <-watcher.Updates()
	}
	if last.Seats != must(h.Get(id)).Seats {
		t.Errorf("it ended with %+v", last.Seats)
	}
}
