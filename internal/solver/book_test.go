package solver_test

import (
	"bytes"
	"maps"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
)

func TestABookFindsWhatItWasGivenAndNothingElse(t *testing.T) {
	for _, name := range []string{"rastros", "quarto"} {
		for _, played := range []int{0, 1, 300} {
			g, random := gametest.Game(t, name), gametest.Seeded(played)
			entries, positions := map[string]solver.Entry{}, []game.Position{g.Start()}
			for range played {
				r := gametest.LongGame(g, random)
				for ply := range r.Len() {
					positions = append(positions, r.At(ply))
					if ply > 0 && ply < 20 && random.IntN(2) == 0 {
						entries[r.At(ply).Key()] = solver.Entry{
							Value:      game.Loss + game.Value(random.IntN(3)),
							Repertoire: [2]bool{ply%2 == 0, ply%3 == 0},
						}
					}
				}
			}
			book := solver.ReadBook(bytes.NewReader(solver.EncodeBook(g, entries)))
			for _, p := range positions {
				if got, want := book.Find(p), entries[p.Key()]; got != want {
					t.Fatalf("%s %v: found %v, want %v", name, p.Diagram(), got, want)
				}
			}
			if !maps.Equal(book.Entries(), entries) {
				t.Errorf("%s: %d entries came back as %d", name, len(entries), len(book.Entries()))
			}
		}
	}
}

// BenchmarkFirstLookup is what a book adds to a command that asks about one position.
func BenchmarkFirstLookup(b *testing.B) {
	for _, name := range []string{"rastros", "quarto", "quarto:squares"} {
		p := gametest.LongGame(gametest.Game(b, name), gametest.Seeded(1)).At(3)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				games.MethodOf(p.Game()).Book.Find(p)
			}
		})
	}
}
