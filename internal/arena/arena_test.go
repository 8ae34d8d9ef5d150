//go:build linux

package arena_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/versioned"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/submission"
)

func TestMain(m *testing.M) {
	process.ServeIfSupervisor(os.Args[1:])
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(path, content string, mode os.FileMode) string {
	must(0, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), mode)))
	return path
}

func run(t testing.TB, path string, settings arena.Settings, update bool, arguments ...string) (results []*arena.Result, played int, entry arena.Entry, err error) {
	request := arena.Request{Settings: settings, Seed: 1, Update: update, Jobs: 2}
	if request.Entrants, _, err = entrant.Parse(arguments); err != nil {
		t.Fatal(err)
	}
	folder, err := arena.Open(path)
	if err != nil {
		return nil, 0, entry, err
	}
	defer folder.Close()
	if entry, err = folder.Enter(t.Context(), request); err != nil {
		return nil, 0, entry, err
	}
	_, pending := folder.Progress()
	err = folder.Play(t.Context(), pending, 2, new(atomic.Int64))
	results, _ = folder.Progress()
	return results, len(pending), entry, err
}

var quick = arena.Settings{Game: "rastros:5", Games: 2, Time: time.Second, Strict: true, Compiler: submission.CourseCompiler}

func TestFoldersThatAreRefused(t *testing.T) {
	cup, other := t.TempDir(), quick
	other.Games = 4
	if _, _, _, err := run(t, cup, quick, false, "random", "random"); err != nil {
		t.Fatal(err)
	}
	expect := func(path string, settings arena.Settings, want error) {
		t.Helper()
		if _, _, _, err := run(t, path, settings, true, "random", "random"); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	expect(cup, other, arena.ErrOther)
	held := must(arena.Open(cup))
	expect(cup, quick, versioned.ErrInUse)
	held.Close()
	journal := string(must(os.ReadFile(cup + "/results.jsonl")))
	write(cup+"/results.jsonl", journal[:len(journal)-9], 0o644)
	if results, played, _, err := run(t, cup, quick, false, "random", "random"); err != nil || played != 1 || len(results) != 2 {
		t.Errorf("after a line cut short it played %d: %v", played, err)
	}
	write(cup+"/results.jsonl", "\ufeff"+strings.ReplaceAll(strings.TrimSpace(journal), "\n", "\r"), 0o644)
	if _, played, _, err := run(t, cup, quick, false, "random", "random"); err != nil || played != 0 {
		t.Errorf("after an editor changed the line ends it played %d: %v", played, err)
	}
	write(cup+"/results.jsonl", "junk\n"+journal, 0o644)
	expect(cup, quick, versioned.ErrDamaged)
	write(cup+"/tournament.json", `{"format": 99}`, 0o644)
	expect(cup, quick, versioned.ErrNewer)
	expect(filepath.Dir(write(t.TempDir()+"/thesis.doc", "", 0o644)), quick, versioned.ErrNotEmpty)
}

func TestEachOpeningIsPlayedFromBothSides(t *testing.T) {
	settings := quick
	settings.Game, settings.Games, settings.Openings = "rastros", 4, 4
	results, _, _, err := run(t, t.TempDir(), settings, false, "random", "club")
	opening := func(i int) string { return results[i].Moves[:len("d4 d5 c5 c6")] }
	if err != nil || opening(0) != opening(1) || opening(2) != opening(3) || opening(0) == opening(2) || results[0].Players[0] != results[1].Players[1] {
		t.Errorf("got %+v, %v", results, err)
	}
}

func TestEqualPointsShareAPlaceAndRepeatedGamesAreNoEvidence(t *testing.T) {
	tournament := &arena.Tournament{Entrants: []entrant.Entrant{{Name: "a"}, {Name: "b"}, {Name: "c"}}}
	beats := func(winner, loser, moves string) *arena.Result {
		return &arena.Result{Fixture: arena.Fixture{Players: [2]string{winner, loser}}, Winner: 1, Moves: moves}
	}
	once := []*arena.Result{beats("b", "a", "x"), beats("c", "a", "x")}
	table := tournament.Standings(once)
	if got := fmt.Sprint(table[0].Place, table[1].Place, table[2].Place, table[2].Name); got != "1 1 3a" || table[0].Elo != table[1].Elo || table[2].Elo >= 0 {
		t.Errorf("got %+v", table)
	}
	repeated := tournament.Standings(slices.Repeat(once, 50))
	varied := tournament.Standings(append(once, beats("b", "a", "y"), beats("c", "a", "y")))
	if repeated[2].Elo != table[2].Elo || repeated[2].Margin != table[2].Margin || varied[2].Elo >= table[2].Elo {
		t.Errorf("got %+v and %+v", repeated, varied)
	}
}
