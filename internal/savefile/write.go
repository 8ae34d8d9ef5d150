// Package savefile reads and writes saved games. It writes one standard layout, and reads
// the many forms that people and their programs give a game, without ever guessing.
// docs/formats.md describes both.
package savefile

import (
	"strings"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Format returns a game in the standard layout. A game whose beginning is unknown is a
// board alone, because a history is never invented.
func Format(r record.Record) []byte {
	var lines []string
	if _, boardSuffices := r.Game().(game.Arranger); !boardSuffices {
		lines = append(lines, r.Game().Name())
	}
	lines = append(lines, r.Position().Diagram().Lines()...)
	if r.Len() > 0 && r.Complete() {
		lines = append(append(lines, ""), r.Lines()...)
	}
	return []byte(strings.Join(lines, "\n") + "\n")
}
