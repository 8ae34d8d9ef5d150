// Package engine is the computer opponent: a level and a position in, a move out.
package engine

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
)

// Level is how well the computer plays.
type Level string

// The levels.
const (
	// Random plays any legal move.
	Random Level = "random"
	// Defender wins at once if it can, and else stops the opponent from doing so.
	Defender Level = "defender"
	// Club looks a little ahead.
	Club Level = "club"
	// Expert searches deeply with the game's evaluation.
	Expert Level = "expert"
	// Perfect never gives away a result that it can prove in its time.
	Perfect Level = "perfect"
)

// Levels lists the levels from weakest to strongest.
var Levels = []Level{Random, Defender, Club, Expert, Perfect}

// ErrLevel refuses a name that is no level.
const ErrLevel fault.Code = "level.unknown"

// ParseLevel reads a level's name in any letter case.
func ParseLevel(name string) (Level, error) {
	level := Level(strings.ToLower(name))
	if !slices.Contains(Levels, level) {
		return "", ErrLevel.With("name", fault.Quote(name), "known", strings.Join(LevelNames(), ", "))
	}
	return level, nil
}

// LevelNames lists the name of each level.
func LevelNames() []string {
	return lists.Map(Levels, func(level Level) string { return string(level) })
}
