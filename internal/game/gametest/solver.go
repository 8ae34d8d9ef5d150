package gametest

import (
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/search"
)

// Solver returns a solver that is closed when the test ends.
func Solver(t testing.TB, g game.Game, options search.Options) *search.Solver {
	t.Helper()
	solver, err := search.New(g, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(solver.Close)
	return solver
}

// checkKey checks that a position's key leads back to one just like it.
func checkKey(t *testing.T, p game.Position) {
	t.Helper()
	again := search.Standard(p)
	if search.Key(again) != search.Key(p) || again.Outcome() != p.Outcome() || again.Ply() != p.Ply() ||
		len(again.Moves()) != len(p.Moves()) || len(p.(search.Position).Promising()) != len(p.Moves()) {
		t.Fatalf("%v is restored from its key as %v", p.Diagram(), again.Diagram())
	}
}
