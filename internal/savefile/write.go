// Package savefile reads and writes saved games. It writes one standard layout, and reads
// the many forms that people and their programs give a game, without ever guessing.
// docs/formats.md describes both.
package savefile

import (
	"slices"
	"strings"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Format returns a game in the standard layout. A game that began from a set-up position is a
// board alone, as the Rastros course has it.
func Format(r record.Record) []byte {
	var lines []string
	if _, boardSuffices := r.Game().(game.Arranger); !boardSuffices {
		lines = append(lines, r.Game().Name())
	}
	lines = append(lines, r.Position().Diagram().Lines()...)
	if r.Len() > 0 && r.Complete() {
		lines = slices.Concat(lines, []string{""}, r.Lines())
	}
	return joinLines(lines)
}

// FormatWhole is Format, and adds the start and the moves of a game that began from a set-up position.
func FormatWhole(r record.Record) []byte {
	if r.Len() == 0 || r.Complete() {
		return Format(r)
	}
	start := startLabel + strings.Join(r.At(0).Diagram().Lines(), "/")
	return joinLines(slices.Concat(r.Position().Diagram().Lines(), []string{"", start}, r.Lines()))
}

func joinLines(lines []string) []byte { return []byte(strings.Join(lines, "\n") + "\n") }
