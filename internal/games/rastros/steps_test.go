package rastros_test

import (
	"math/bits"
	"slices"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games/rastros"
)

// forSmallRegions checks the positions of random games, on every board, that minimax can afford.
// The check returns how many cases it met.
func forSmallRegions(t *testing.T, check func(p rastros.Position, minimax gametest.Minimax) (cases int)) {
	for name, from := range map[string]int{"rastros:5": 7, "rastros:6": 17, "rastros:7": 29, "rastros": 43} {
		g, cases := gametest.Game(t, name).(*rastros.Game), 0
		for seed := range gametest.Sized(400, 10_000) {
			r, minimax := gametest.LongGame(g, gametest.Seeded(seed)), gametest.Minimax{}
			for ply := from; ply < r.Len(); ply++ {
				if p := r.At(ply).(rastros.Position); !slices.Contains(p.Moves(), g.Goal(p.Turn())) {
					cases += check(p, minimax)
				}
			}
		}
		if cases < 20 {
			t.Errorf("%s: only %d cases", name, cases)
		}
	}
}

func TestAStepBesideATrapLoses(t *testing.T) {
	forSmallRegions(t, func(p rastros.Position, minimax gametest.Minimax) int {
		trapped, _ := p.Skipped()
		for _, move := range trapped {
			if minimax.Value(game.After(p, move), p.Turn()) != game.Loss {
				t.Fatalf("%s wins in %v", move, p.Diagram())
			}
		}
		return len(trapped)
	})
}

func TestATwinIsWorthTheSameAsAStepThatIsKept(t *testing.T) {
	forSmallRegions(t, func(p rastros.Position, minimax gametest.Minimax) int {
		_, twins := p.Skipped()
		for _, twin := range twins {
			after := game.After(p, twin)
			alike := func(move game.Move) bool {
				return !slices.Contains(twins, move) && slices.Contains(after.Moves(), move) &&
					minimax.Value(game.After(p, move), p.Turn()) == minimax.Value(after, p.Turn())
			}
			if !slices.ContainsFunc(p.Moves(), alike) {
				t.Fatalf("%s has no twin in %v", twin, p.Diagram())
			}
		}
		return len(twins)
	})
}

func TestARegionIsWorthTheSameAsItsPosition(t *testing.T) {
	forSmallRegions(t, func(p rastros.Position, minimax gametest.Minimax) int {
		reduced := p.Node().Position()
		if want := minimax.Value(p, p.Turn()); minimax.Value(reduced, reduced.Turn()) != want {
			t.Fatalf("%v is a %v, but not %v", p.Diagram(), want, reduced.Diagram())
		}
		lying, standing, _ := p.Nooks()
		return bits.OnesCount64(lying | standing)
	})
}

func TestNooksAreThePairsWhoseNeighboursAllTouch(t *testing.T) {
	g := gametest.Game(t, "rastros")
	for seed := range 200 {
		r := gametest.LongGame(g, gametest.Seeded(seed))
		for ply := range r.Len() {
			lying, standing, isNook := r.At(ply).(rastros.Position).Nooks()
			for cell := range 64 {
				if isNook(cell, cell+1) != (lying>>cell&1 == 1) || isNook(cell, cell+8) != (standing>>cell&1 == 1) {
					t.Fatalf("%v: cell %d of the mover's board", r.Moves()[:ply], cell)
				}
			}
		}
	}
}

func TestTheOpenStepsDecideAPosition(t *testing.T) {
	forSmallRegions(t, func(p rastros.Position, minimax gametest.Minimax) int {
		open, won := p.Node().Open(new([8]rastros.Node))
		cases := len(open)
		if won {
			cases++
		}
		for _, node := range open {
			next := node.Position()
			won = won || minimax.Value(next, next.Turn()) == game.Loss
		}
		if want := minimax.Value(p, p.Turn()); won != (want == game.Win) {
			t.Fatalf("%v is a %v", p.Diagram(), want)
		}
		return cases
	})
}
