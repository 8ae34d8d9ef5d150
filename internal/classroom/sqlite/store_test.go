package sqlite

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom"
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
	h := must(OpenHall(folder, time.Now))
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

func TestRoomsOutliveTheServerAndTokensAreNotStored(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "new #1 100%", "data")
	h := openHall(t, folder)
	id, token := create(t, h)
	must(h.Play(id, token, "B2", 0))
	if err := errors.Join(h.SetHelp(classroom.HelpRequest{On: false}), h.Close()); err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(must(os.ReadFile(filepath.Join(folder, DatabaseName))), []byte(token)) {
		t.Error("the token is in the database")
	}
	h = openHall(t, folder)
	r := must(h.Get(strings.ToLower(id)))
	if game.Join(r.Moves, " ") != "b2" || must(r.SeatOf(token)) != game.First ||
		r.Seats[0].Nickname != "Inês" || !h.Club().HelpOff {
		t.Errorf("got %+v", r)
	}
}

func TestADatabaseThatCannotBeUsedIsNamedAndLeftAlone(t *testing.T) {
	junk := bytes.Repeat([]byte("junk"), 2000)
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
		"garbage":  {func(path string) { _ = os.WriteFile(path, junk, 0o600) }, ErrDamaged},
		"cut":      {func(path string) { _ = os.Truncate(path, 6000) }, ErrDamaged},
		"bad move": {alter("UPDATE rooms SET moves = 'z9'"), ErrDamaged},
		"bad page": {alter(`PRAGMA writable_schema = 1; UPDATE sqlite_schema
			SET rootpage = (SELECT rootpage FROM sqlite_schema WHERE name = 'rooms_by_salt')
			WHERE name = 'tournaments'`), ErrDamaged},
		"newer":   {alter("PRAGMA user_version = 99"), ErrNewer},
		"foreign": {alter("PRAGMA application_id = 7"), ErrForeign},
	} {
		folder := t.TempDir()
		h, path := openHall(t, folder), filepath.Join(folder, DatabaseName)
		create(t, h)
		if _, err := OpenHall(folder, time.Now); !errors.Is(err, ErrInUse) {
			t.Errorf("a second server got %v", err)
		}
		_ = h.Close()
		c.spoil(path)
		before := must(os.ReadFile(path))
		_, err := OpenHall(folder, time.Now)
		if !errors.Is(err, c.want) || !strings.Contains(err.Error(), DatabaseName) {
			t.Errorf("%s: got %v", name, err)
		}
		if !bytes.Equal(before, must(os.ReadFile(path))) {
			t.Errorf("%s: the file changed", name)
		}
	}
}

func TestAFullDiskRefusesTheMoveAndKeepsEarlierOnes(t *testing.T) {
	folder := t.TempDir()
	s, stored, err := openStore(folder)
	if err != nil {
		t.Fatal(err)
	}
	h := classroom.NewHall(s, stored, time.Now)
	g := gametest.Game(t, "velha:19x19:19")
	moves := gametest.LongGame(g, gametest.Seeded(1)).Moves()
	var rooms [8]struct {
		id     string
		tokens [2]string
		played int
	}
	for i := range rooms {
		r, first, _ := h.Create(g, classroom.Visitor{})
		second, _, _ := h.Join(r.ID, classroom.Visitor{})
		rooms[i].id, rooms[i].tokens = r.ID, [2]string{first, second}
	}
	must(s.db.Exec("PRAGMA max_page_count = 1")) // SQLite takes this as no more than it has
	for turn := 0; err == nil; turn++ {
		r := &rooms[turn%len(rooms)]
		if _, err = h.Play(r.id, r.tokens[r.played%2], string(moves[r.played]), r.played); err == nil {
			r.played++
		}
	}
	if !errors.Is(err, classroom.ErrNotSaved) || !errors.Is(err, fault.ErrDiskFull) {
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

func TestABackupOpensAsTheDatabase(t *testing.T) {
	h, restored := openHall(t, t.TempDir()), t.TempDir()
	id, token := create(t, h)
	must(h.SaveClass(classroom.SaveClassRequest{Name: "5.º A", Pupils: []classroom.Newcomer{{Name: "Ana"}}}))
	var backup bytes.Buffer
	if err := h.Backup(&backup); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(restored, DatabaseName), backup.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	again := openHall(t, restored)
	if _, err := again.Play(id, token, "b2", 0); err != nil || !reflect.DeepEqual(again.Club(), h.Club()) {
		t.Errorf("the club is %+v: %v", again.Club(), err)
	}
}

// Moving rows between pages can leave copies of them in unused space. Here a plain delete does that every time.
func TestErasingReachesUnusedSpace(t *testing.T) {
	folder := t.TempDir()
	s, stored, err := openStore(folder)
	if err != nil {
		t.Fatal(err)
	}
	h := classroom.NewHall(s, stored, time.Now)
	defer h.Close()
	list := classroom.SaveClassRequest{Name: "5.º A", Pupils: []classroom.Newcomer{{Name: "Anastácia"}}}
	class := must(h.SaveClass(list))
	must(s.db.Exec(`PRAGMA secure_delete = 0; INSERT INTO diaries VALUES ('gone', 'It has Anastácia');
		DELETE FROM diaries WHERE pupil = 'gone'; PRAGMA secure_delete = 1`))
	if err := h.Erase(classroom.Erasure{Class: class}); err != nil {
		t.Fatal(err)
	}
	if bytes.Contains(must(os.ReadFile(filepath.Join(folder, DatabaseName))), []byte("Anastácia")) {
		t.Error("the name is still in the file")
	}
}
