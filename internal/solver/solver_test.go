package solver_test

import (
	"context"
	"fmt"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
)

var setups = map[string]solver.Options{
	"book":           {},
	"book, threads":  {Threads: 3},
	"plain":          {NoBook: true},
	"threads":        {NoBook: true, Threads: 3},
	"small":          {NoBook: true, Memory: solver.MinMemory},
	"small, threads": {NoBook: true, Memory: solver.MinMemory, Threads: 2},
}

func TestSolvedPositions(t *testing.T) {
	for _, name := range gametest.SolvedGames() {
		for setup, options := range setups {
			t.Run(name+"/"+setup, func(t *testing.T) {
				t.Parallel()
				exact := gametest.Solver(t, gametest.Game(t, name), options)
				for _, want := range gametest.SolvedSample(t, name) {
					if options.Memory > 0 && want.Len() < 11 && want.Game().Family() != "velha" {
						continue // minutes each, in so small a table
					}
					got := exact.Analyse(t.Context(), want.Position(), nil)
					if got.Value.String() != want.Value || game.Join(got.Keeping(), " ") != want.Keeping {
						t.Errorf("%v: got %v by %v, want %s by %s",
							want.Moves(), got.Value, got.Keeping(), want.Value, want.Keeping)
					}
				}
			})
		}
	}
}

func TestAgreesWithMinimax(t *testing.T) {
	// Each game, and the earliest ply that minimax can afford.
	for name, from := range map[string]int{
		"velha": 0, "velha:4x3:3": 1, "velha:3x5:3": 5, "velha:4": 6, "velha:5x4:4": 9, "velha:5x5:4": 14,
		"velha:8x3:4": 13, "velha:6x6:5": 25, "velha:9x8:6": 62, "velha:12x11:7": 123,
		"quarto": 18, "quarto:squares": 17, "rastros:5": 3, "rastros:6": 13, "rastros:7": 25, "rastros": 39,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, checked := gametest.Game(t, name), 0
			solvers := []*solver.Solver{
				gametest.Solver(t, g, setups["plain"]),
				gametest.Solver(t, g, setups["small, threads"]),
			}
			minimax := gametest.Minimax{}
			for seed := 0; checked < gametest.Sized(25, 1500); seed++ {
				if len(minimax) > 300_000 { // games on a small board share most positions, and others few
					clear(minimax)
				}
				r := gametest.LongGame(g, gametest.Seeded(seed))
				for ply := from + gametest.Sized(2, 0); ply < r.Len(); ply++ {
					p := r.At(ply)
					want := minimax.Value(p, p.Turn())
					for _, exact := range solvers {
						for _, asked := range []game.Position{p, solver.Standard(p)} {
							if got := exact.Value(t.Context(), asked, p.Turn()); got != want {
								t.Fatalf("%v: got %v, want %v", r.Prefix(ply).Moves(), got, want)
							}
						}
					}
					checked++
				}
			}
		})
	}
}

var published = []struct {
	name  string
	value game.Value
	slow  bool
}{
	{"velha", game.Draw, false}, {"velha:4x3:3", game.Win, false}, {"velha:4x4:3", game.Win, false},
	{"velha:6x5:4", game.Win, false}, {"velha:6x6:4", game.Win, false}, {"velha:9x4:4", game.Win, true},
	{"velha:5x4:4", game.Draw, false}, {"velha:6x4:4", game.Draw, false}, {"velha:7x4:4", game.Draw, false},
	{"velha:8x4:4", game.Draw, true}, {"velha:5x5:4", game.Draw, false}, {"velha:6x6:5", game.Draw, false},
	{"velha:7x7:5", game.Draw, false}, {"velha:8x7:5", game.Draw, true}, {"velha:8x8:5", game.Draw, true},
	{"rastros:7", game.Win, true}, {"quarto", game.Draw, true},
}

func TestPublishedValues(t *testing.T) {
	check := func(name string, want game.Value) {
		g := gametest.Game(t, name)
		if got := gametest.Solver(t, g, setups["threads"]).Value(t.Context(), g.Start(), game.First); got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
	for _, known := range published {
		if !known.slow || gametest.Sized(false, true) {
			check(known.name, known.value)
		}
	}
	for side := 4; side <= 19; side++ {
		check(fmt.Sprint("velha:", side), game.Draw)
	}
}

func TestVelhaUpToSymmetry(t *testing.T) {
	seen := map[string]bool{}
	var visit func(p game.Position)
	visit = func(p game.Position) {
		if key := p.Key(); !seen[key] {
			seen[key] = true
			for _, move := range p.Moves() {
				visit(game.After(p, move))
			}
		}
	}
	visit(gametest.Position(t, "velha", ""))
	if len(seen) != 765 {
		t.Errorf("velha has %d positions", len(seen))
	}
}

// TestAProofCutShortLeavesNothingFalse stops proofs at every length, in one table.
func TestAProofCutShortLeavesNothingFalse(t *testing.T) {
	for _, name := range []string{"rastros:6", "quarto", "velha:5x5:4"} {
		for _, setup := range []string{"plain", "threads"} {
			exact, cut := gametest.Solver(t, gametest.Game(t, name), setups[setup]), 0
			for _, want := range gametest.SolvedSample(t, name) {
				p, got := want.Position(), game.Unknown
				for nodes := int64(1); got == game.Unknown; nodes += nodes/2 + 1 {
					exact.Within(nodes, func() { got = exact.Value(t.Context(), p, p.Turn()) })
					if got == game.Unknown {
						cut++
					}
				}
				if got.String() != want.Value {
					t.Errorf("%s %v: got %v, want %s", name, want.Moves(), got, want.Value)
				}
			}
			if cut == 0 {
				t.Errorf("%s: no proof was cut short", name)
			}
		}
	}
}

func TestCancellingKeepsWhatWasProven(t *testing.T) {
	p := gametest.Position(t, "velha:15x15:5", "h8 a1 h9 a3 h10")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	got := gametest.Solver(t, p.Game(), setups["threads"]).Analyse(ctx, p, func(a solver.Analysis) {
		if len(a.Moves) >= 20 {
			cancel()
		}
	})
	if got.Value != game.Unknown || len(got.Moves) < 20 || got.Moves["h7"] != game.Unknown {
		t.Errorf("got %v", got)
	}
}

func TestSearchesAllocateNothingPerNode(t *testing.T) {
	for name, moves := range map[string]string{
		"rastros:6": "", "quarto": "blsf a1 tdce b2 bdcf c4 tlse d1 blce a3 tdsf", "velha:5x5:4": "",
	} {
		p := gametest.Position(t, name, moves)
		exact := gametest.Solver(t, p.Game(), setups["plain"])
		allocations := testing.AllocsPerRun(1, func() { exact.Forget(); exact.Value(t.Context(), p, p.Turn()) })
		if nodes := exact.Nodes() / 2; nodes < 2000 || allocations > 50 {
			t.Errorf("%s: %v allocations in %d nodes", name, allocations, nodes)
		}
	}
}

func benchmark(b *testing.B, threads int, positions ...game.Position) {
	var nodes int64
	for b.Loop() {
		exact, err := games.NewSolver(positions[0].Game(), solver.Options{NoBook: true, Threads: threads})
		if err != nil {
			b.Fatal(err)
		}
		for _, p := range positions {
			exact.Value(b.Context(), p, p.Turn())
		}
		nodes = exact.Nodes()
		exact.Close()
	}
	b.ReportMetric(float64(nodes), "nodes/op")
}

func BenchmarkStart(b *testing.B) {
	for _, name := range []string{"velha:8x7:5", "velha:8x4:4", "velha:9x4:4", "rastros:7", "quarto"} {
		for threads := 1; threads <= 2; threads++ {
			b.Run(fmt.Sprintf("%s/threads=%d", name, threads), func(b *testing.B) {
				benchmark(b, threads, gametest.Position(b, name, ""))
			})
		}
	}
}

func BenchmarkPositions(b *testing.B) {
	for _, name := range []string{"rastros:7", "rastros", "quarto", "quarto:squares"} {
		var positions []game.Position
		for _, solved := range gametest.SolvedPositions(b, name) {
			positions = append(positions, solved.Position())
		}
		b.Run(name, func(b *testing.B) { benchmark(b, 1, positions...) })
	}
}
