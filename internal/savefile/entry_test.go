package savefile

import (
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/game"
)

// wordsOfLength is a game in which any word of so many letters is a move.
type wordsOfLength struct {
	game.Game
	length int
}

func (g wordsOfLength) ParseMove(word string) (game.Move, bool) {
	return game.Move(word), len(word) == g.length
}

func TestGluedCellsArePartedUnlessTheyAreOneMove(t *testing.T) {
	for length, want := range map[int][]string{2: {"a1", "a2", "d4", "d3"}, 4: {"a1a2", "d4d3"}} {
		got := parseEntry(line{text: "01: a1a2 d4d3"}, wordsOfLength{length: length}).words
		if !slices.Equal(got, want) {
			t.Errorf("with moves of %d letters, the words are %q, want %q", length, got, want)
		}
	}
}

func TestMovesFromCellToCellAreNoRowOfABoardWhoseMarksAreLetters(t *testing.T) {
	pawns := game.Notation{
		CellWidth: 1,
		ParseMark: func(text string) (string, bool) { return text, strings.ContainsAny(text, "bBwW.") },
	}
	for text, want := range map[string]bool{"01: b1b2 b4b3": false, "4 B.BB": true} {
		if _, isRow := splitRow(line{text: text}, pawns); isRow != want {
			t.Errorf("%q is a row: %v", text, isRow)
		}
	}
}
