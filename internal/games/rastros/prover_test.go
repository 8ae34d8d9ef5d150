package rastros_test

import (
	"math/rand/v2"
	"testing"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games/rastros"
	"tabuleiro/internal/solver"
)

// proveAll checks the value of the solved positions from a ply on, and returns the nodes that they took.
func proveAll(t *testing.T, method *solver.Method, threads, fromPly int) int64 {
	t.Helper()
	exact, err := solver.New(method, solver.Options{NoBook: true, Threads: threads})
	if err != nil {
		t.Fatal(err)
	}
	defer exact.Close()
	for _, want := range gametest.SolvedPositions(t, method.Game.Name()) {
		if p := want.Position(); p.Ply() >= fromPly {
			if got := exact.Value(t.Context(), p, p.Turn()); got.String() != want.Value {
				t.Errorf("%v: got %v, want %s", want.Moves(), got, want.Value)
			}
		}
	}
	return exact.Nodes()
}

func TestVectorsVisitTheSameNodes(t *testing.T) {
	for name, from := range map[string]int{"rastros:7": gametest.Sized(7, 0), "rastros": gametest.Sized(13, 0)} {
		g := gametest.Game(t, name).(*rastros.Game)
		fast, portable := proveAll(t, g.Method(), 1, from), proveAll(t, g.PortableMethod(), 1, from)
		if fast != portable {
			t.Errorf("%s: %d nodes, but %d portably", name, fast, portable)
		}
	}
}

func TestWrongHunchesCostOnlyTime(t *testing.T) {
	g, from := gametest.Game(t, "rastros:7").(*rastros.Game), gametest.Sized(7, 4)
	for threads := 1; threads <= 3; threads++ {
		usual := proveAll(t, g.Method(), 1, from)
		misled := proveAll(t, g.MisledMethod(rand.NewChaCha8([32]byte{byte(threads)})), threads, from)
		if misled <= 2*usual {
			t.Errorf("random odds took %d nodes, and the fitted ones %d", misled, usual)
		}
	}
}

func TestMirrorImagesLookAlike(t *testing.T) {
	g := gametest.Game(t, "rastros")
	for seed := range 50 {
		r := gametest.LongGame(g, gametest.Seeded(seed))
		for ply := range r.Len() {
			node := r.At(ply).(rastros.Position).Node()
			if image := node.Mirrored(); node.Merit() != image.Merit() {
				t.Fatalf("%v: a merit of %d, but %d in the mirror", r.Moves()[:ply], node.Merit(), image.Merit())
			}
		}
	}
}
