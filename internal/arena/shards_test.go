//go:build linux

package arena_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/base/versioned"
)

// cluster runs shards on one folder, in any order and with any mishap. After every step:
//   - each game that was finished is in the results, and no other is;
//   - each result is the one that a plain run gives;
//   - the journal has no game twice.
type cluster struct {
	t        *testing.T
	cup      cup
	running  []*arena.Folder
	finished map[arena.Fixture]bool
	// plain has the moves of each game in a run without shards, once the folder has its seed.
	plain map[arena.Fixture]string
}

func TestShardsLoseNoGameAndCountNoneTwice(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		c := &cluster{t: t, cup: newCup(t, "random", "random", "defender"), finished: map[arena.Fixture]bool{}}
		c.cup.Game, c.cup.Games, c.cup.Openings = "velha", 4, 1
		defer c.stopAll()
		c.start(r)
		r.Repeat(map[string]func(*rapid.T){
			"start": c.start, "play": c.play, "play on": c.play, "die": c.die, "gather": c.gather, "": c.check,
		})
		c.stopAll()
		last := c.cup.run(t)
		left := len(c.plain) - len(c.finished)
		if last.err != nil || last.played != left || !maps.Equal(movesOf(last.results), c.plain) {
			r.Fatalf("after %d games, the last run gives %+v", len(c.finished), last)
		}
		if _, err := os.Stat(c.slips()); !errors.Is(err, fs.ErrNotExist) {
			r.Fatal("the shards' files are still there")
		}
	})
}

func movesOf(results []*arena.Result) map[arena.Fixture]string {
	moves := map[arena.Fixture]string{}
	for _, r := range results {
		moves[r.Fixture] = r.Moves
	}
	return moves
}

func (c *cluster) slips() string { return filepath.Join(c.cup.path, "shards") }

func (c *cluster) enter(r *rapid.T, shard versioned.Shard) *arena.Folder {
	asked := c.cup
	asked.Shard, asked.Seed = shard, rapid.Uint64().Draw(r, "seed") // as when no --seed is given
	folder, _, err := asked.enter(c.t)
	if err != nil {
		r.Fatal(err)
	}
	return folder
}

// start may start a shard that is running already, or one of another count.
func (c *cluster) start(r *rapid.T) {
	count := rapid.IntRange(1, 3).Draw(r, "count")
	folder := c.enter(r, versioned.Shard{Number: rapid.IntRange(1, count).Draw(r, "number"), Count: count})
	c.running = append(c.running, folder)
	if c.plain == nil {
		alone := c.cup
		alone.path, alone.Seed = c.t.TempDir(), folder.Seed
		c.plain = movesOf(alone.run(c.t).results)
	}
}

func (c *cluster) pick(r *rapid.T) int {
	if len(c.running) == 0 {
		r.Skip("no shard is running")
	}
	return rapid.IntRange(0, len(c.running)-1).Draw(r, "shard")
}

func (c *cluster) play(r *rapid.T) { c.playOne(r, c.running[c.pick(r)]) }

func (c *cluster) playOne(r *rapid.T, folder *arena.Folder) {
	_, pending := folder.Progress()
	if len(pending) == 0 {
		return
	}
	fixture := rapid.SampledFrom(pending).Draw(r, "game")
	if err := play(c.t, folder, []arena.Fixture{fixture}); err != nil {
		r.Fatal(err)
	}
	c.finished[fixture] = true
}

// die ends a shard while it is writing a result.
func (c *cluster) die(r *rapid.T) {
	i := c.pick(r)
	c.running[i].Close()
	c.running = slices.Delete(c.running, i, i+1)
	write(filepath.Join(c.slips(), ".draft-1"), `{"players":["ran`, 0o644)
}

// gather is a plain run that dies after one game, or even before it has removed the slips that it took.
func (c *cluster) gather(r *rapid.T) {
	c.stopAll()
	slips := files{}
	for _, path := range must(filepath.Glob(filepath.Join(c.slips(), "*"))) {
		slips[path] = string(must(os.ReadFile(path)))
	}
	folder := c.enter(r, versioned.Shard{})
	defer folder.Close()
	if rapid.Bool().Draw(r, "plays") {
		c.playOne(r, folder)
		return
	}
	for path, content := range slips {
		write(path, content, 0o644)
	}
}

func (c *cluster) stopAll() {
	for _, folder := range c.running {
		folder.Close()
	}
	c.running = nil
}

func (c *cluster) check(r *rapid.T) {
	view := must(arena.Open(c.cup.path, versioned.Shard{Number: 1, Count: 1}))
	defer view.Close()
	results, _ := view.Progress()
	if len(results) != len(c.finished) {
		r.Fatalf("%d games were finished, and %d count", len(c.finished), len(results))
	}
	for _, result := range results {
		if !c.finished[result.Fixture] || result.Moves != c.plain[result.Fixture] {
			r.Fatalf("%+v is not the plain run's %q", result, c.plain[result.Fixture])
		}
	}
	journal, _ := os.ReadFile(filepath.Join(c.cup.path, "results.jsonl"))
	seen := map[arena.Fixture]bool{}
	for line := range bytes.Lines(journal) {
		var result arena.Result
		must(0, json.Unmarshal(line, &result))
		if seen[result.Fixture] {
			r.Fatalf("the journal has %v twice", result.Fixture)
		}
		seen[result.Fixture] = true
	}
}
