//go:build linux

package arena_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/versioned"
)

func TestFoldersThatAreRefused(t *testing.T) {
	c := newCup(t, "random", "random")
	expect := func(c cup, want error) {
		t.Helper()
		if got := c.run(t); !errors.Is(got.err, want) {
			t.Errorf("got %v, want %v", got.err, want)
		}
	}
	expect(c, nil)
	longer := c
	longer.Games, longer.Update = 4, true
	expect(longer, arena.ErrOther)
	held := must(arena.Open(c.path, versioned.Shard{}))
	expect(c, versioned.ErrInUse)
	held.Close()
	write(c.path+"/results.jsonl", "junk\n", 0o644)
	expect(c, versioned.ErrDamaged)
	write(c.path+"/tournament.json", `{"format": 99}`, 0o644)
	expect(c, versioned.ErrNewer)
	c.path = filepath.Dir(write(t.TempDir()+"/thesis.doc", "", 0o644))
	expect(c, versioned.ErrNotEmpty)
}

func TestAJournalThatWasCutShortOrSavedByAnEditorStillCounts(t *testing.T) {
	c := newCup(t, "random", "random")
	must(0, c.run(t).err)
	path := c.path + "/results.jsonl"
	journal := string(must(os.ReadFile(path)))
	write(path, journal[:len(journal)-9], 0o644)
	if got := c.run(t); got.err != nil || got.played != 1 || len(got.results) != 2 {
		t.Errorf("after a line cut short: %+v", got)
	}
	write(path, "\ufeff"+strings.ReplaceAll(strings.TrimSpace(journal), "\n", "\r"), 0o644)
	if got := c.run(t); got.err != nil || got.played != 0 {
		t.Errorf("after an editor changed the line ends: %+v", got)
	}
}

func TestEachOpeningIsPlayedFromBothSides(t *testing.T) {
	c := newCup(t, "random", "defender")
	c.Game, c.Games, c.Openings = "rastros", 4, 4
	got := c.run(t)
	must(0, got.err)
	opening := func(i int) string { return got.results[i].Moves[:len("d4 d5 c5 c6")] }
	if opening(0) != opening(1) || opening(2) != opening(3) || opening(0) == opening(2) {
		t.Errorf("the openings are %s, %s, %s and %s", opening(0), opening(1), opening(2), opening(3))
	}
	if got.results[0].Players[0] != got.results[1].Players[1] {
		t.Error("the players kept their sides")
	}
}

func TestTheEstimateIsTheTimeOfEveryMove(t *testing.T) {
	velha := arena.Tournament{Settings: arena.Settings{Game: "velha", Time: 2 * time.Second}}
	// A game of Velha has from five to nine moves.
	if got := velha.Estimate(100); got < 1000*time.Second || got > 1800*time.Second {
		t.Errorf("got %v", got)
	}
	velha.Time = 1000 * time.Hour
	if got := velha.Estimate(1e9); got < velha.Time {
		t.Errorf("a huge estimate overflows to %v", got)
	}
}

func TestEqualPointsShareAPlaceAndRepeatedGamesAreNoEvidence(t *testing.T) {
	tournament := &arena.Tournament{Entrants: []entrant.Entrant{{Name: "a"}, {Name: "b"}, {Name: "c"}}}
	beats := func(winner, loser, moves string) *arena.Result {
		return &arena.Result{Fixture: arena.Fixture{Players: [2]string{winner, loser}}, Winner: 1, Moves: moves}
	}
	once := []*arena.Result{beats("b", "a", "x"), beats("c", "a", "x")}
	table := tournament.Standings(once)
	places := fmt.Sprint(table[0].Place, table[1].Place, table[2].Place, table[2].Name)
	if places != "1 1 3a" || table[0].Elo != table[1].Elo || table[2].Elo >= 0 {
		t.Errorf("got %+v", table)
	}
	repeated := tournament.Standings(slices.Repeat(once, 50))
	varied := tournament.Standings(append(once, beats("b", "a", "y"), beats("c", "a", "y")))
	if repeated[2].Elo != table[2].Elo || repeated[2].Margin != table[2].Margin || varied[2].Elo >= table[2].Elo {
		t.Errorf("got %+v and %+v", repeated, varied)
	}
}
