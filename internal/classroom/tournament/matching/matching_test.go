package matching

import (
	"math/bits"
	"testing"

	"tabuleiro/internal/game/gametest"
)

func heaviestBySearch(weights [][]int64, left uint, known map[uint]int64) int64 {
	if left == 0 {
		return 0
	} else if best, is := known[left]; is {
		return best
	}
	a := bits.TrailingZeros(left)
	best := heaviestBySearch(weights, left&^(1<<a), known)
	for b := a + 1; b < len(weights); b++ {
		if left>>b&1 == 1 {
			best = max(best, weights[a][b]+heaviestBySearch(weights, left&^(1<<a|1<<b), known))
		}
	}
	known[left] = best
	return best
}

func TestNoMatchingIsHeavier(t *testing.T) {
	for seed := range gametest.Sized(1000, 100_000) {
		random := gametest.Seeded(seed)
		weights := make([][]int64, random.IntN(15))
		heaviest := []int64{2, 5, 30, 1 << 58}[seed%4]
		density := 0.2 + random.Float64()
		for a := range weights {
			weights[a] = make([]int64, len(weights))
			for b := range a {
				if random.Float64() < density {
					weights[a][b] = 1 + random.Int64N(heaviest)
					weights[b][a] = weights[a][b]
				}
			}
		}
		var total int64
		mates := Heaviest(len(weights), func(a, b int) int64 { return weights[a][b] })
		for a, b := range mates {
			if b >= 0 && (mates[b] != a || weights[a][b] == 0) {
				t.Fatalf("seed %d: %v is no matching", seed, mates)
			} else if b > a {
				total += weights[a][b]
			}
		}
		if want := heaviestBySearch(weights, 1<<len(weights)-1, map[uint]int64{}); total != want {
			t.Fatalf("seed %d: got %d, want %d", seed, total, want)
		}
	}
}
