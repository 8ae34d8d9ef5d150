package classroom

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/classroom/roster"
)

// The longest names, in characters as people count them.
const (
	LongestNickname = 24
	LongestName     = 60
)

// cleanName trims a name, and reports whether it fits on one line and in some characters.
func cleanName(name string, longest int) (string, bool) {
	const bytesOfAnEmoji = 40
	name = strings.TrimSpace(name)
	short := len(name) <= longest*bytesOfAnEmoji && uniseg.GraphemeClusterCount(name) <= longest
	return name, short && fault.Escape(name) == name
}

// checkName trims the name of a pupil, a class or a tournament, or refuses it.
func checkName(name string) (string, error) {
	name, fits := cleanName(name, LongestName)
	if !fits || name == "" {
		return "", ErrName.With("name", fault.Quote(name), "most", LongestName)
	}
	return name, nil
}

// ordinal is the "(2)" of a second pupil of one name.
var ordinal = regexp.MustCompile(` \(\d+\)$`)

// Named returns the only pupil who has this very name, or else the only one whose name has all of its words.
// Failing both, it returns a Pupil with no ID.
func (c Class) Named(name string) Pupil {
	words := strings.Fields(roster.Fold(name))
	var same, containing []Pupil
	for _, pupil := range c.Pupils {
		own := strings.Fields(roster.Fold(ordinal.ReplaceAllString(pupil.Name, "")))
		if slices.Equal(own, words) {
			same = append(same, pupil)
		}
		lacksOne := slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(own, word) })
		if len(words) > 0 && !lacksOne {
			containing = append(containing, pupil)
		}
	}
	if len(same) == 1 {
		return same[0]
	}
	if len(containing) == 1 {
		return containing[0]
	}
	return Pupil{}
}
