package arena

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/runner/submission"
)

// Settings are what makes a tournament the same one, whoever is in it.
type Settings struct {
	Game string `json:"game"`
	// Games is for each pair.
	Games int `json:"games"`
	// Time is for each move.
	Time   time.Duration `json:"nanoseconds"`
	Strict bool          `json:"strict"`
	// Openings is the number of random moves that each game starts from.
	Openings int                 `json:"openings"`
	Compiler submission.Compiler `json:"compiler"`
}

// Limits are those of each bot.
func (s Settings) Limits() bot.Limits { return bot.Limits{Time: s.Time, Strict: s.Strict} }

// RequireSame refuses to go on in a folder that has these settings, if others are asked for.
func (s Settings) RequireSame(other Settings, path string) error {
	asked := other.flags()
	differing := slices.DeleteFunc(s.flags(), func(flag string) bool { return slices.Contains(asked, flag) })
	if len(differing) > 0 {
		return ErrOther.With("path", fault.Escape(path), "settings", fault.Escape(strings.Join(differing, " ")))
	}
	return nil
}

// flags spells the settings as the command line does.
func (s Settings) flags() []string {
	return []string{
		s.Game,
		fmt.Sprint("--games ", s.Games),
		fmt.Sprint("--time ", s.Time),
		fmt.Sprint("--strict=", s.Strict),
		fmt.Sprint("--openings ", s.Openings),
		fmt.Sprintf("--cc %q", strings.Join(s.Compiler.Command, " ")),
		fmt.Sprintf("--cflags %q", strings.Join(s.Compiler.Flags, " ")),
	}
}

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
