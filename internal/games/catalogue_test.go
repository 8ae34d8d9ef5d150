package games_test

import (
	"errors"
	"testing"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
)

func TestEveryGameConforms(t *testing.T) {
	for _, name := range append(games.Featured(), "velha:4x4:3", "velha:19", "velha:3x19:7", "velha:19x3:3") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			gametest.Conform(t, gametest.Game(t, name))
		})
	}
}

func TestNamesAreShortened(t *testing.T) {
	for name, want := range map[string]string{
		"VELHA": "velha", "galo": "velha", "TicTacToe:3x3:3": "velha", "velha:3": "velha", "galo:4x4:4": "velha:4",
		"velha:6X5:4": "velha:6x5:4", "velha:3x9:9": "velha:3x9:9", "Quarto:Squares": "quarto:squares",
		"rastros:8": "rastros", "rastros:7": "rastros:7",
	} {
		if got := gametest.Game(t, name).Name(); got != want {
			t.Errorf("%s is called %s, want %s", name, got, want)
		}
	}
}

func TestBadNamesAreRefused(t *testing.T) {
	for want, names := range map[error][]string{
		games.ErrUnknown: {"", "chess", ":7", "velha 4"},
		games.ErrVariant: {
			"velha:", "velha:2", "velha:20", "velha:4x4", "velha:4x4:5", "velha:4x4:2", "velha:+4", "velha:4:4",
			"velha:4x4:4:4", "quarto:", "quarto:torus", "rastros:4", "rastros:9", "rastros:7:7", "rastros:x",
		},
	} {
		for _, name := range names {
			if _, err := games.Parse(name); !errors.Is(err, want) {
				t.Errorf("%q gave %v, want %v", name, err, want)
			}
		}
	}
}
