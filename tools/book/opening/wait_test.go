package opening_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
)

// BenchmarkWait times the analysis of random positions at each length of game, each by a new
// solver with the book and one thread. Run it with -benchtime 100x or more.
func BenchmarkWait(b *testing.B) {
	const plies = 32 // all of Quarto. Rastros takes no time long before.
	for _, name := range []string{"rastros", "quarto", "quarto:squares"} {
		g := gametest.Game(b, name)
		for ply := range plies {
			b.Run(fmt.Sprintf("%s/ply=%d", name, ply), func(b *testing.B) {
				var waits []float64
				for random := gametest.Seeded(ply); b.Loop(); {
					b.StopTimer()
					r := gametest.LongGame(g, random)
					for r.Len() <= ply {
						r = gametest.LongGame(g, random)
					}
					b.StartTimer()
					waits = append(waits, wait(b, r.At(ply)).Seconds())
				}
				slices.Sort(waits)
				b.ReportMetric(waits[(len(waits)*99+99)/100-1], "s/99%")
				b.ReportMetric(slices.Max(waits), "s/worst")
			})
		}
	}
}

func wait(b *testing.B, p game.Position) time.Duration {
	began := time.Now()
	exact, err := games.NewSolver(p.Game(), solver.Options{})
	if err != nil {
		b.Fatal(err)
	}
	defer exact.Close()
	exact.Analyse(b.Context(), p, nil)
	return time.Since(began)
}
