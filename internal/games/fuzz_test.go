package games_test

import (
	"slices"
	"testing"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
)

func FuzzName(f *testing.F) {
	for _, name := range append(games.Featured(), "GALO:4X3:3", "rastros:08", "velha:", "velha:19x3:20") {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		if g, err := games.Parse(name); err == nil {
			if again, err := games.Parse(g.Name()); err != nil || again != g || len(g.Start().Moves()) == 0 {
				t.Fatalf("%q is %s, which does not read back: %v", name, g.Name(), err)
			}
		}
	})
}

func FuzzMove(f *testing.F) {
	for i, word := range []string{"b3", "D4", "fslb", "a0", "s19", "a01", "bbbb"} {
		f.Add(word, uint8(i), uint8(i))
	}
	names := games.Featured()
	f.Fuzz(func(t *testing.T, word string, which, ply uint8) {
		g := gametest.Game(t, names[int(which)%len(names)])
		r := gametest.RandomGame(g, gametest.Seeded(int(which)))
		p := r.At(int(ply) % (r.Len() + 1))
		move, wellFormed := g.ParseMove(word)
		if again, ok := g.ParseMove(string(move)); wellFormed && (!ok || again != move) {
			t.Fatalf("%q is %q, and then %q", word, move, again)
		}
		if _, err := p.Play(move); (err == nil) != slices.Contains(p.Moves(), move) || err == nil && !wellFormed {
			t.Fatalf("%q in %v: %v", move, p.Diagram(), err)
		}
	})
}
