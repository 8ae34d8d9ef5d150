package quarto

import (
	"math/rand/v2"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// portable returns the same game, with no vector routines.
func portable(t *testing.T, g *Game) *Game {
	t.Helper()
	plain, scalar := *g, *g.layout()
	if scalar.vectors == nil {
		t.Skip("this processor has only the portable routines")
	}
	scalar.vectors = nil
	plain.layout = func() *layout { return &scalar }
	return &plain
}

// unfinished returns a random position in which a piece is to be given.
func unfinished(g *Game, random *rand.Rand, placed int) Position {
	for {
		p, pieces := g.Start().(Position), random.Perm(pieceCount)
		for i, cell := range random.Perm(cellCount)[:placed] {
			p = p.give(Piece(pieces[i])).place(cell)
		}
		if !p.won {
			return p
		}
	}
}

func TestVectorsVisitTheSameNodes(t *testing.T) {
	for _, g := range []*Game{classic, withSquares} {
		random := rand.New(rand.NewPCG(1, 1))
		prove := func(p Position, g *Game) (game.Value, int64) {
			exact, err := solver.New(g.Method(), solver.Options{NoBook: true, Memory: solver.MinMemory})
			if err != nil {
				t.Fatal(err)
			}
			defer exact.Close()
			p.game = g
			return exact.Value(t.Context(), p, p.Turn()), exact.Nodes()
		}
		for placed := 4; placed < cellCount; placed++ {
			for range (placed - 3) * (placed - 3) {
				p := unfinished(g, random, placed)
				value, nodes := prove(p, g)
				if want, wantNodes := prove(p, portable(t, g)); value != want || nodes != wantNodes {
					t.Fatalf("%s %v: a %v in %d nodes, but portably a %v in %d",
						g.name, p.Diagram(), value, nodes, want, wantNodes)
				}
			}
		}
	}
}

func TestVectorsSolveTheSameEndings(t *testing.T) {
	type answer struct {
		last int
		yes  bool
	}
	for _, g := range []*Game{classic, withSquares} {
		random, plain, answers := rand.New(rand.NewPCG(2, 2)), portable(t, g).layout(), map[answer]int{}
		for range 1000 {
			p := unfinished(g, random, cellCount-mostInEnding-1)
			n := &node{}
			p.survey(n)
			for safe := n.safe; safe != 0; safe &= safe - 1 {
				traits, rest := pieceTraits[lowest(safe)], n.left&^(safe&-safe)
				for last := 1; last < mostInEnding; last++ {
					got := g.layout().ending(n, traits, rest, last)
					if got != plain.ending(n, traits, rest, last) {
						t.Fatalf("%s %v: they differ on piece %d by %d", g.name, p.Diagram(), lowest(safe), last)
					}
					answers[answer{last, got}]++
				}
			}
		}
		if len(answers) != 2*(mostInEnding-1) {
			t.Errorf("%s: the endings gave only %v", g.name, answers)
		}
	}
}
