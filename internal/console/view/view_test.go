package view_test

import (
	"testing"

	"tabuleiro/internal/console/terminal"
	"tabuleiro/internal/console/view"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
)

func TestAMovesLabelGoesWhereItEnds(t *testing.T) {
	for move, want := range map[game.Move]game.Move{"b2": "b2", "a1b2": "b2", "j9j10": "j10", "blsf": "blsf"} {
		if got := view.Target(move); got != want {
			t.Errorf("the label of %s is on %s, want %s", move, got, want)
		}
	}
}

func TestEveryGameIsDrawn(t *testing.T) {
	for _, name := range games.Featured() {
		t.Run(name, func(t *testing.T) {
			g := gametest.Game(t, name)
			var plain terminal.Style
			lines := view.New(g, i18n.New(i18n.English), plain).Board(view.Scene{Position: g.Start(), Rows: 50})
			if len(lines) < len(g.Start().Diagram()) {
				t.Errorf("its board is %q", lines)
			}
		})
	}
}
