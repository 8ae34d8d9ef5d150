package cli

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/engine"
)

const (
	errDuration fault.Code = "usage.bad_duration"
	errRange    fault.Code = "usage.out_of_range"
)

// addFlag adds a flag that parse reads into target, which holds the default. The help text
// names the default itself, since the parser would do so in English.
func addFlag[T any](command *cobra.Command, target *T, name, help string, parse func(string) (T, error)) {
	command.Flags().Func(name, help, func(text string) (err error) {
		*target, err = parse(text)
		return err
	})
}

// suggest offers values for a flag to the shell's completion.
func suggest(command *cobra.Command, flag string, values ...string) {
	_ = command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// addChoice adds a flag that takes one of some words, and offers them to the shell's completion.
func addChoice[T ~string](command *cobra.Command, target *T, name, help string, known ...T) {
	var words []string
	for _, value := range known {
		words = append(words, string(value))
	}
	addFlag(command, target, name, help, func(text string) (T, error) {
		word, err := oneOf(words, text)
		return T(word), err
	})
	suggest(command, name, words...)
}

func oneOf(known []string, text string) (string, error) {
	if word := strings.ToLower(text); slices.Contains(known, word) {
		return word, nil
	}
	return "", errNotOneOf.With("value", fault.Quote(text), "known", strings.Join(known, ", "))
}

func parseDuration(text string) (time.Duration, error) {
	duration, err := time.ParseDuration(text)
	if err != nil || duration <= 0 {
		return 0, errDuration.With("value", fault.Quote(text))
	}
	return duration, nil
}

func between(least, most int) func(string) (int, error) {
	return func(text string) (int, error) {
		number, err := strconv.Atoi(text)
		if err != nil || number < least || number > most {
			return 0, errRange.With("value", fault.Quote(text), "least", least, "most", most)
		}
		return number, nil
	}
}

// addLevel adds --level, which is perfect unless it is given.
func (a *app) addLevel(command *cobra.Command, level *engine.Level) {
	*level = engine.Perfect
	addFlag(command, level, "level", a.say.Text("flag.level"), engine.ParseLevel)
	suggest(command, "level", engine.LevelNames()...)
}

// addSeed adds --seed, which is drawn by chance unless it is given.
func (a *app) addSeed(command *cobra.Command, seed *uint64) {
	*seed = rand.Uint64()
	addFlag(command, seed, "seed", a.say.Text("flag.seed"), func(text string) (uint64, error) {
		if signed, err := strconv.ParseInt(text, 10, 64); err == nil {
			return uint64(signed), nil
		}
		return strconv.ParseUint(text, 10, 64)
	})
}
