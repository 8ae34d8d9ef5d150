package versioned_test

import (
	"errors"
	"os"
	"sync"
	"testing"

	"tabuleiro/internal/base/versioned"
)

type state struct{ Format, Seed int }

var layout = versioned.Layout{StateFile: "state.json", Format: 1}

func TestShardsAreSpeltFromOne(t *testing.T) {
	for _, text := range []string{"", "3", "0/4", "5/4", "-1/4", "1/0", "1/2/3", "a/b", "/4"} {
		if shard, err := versioned.ParseShard(text); !errors.Is(err, versioned.ErrShard) {
			t.Errorf("%q gives %v, %v", text, shard, err)
		}
	}
	if shard, err := versioned.ParseShard("04/10"); err != nil || shard.String() != "4/10" {
		t.Errorf("got %v, %v", shard, err)
	}
}

func TestEachTaskIsInOneShard(t *testing.T) {
	const count = 7
	for task := range 50 {
		owners := 0
		for number := 1; number <= count; number++ {
			if (versioned.Shard{Number: number, Count: count}).Has(task) {
				owners++
			}
		}
		if owners != 1 || !(versioned.Shard{}).Has(task) {
			t.Errorf("task %d is in %d shards", task, owners)
		}
	}
}

func TestShardsThatBeginAtOnceAgreeOnTheState(t *testing.T) {
	path := t.TempDir()
	stored := make([]state, 8)
	var shards sync.WaitGroup
	for i := range stored {
		shards.Go(func() {
			shard := versioned.Shard{Number: i + 1, Count: len(stored)}
			folder, err := versioned.Open(path, layout, new(state), shard)
			if err != nil {
				t.Error(err)
				return
			}
			defer folder.Close()
			if err := folder.Begin(state{Format: 1, Seed: i + 1}, &stored[i]); err != nil {
				t.Error(err)
			}
		})
	}
	shards.Wait()
	for _, got := range stored {
		if got != stored[0] || got.Seed == 0 {
			t.Fatalf("the shards have %v", stored)
		}
	}
	if entries, _ := os.ReadDir(path); len(entries) != 2 {
		t.Errorf("there is more than the state and the lock: %v", entries)
	}
}

func TestAShardAndAWholeRunDoNotShareAFolder(t *testing.T) {
	whole, shard := versioned.Shard{}, versioned.Shard{Number: 1, Count: 2}
	for _, runs := range [][2]versioned.Shard{{whole, shard}, {shard, whole}, {whole, whole}} {
		path := t.TempDir()
		first, err := versioned.Open(path, layout, new(state), runs[0])
		if err != nil {
			t.Fatal(err)
		}
		if _, err := versioned.Open(path, layout, new(state), runs[1]); !errors.Is(err, versioned.ErrInUse) {
			t.Errorf("%v gives %v", runs, err)
		}
		first.Close()
	}
}
