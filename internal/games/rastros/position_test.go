package rastros_test

import (
	"errors"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games/rastros"
)

func TestTheWhitePieceStartsNearTheMiddle(t *testing.T) {
	starts := map[string]game.Move{"rastros": "e5", "rastros:7": "e5", "rastros:6": "d4", "rastros:5": "d4"}
	for name, want := range starts {
		if got := gametest.Position(t, name, "").(rastros.Position).White(); got != want {
			t.Errorf("%s starts on %s", name, got)
		}
	}
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		about, moves string
		winner       game.Player
	}{
		{"the opponent moves onto the goal", "d4 c3 b2 a1", game.First},
		{"a goal with no way out is still a goal", "f6 g7 h7 g8 h8", game.Second},
		{"trapped", "f4 g3 h2 g2 g1 h1", game.Second},
		{"a diagonal between black cells is open", "d5 d4 e3 f4 e4", game.Nobody},
	} {
		if got := gametest.Position(t, "rastros", c.moves).Outcome().Winner; got != c.winner {
			t.Errorf("%s: player %d won", c.about, got)
		}
	}
}

func TestRefusals(t *testing.T) {
	p := gametest.Position(t, "rastros:7", "f6 g6")
	for move, want := range map[game.Move]error{
		"h6": game.ErrOffBoard, "6g": game.ErrNotACell,
		"e6": rastros.ErrTooFar, "f6": rastros.ErrBlack, "g6": rastros.ErrStayed,
	} {
		if _, err := p.Play(move); !errors.Is(err, want) {
			t.Errorf("%s gave %v, want %v", move, err, want)
		}
	}
}
