package view_test

import (
	"testing"

	"tabuleiro/internal/console/view"
	"tabuleiro/internal/game"
)

func TestAMovesLabelGoesWhereItEnds(t *testing.T) {
	for move, want := range map[game.Move]game.Move{"b2": "b2", "a1b2": "b2", "j9j10": "j10", "blsf": "blsf"} {
		if got := view.Target(move); got != want {
			t.Errorf("the label of %s is on %s, want %s", move, got, want)
		}
	}
}
