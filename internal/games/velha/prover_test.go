package velha_test

import (
	"iter"
	"slices"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games/velha"
	"tabuleiro/internal/solver"
)

// smallBoards has the earliest ply of each at which minimax is quick.
var smallBoards = map[string]int{"velha:4x3:3": 2, "velha:4x4:3": 7, "velha:5x4:4": 11, "velha:7x3:4": 12}

// boards goes through every board up to a side, with every length of line in a range.
func boards(t *testing.T, side, shortest, longest int) iter.Seq[*velha.Game] {
	return func(yield func(*velha.Game) bool) {
		for columns := 3; columns <= side; columns++ {
			for rows := 3; rows <= side; rows++ {
				for length := shortest; length <= min(longest, max(columns, rows)); length++ {
					g, err := velha.New(columns, rows, length)
					if err != nil {
						t.Fatal(err)
					}
					if !yield(g) {
						return
					}
				}
			}
		}
	}
}

// latePositions goes through the ends of random games.
func latePositions(g game.Game) iter.Seq[velha.Position] {
	return func(yield func(velha.Position) bool) {
		for seed := range gametest.Sized(20, 600) {
			r := gametest.LongGame(g, gametest.Seeded(seed))
			for ply := smallBoards[g.Name()]; ply < r.Len(); ply++ {
				if !yield(r.At(ply).(velha.Position)) {
					return
				}
			}
		}
	}
}

func TestValuesAgreeWithMinimaxOnEverySmallBoard(t *testing.T) {
	values := map[game.Value]int{}
	for g := range boards(t, 6, 3, 5) {
		exact, random := gametest.Solver(t, g, solver.Options{}), gametest.Seeded(1)
		for range gametest.Sized(2, 60) {
			r, ply := gametest.LongGame(g, random), len(g.Start().Moves())-9
			if ply >= r.Len() {
				continue
			}
			p, minimax := r.At(ply), gametest.Minimax{}
			want := minimax.Value(p, p.Turn())
			if got := exact.Value(t.Context(), p, p.Turn()); got != want {
				t.Fatalf("%s %v: got %v, want %v", g.Name(), p.Diagram(), got, want)
			}
			values[want]++
		}
	}
	if min(values[game.Win], values[game.Draw], values[game.Loss]) < 5 {
		t.Errorf("the values are lopsided: %v", values)
	}
}

func TestDroppingNeedlessLinesKeepsTheValue(t *testing.T) {
	for name := range smallBoards {
		g, minimax, checked := gametest.Game(t, name), gametest.Minimax{}, 0
		exact := gametest.Solver(t, g, solver.Options{})
		for p := range latePositions(g) {
			if velha.NeedlessLines(p) == 0 {
				continue
			}
			if got, want := exact.Value(t.Context(), p, p.Turn()), minimax.Value(p, p.Turn()); got != want {
				t.Fatalf("%s %v: got %v, want %v", name, p.Diagram(), got, want)
			}
			checked++
		}
		if checked == 0 {
			t.Errorf("%s: no line was dropped", name)
		}
	}
}

func TestEveryMoveThatLeavesAForkLoses(t *testing.T) {
	checked := 0
	for name := range smallBoards {
		minimax := gametest.Minimax{}
		for p := range latePositions(gametest.Game(t, name)) {
			spoilers, forked := velha.ForkSpoilers(p)
			for _, move := range p.Moves() {
				if !forked || slices.Contains(spoilers, move) {
					continue
				}
				if got := minimax.Value(game.After(p, move), p.Turn()); got != game.Loss {
					t.Fatalf("%s %v: %s is skipped, but is a %v", name, p.Diagram(), move, got)
				}
				checked++
			}
		}
	}
	if checked < 50 {
		t.Errorf("only %d moves were skipped", checked)
	}
}
