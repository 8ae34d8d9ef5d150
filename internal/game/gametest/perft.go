package gametest

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"tabuleiro/internal/game"
)

// perftCounts has a game, a depth and the number of move sequences on each line.
//
//go:embed testdata/perft.tsv
var perftCounts string

func checkPerft(t *testing.T, g game.Game) {
	t.Helper()
	for line := range strings.Lines(perftCounts) {
		var name string
		var depth int
		var want uint64
		if _, err := fmt.Sscan(line, &name, &depth, &want); err != nil {
			t.Fatal(err)
		}
		if name != g.Name() || want > Sized[uint64](300_000, 1<<40) {
			continue
		}
		if got := game.Perft(g.Start(), depth); got != want {
			t.Errorf("perft %s %d = %d, want %d", name, depth, got, want)
		}
	}
}
