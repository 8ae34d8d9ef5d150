package arena

import (
	"slices"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/runner/submission"
)

// CheckCommand spells the command that tries an entrant under the settings, but for its --file.
func (s Settings) CheckCommand(argument string) string {
	words := []string{"tabuleiro", "check-bot", s.Game, argument}
	if s.Time != engine.StandardTime {
		words = append(words, "--time", s.Time.String())
	}
	if s.Strict {
		words = append(words, "--strict")
	}
	if !slices.Equal(s.Compiler.Command, submission.CourseCompiler.Command) {
		words = append(words, "--cc", entrant.Join(s.Compiler.Command))
	}
	if !slices.Equal(s.Compiler.Flags, submission.CourseCompiler.Flags) {
		words = append(words, "--cflags", entrant.Join(s.Compiler.Flags))
	}
	return entrant.Join(words)
}

// RecheckCommand is the CheckCommand of an entrant as it played, to be run in the tournament's folder.
func (t *Tournament) RecheckCommand(name string) string {
	return t.CheckCommand(t.find(name).Argument(entrantsFolder))
}
