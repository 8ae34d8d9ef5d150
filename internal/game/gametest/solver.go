package gametest

import (
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
)

// Solver returns a solver that is closed when the test ends.
func Solver(t testing.TB, g game.Game, options solver.Options) *solver.Solver {
	t.Helper()
	exact, err := games.NewSolver(g, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(exact.Close)
	return exact
}

// checkKey checks that a position's key leads back to one just like it.
func checkKey(t *testing.T, p game.Position) {
	t.Helper()
	again := solver.Standard(p)
	for what, isSame := range map[string]bool{
		"key":             again.Key() == p.Key(),
		"outcome":         again.Outcome() == p.Outcome(),
		"ply":             again.Ply() == p.Ply(),
		"number of moves": len(again.Moves()) == len(p.Moves()),
	} {
		if !isSame {
			t.Fatalf("%v is restored from its key with another %s, as %v", p.Diagram(), what, again.Diagram())
		}
	}
	if len(p.Promising()) != len(p.Moves()) {
		t.Fatalf("%v: Promising gives %v, which are not all the moves", p.Diagram(), p.Promising())
	}
}
