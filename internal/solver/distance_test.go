package solver_test

import (
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/solver"
)

// plainDistances is minimax by the rules alone: the winner, and the moves to the end.
type plainDistances map[game.Position]ending

type ending struct {
	winner game.Player
	moves  int
}

func (known plainDistances) of(p game.Position) ending {
	if p.Outcome().Over {
		return ending{p.Outcome().Winner, 0}
	}
	worth := func(e ending) int {
		switch e.winner {
		case game.Nobody:
			return 0
		case p.Turn():
			return 1000 - e.moves
		}
		return e.moves - 1000
	}
	best, found := known[p]
	if !found {
		for i, move := range p.Moves() {
			e := known.of(game.After(p, move))
			e.moves++
			if i == 0 || worth(e) > worth(best) {
				best = e
			}
		}
		known[p] = best
	}
	return best
}

func (e ending) distance(more int) int {
	if e.winner == game.Nobody {
		return 0
	}
	return e.moves + more
}

func TestDistancesAgreeWithPlainMinimax(t *testing.T) {
	// Each game, and the ply from which plain minimax is quick.
	for name, from := range map[string]int{
		"velha": 0, "velha:4x3:3": 3, "velha:4": 8, "velha:5x4:4": 12,
		"rastros:5": 5, "rastros:6": 14, "quarto": 19, "quarto:squares": 19,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g, plain, measured := gametest.Game(t, name), plainDistances{}, 0
			exact := gametest.Solver(t, g, solver.Options{Memory: solver.MinMemory})
			for seed := range gametest.Sized(3, 40) {
				r := gametest.LongGame(g, gametest.Seeded(seed))
				for ply := from; ply < r.Len(); ply++ {
					measured += checkDistances(t, exact, plain, r.Prefix(ply))
				}
			}
			if measured == 0 {
				t.Error("no distance was measured")
			}
		})
	}
}

// checkDistances compares those of a history's last position, and returns how many moves have one.
func checkDistances(t *testing.T, exact *solver.Solver, plain plainDistances, r record.Record) int {
	p := r.Position()
	// A first try with few nodes must leave nothing wrong behind.
	few := exact.AnalyseWithDistances(t.Context(), p, 30, nil)
	a := exact.AnalyseWithDistances(t.Context(), p, 1<<40, nil)
	want := plain.of(p).distance(0)
	if a.Distance.Moves != want || few.Distance.Moves != 0 && few.Distance != a.Distance {
		t.Fatalf("%v: the distance is %v, or %v with few nodes; want %d", r.Moves(), a.Distance, few.Distance, want)
	}
	for _, move := range p.Moves() {
		if want := plain.of(game.After(p, move)).distance(1); a.Distances[move].Moves != want {
			t.Fatalf("%v: %s has the distance %v, want %d", r.Moves(), move, a.Distances[move], want)
		}
	}
	return len(a.Distances)
}

func TestDistancesInTurns(t *testing.T) {
	for _, c := range []struct {
		game, moves string
		move        game.Move
		want        solver.Distance
		stubborn    string
	}{
		{"velha", "b2 b1", "a1", solver.Distance{Moves: 5, Turns: 3}, ""},
		{"velha", "b2 b1 a1", "c3", solver.Distance{Moves: 4, Turns: 2}, "c3"},
		{"velha:15x15:5", "h8 a1 i8 a15 j8 o1", "g8", solver.Distance{Moves: 3, Turns: 2}, ""},
		{"quarto", "blsf a1 bdsf b1 blse c1 bdce", "d1", solver.Distance{Moves: 1, Turns: 1}, ""},
		{"quarto", "blsf a1 bdsf b1 blse c1 tdce a4 tdcf b3 tlce d2", "bdce", solver.Distance{Moves: 2, Turns: 1}, "?"},
	} {
		p := gametest.Position(t, c.game, c.moves)
		exact := gametest.Solver(t, p.Game(), solver.Options{})
		var a solver.Analysis
		exact.Within(3*exact.Method().MoveNodes, func() { a = exact.AnalyseWithDistances(t.Context(), p, 50_000, nil) })
		if a.Distances[c.move] != c.want || c.stubborn != "?" && game.Join(a.Stubborn(), " ") != c.stubborn {
			t.Errorf("%s %s: %s has %v, and %v are the most stubborn",
				c.game, c.moves, c.move, a.Distances[c.move], a.Stubborn())
		}
	}
}
