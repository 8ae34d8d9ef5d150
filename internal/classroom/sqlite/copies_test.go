package sqlite

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"time"

	"tabuleiro/internal/classroom"
)

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func backupOf(t *testing.T, h *classroom.Hall) []byte {
	var backup bytes.Buffer
	succeed(t, h.Backup(&backup))
	return backup.Bytes()
}

func restore(t *testing.T, h *classroom.Hall, backup []byte) {
	t.Helper()
	succeed(t, h.Restore(must(h.Receive(bytes.NewReader(backup))).ID))
}

func addClass(h *classroom.Hall, id, name string, pupils ...string) classroom.Class {
	var newcomers []classroom.Newcomer
	for _, pupil := range pupils {
		newcomers = append(newcomers, classroom.Newcomer{Name: pupil})
	}
	id = must(h.SaveClass(classroom.SaveClassRequest{ID: id, Name: name, Pupils: newcomers}))
	return *must(h.Club().Class(id))
}

func pupilsIn(t *testing.T, h *classroom.Hall, c classroom.Copy) (count int) {
	succeed(t, h.OpenCopy(c.ID, func(aside *classroom.Hall) error {
		for _, class := range aside.Club().Classes {
			count += len(class.Pupils)
		}
		return nil
	}))
	return count
}

// filesWith lists the files under a folder that have a text.
func filesWith(t *testing.T, folder, text string) (paths []string) {
	succeed(t, filepath.WalkDir(folder, func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && bytes.Contains(must(os.ReadFile(path)), []byte(text)) {
			paths = append(paths, path)
		}
		return err
	}))
	return paths
}

func TestRestoringReplacesEverythingAndCanBeUndone(t *testing.T) {
	folder := t.TempDir()
	h := openHall(t, folder)
	addClass(h, "", "5.º A", "Ana")
	id, token := create(t, h)
	backup, before := backupOf(t, h), h.Club()
	must(h.Play(id, token, "b2", 0))
	later, _ := create(t, h)
	addClass(h, "", "6.º B", "Rui")
	after := h.Club()
	staying, going := must(h.Watch(id)), must(h.Watch(later))
	<-staying.Updates()
	<-going.Updates()

	restore(t, h, backup)
	if _, open := <-going.Updates(); open || len((<-staying.Updates()).Moves) != 0 {
		t.Error("the watchers were not told")
	}
	if _, err := h.Get(later); !errors.Is(err, classroom.ErrNoRoom) || !reflect.DeepEqual(h.Club(), before) {
		t.Errorf("the later room gives %v, and the club is %+v", err, h.Club())
	}
	must(h.Play(id, token, "a1", 0))
	succeed(t, h.Close())

	h = openHall(t, folder)
	copies := must(h.Copies())
	if len(copies) != 1 || pupilsIn(t, h, copies[0]) != 2 || len(must(h.Get(id)).Moves) != 1 {
		t.Fatalf("the copies are %v", copies)
	}
	succeed(t, h.Restore(copies[0].ID))
	if _, err := h.Get(later); err != nil || !reflect.DeepEqual(h.Club(), after) {
		t.Errorf("the later room gives %v, and the club is %+v", err, h.Club())
	}
	for _, gone := range []string{copies[0].ID, "..", ""} {
		if err := h.RemoveCopy(gone); !errors.Is(err, classroom.ErrNoCopy) {
			t.Errorf("removing %q gives %v", gone, err)
		}
	}
}

func TestNoMoveOutlivesARestoreThatCameAfterIt(t *testing.T) {
	h := openHall(t, t.TempDir())
	rooms := map[string]string{}
	for range 8 {
		id, token := create(t, h)
		rooms[id] = token
	}
	received := must(h.Receive(bytes.NewReader(backupOf(t, h))))
	var players sync.WaitGroup
	for id, token := range rooms {
		players.Go(func() { must(h.Play(id, token, "b2", 0)) })
	}
	succeed(t, h.Restore(received.ID))
	players.Wait()
	for id := range rooms {
		inMemory, stored := must(h.Get(id)), must(h.Find(classroom.Query{ID: id}))[0]
		if !slices.Equal(inMemory.Moves, stored.Moves) {
			t.Errorf("%s has %v, and %v is stored", id, inMemory.Moves, stored.Moves)
		}
	}
}

func TestTheReleasesDatabasesCanBeRestored(t *testing.T) {
	for _, sample := range []string{"v1/data", "club-v2"} {
		released := must(os.ReadFile(filepath.Join("../../cli/testdata/released", sample, DatabaseName)))
		folder := t.TempDir()
		succeed(t, os.WriteFile(filepath.Join(folder, DatabaseName), released, 0o600))
		want := must(openHall(t, folder).Find(classroom.Query{}))
		h := openHall(t, t.TempDir())
		restore(t, h, released)
		if got := must(h.Find(classroom.Query{})); len(got) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %d rooms of %d", sample, len(got), len(want))
		}
	}
}

func TestABadBackupChangesNothing(t *testing.T) {
	folder := t.TempDir()
	h := openHall(t, folder)
	addClass(h, "", "5.º A", "Ana")
	good := backupOf(t, h)
	const versionAt, applicationAt, page = 63, 71, 4096
	with := func(at int, content ...byte) string {
		return string(slices.Concat(good[:at], content, good[at+len(content):]))
	}
	for file, want := range map[string]error{
		"": ErrNotBackup, "Ana;Rui": ErrNotBackup, string(good[:len(good)/2]): ErrNotBackup,
		with(versionAt, 99): ErrNewerBackup, with(applicationAt, 0): ErrNotBackup,
		with(len(good)-page, make([]byte, page)...): ErrNotBackup,
	} {
		if _, err := h.Receive(strings.NewReader(file)); !errors.Is(err, want) {
			t.Errorf("%d bytes give %v, and not %v", len(file), err, want)
		}
	}
	if _, err := h.Receive(iotest.TimeoutReader(iotest.HalfReader(bytes.NewReader(good)))); err == nil {
		t.Error("an upload that was cut short was taken")
	}
	for _, entry := range must(os.ReadDir(folder)) {
		if entry.IsDir() {
			t.Errorf("%s was left", entry.Name())
		}
	}
}

func TestErasingReachesTheCopies(t *testing.T) {
	folder := t.TempDir()
	h := openHall(t, folder)
	class := addClass(h, "", "5.º A", "Anastácia", "Rogério")
	addClass(h, "", "6.º B", "Valdemar")
	backup := backupOf(t, h)
	// These are only in the data that is replaced, and two of them are then enrolled anew.
	addClass(h, class.ID, class.Name, "Leopoldina", "Hermenegildo", "Bartolomeu")
	id, _ := create(t, h)
	_, _, err := h.Join(id, classroom.Visitor{Nickname: "Anastácia"})
	succeed(t, err)
	restore(t, h, backup)
	class = addClass(h, class.ID, class.Name, "Leopoldina", "Hermenegildo")
	must(h.Receive(bytes.NewReader(backupOf(t, h))))

	inFiles := func(want int, names ...string) {
		t.Helper()
		for _, name := range names {
			if paths := filesWith(t, filepath.Join(folder, asideFolder), name); len(paths) != want {
				t.Errorf("%s is in %q", name, paths)
			}
			if paths := filesWith(t, folder, name); want == 0 && paths != nil {
				t.Errorf("%s is in %q", name, paths)
			}
		}
	}
	succeed(t, h.Erase(classroom.Erasure{Pupil: class.Pupils[0].ID}))
	succeed(t, h.Erase(classroom.Erasure{Pupil: class.Pupils[2].ID}))
	inFiles(0, "Anastácia", "Leopoldina")
	inFiles(2, "Rogério", "Hermenegildo")
	inFiles(1, "Bartolomeu")
	succeed(t, h.Erase(classroom.Erasure{Class: class.ID}))
	inFiles(0, "Rogério", "Hermenegildo", "Bartolomeu", "5.º A")
	inFiles(2, "Valdemar")
}

func TestADamagedCopyHoldsAnErasureUpUntilItIsDeleted(t *testing.T) {
	folder := t.TempDir()
	h := openHall(t, folder)
	erasure := classroom.Erasure{Class: addClass(h, "", "5.º A", "Ana").ID}
	id := must(h.Receive(bytes.NewReader(backupOf(t, h)))).ID
	succeed(t, os.Truncate(filepath.Join(folder, asideFolder, id, DatabaseName), 5000))
	if err := h.Erase(erasure); !errors.Is(err, classroom.ErrNotErased) || h.Restore(id) == nil {
		t.Errorf("erasing gives %v", err)
	}
	succeed(t, h.RemoveCopy(id))
	succeed(t, h.Erase(erasure))
}

func TestOnlyAKilledDownloadsCopyIsRemovedAtStart(t *testing.T) {
	folder := t.TempDir()
	h := openHall(t, folder)
	download := backupOf(t, h)
	succeed(t, h.Close())
	byHand := must(os.ReadFile(filepath.Join(folder, DatabaseName)))
	cases := []struct {
		path    string
		content []byte
		stays   bool
	}{
		{draftPrefix + "12/rooms.db", download, false},
		{"backup3141592653/rooms.db", download, false},
		{"backup987654321/rooms.db-journal", nil, false},
		{"backup2025/rooms.db", download, true},
		{"backup20250131/rooms.db", download, true},
		{"backup2025013118/rooms.db", download, true},
		{"backup310120252/rooms.db", download, true},
		{"backup9999999999/rooms.db", download, true},
		{"backup1735689600/rooms.db", byHand, true},
		{"backup876543219/notes.txt", nil, true},
		{"backup/rooms.db", download, true},
	}
	for _, c := range cases {
		path := filepath.Join(folder, c.path)
		succeed(t, os.Mkdir(filepath.Dir(path), 0o700))
		succeed(t, os.WriteFile(path, c.content, 0o600))
	}
	openHall(t, folder)
	for _, c := range cases {
		if _, err := os.Stat(filepath.Join(folder, filepath.Dir(c.path))); c.stays != (err == nil) {
			t.Errorf("%s gives %v", c.path, err)
		}
	}
}

func TestADatabaseMovesWholeAndNeverOverAnother(t *testing.T) {
	running, to := t.TempDir(), filepath.Join(t.TempDir(), "new")
	h := openHall(t, running)
	addClass(h, "", "5.º A", "Anastácia")
	// The second time is a move that was cut short, or one from an earlier version that was used again.
	for copies := range 2 {
		// A killed server leaves its latest changes in the log alone.
		from := t.TempDir()
		for _, name := range []string{DatabaseName, DatabaseName + "-wal"} {
			succeed(t, os.WriteFile(filepath.Join(from, name), must(os.ReadFile(filepath.Join(running, name))), 0o600))
		}
		succeed(t, Move(from, to, time.Now()))
		moved := openHall(t, to)
		if !reflect.DeepEqual(moved.Club(), h.Club()) || len(must(moved.Copies())) != copies {
			t.Errorf("the club is %+v, beside %v", moved.Club(), must(moved.Copies()))
		}
		if left := must(os.ReadDir(from)); len(left) > 0 {
			t.Errorf("%v was left", left)
		}
		succeed(t, moved.Close())
	}
	if err := Move(running, to, time.Now()); !errors.Is(err, ErrInUse) || !HasDatabase(running) {
		t.Errorf("moving one in use gives %v", err)
	}
}
