package quarto_test

import (
	"fmt"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games/quarto"
)

func TestThePlacerAlsoGives(t *testing.T) {
	r := gametest.Record(t, "quarto", "blsf a1 tdce b2")
	for ply, want := range []game.Player{1, 2, 2, 1, 1} {
		if got := r.At(ply).Turn(); got != want {
			t.Errorf("after %d moves player %d is to move, want %d", ply, got, want)
		}
	}
}

func TestCodesAreReadInAnyOrder(t *testing.T) {
	if got := gametest.Record(t, "quarto", "FSLB").Moves()[0]; got != "blsf" {
		t.Errorf("read %s", got)
	}
	for _, code := range []string{"btsf", "bls", "blsff", "blsx"} {
		if _, ok := quarto.ParsePiece(code); ok {
			t.Errorf("%s was taken for a piece", code)
		}
	}
}

func TestLines(t *testing.T) {
	const square = "blsf a1 bdcf b1 blce a2 bdse b2"
	for _, c := range []struct {
		game, moves, lines string
		winner             game.Player
	}{
		{"quarto", "blsf d1 bdsf c2 blse b3 bdse a4", "[{[d1 c2 b3 a4] [big square]}]", game.First},
		{"quarto", "blsf a1 bdsf b1 blse c1 tdce d1", "[]", game.Nobody},
		{"quarto", square, "[]", game.Nobody},
		{"quarto:squares", square, "[{[a1 b1 a2 b2] [big]}]", game.First},
	} {
		p := gametest.Position(t, c.game, c.moves).(quarto.Position)
		if lines := fmt.Sprint(p.WinningLines()); lines != c.lines || p.Outcome().Winner != c.winner {
			t.Errorf("%s %s: %s, %v", c.game, c.moves, lines, p.Outcome())
		}
	}
}
