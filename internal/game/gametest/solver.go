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
	if again.Key() != p.Key() || again.Outcome() != p.Outcome() || again.Ply() != p.Ply() ||
		len(again.Moves()) != len(p.Moves()) || len(p.Promising()) != len(p.Moves()) {
		t.Fatalf("%v is restored from its key as %v", p.Diagram(), again.Diagram())
	}
}
