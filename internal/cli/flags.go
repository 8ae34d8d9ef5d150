package cli

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/engine"
)

const (
	errDuration fault.Code = "usage.bad_duration"
	errRange    fault.Code = "usage.out_of_range"
)

func (v verb) addSwitch(target *bool, name, id string) {
	v.Flags().BoolVar(target, name, false, v.say.Text(id))
}

func (v verb) addText(target *string, name, id string, facts ...any) {
	v.Flags().StringVar(target, name, "", v.say.Text(id, facts...))
}

// addFlag adds a flag that parse reads into target, which holds the default. The help text
// names the default itself, since the parser would do so in English.
func addFlag[T any](v verb, target *T, name string, parse func(string) (T, error), id string, facts ...any) {
	v.Flags().Func(name, v.say.Text(id, facts...), func(text string) (err error) {
		*target, err = parse(text)
		return err
	})
}

// suggest offers values for a flag to the shell's completion.
func (v verb) suggest(flag string, values ...string) {
	_ = v.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// addChoice adds a flag that takes one of some words, and offers them to the shell's completion.
func addChoice[T ~string](v verb, target *T, name, id string, known ...T) {
	words := lists.Map(known, func(value T) string { return string(value) })
	parse := func(text string) (T, error) {
		word, err := oneOf(words, text)
		return T(word), err
	}
	addFlag(v, target, name, parse, id)
	v.suggest(name, words...)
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
func (v verb) addLevel(level *engine.Level) {
	*level = engine.Perfect
	addFlag(v, level, "level", engine.ParseLevel, "flag.level")
	v.suggest("level", engine.LevelNames()...)
}

// addSeed adds --seed, which is drawn by chance unless it is given.
func (v verb) addSeed(seed *uint64) {
	*seed = rand.Uint64()
	addFlag(v, seed, "seed", parseSeed, "flag.seed")
}

func parseSeed(text string) (uint64, error) {
	if signed, err := strconv.ParseInt(text, 10, 64); err == nil {
		return uint64(signed), nil
	}
	return strconv.ParseUint(text, 10, 64)
}
