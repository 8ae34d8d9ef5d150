package classroom

import (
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

// CheckName trims the name of a pupil, a class or a tournament, or refuses it.
func CheckName(name string) (string, error) {
	name, fits := cleanName(name, LongestName)
	if !fits || name == "" {
		return "", ErrName.With("name", fault.Quote(name), "most", LongestName)
	}
	return name, nil
}

// checkLabel tidies the name of a school or a category, which may be empty, and longer than a person's.
func checkLabel(label string) (string, error) {
	const longest = 200
	label, fits := cleanName(roster.Tidy(label), longest)
	if !fits {
		return "", ErrName.With("name", fault.Quote(label), "most", longest)
	}
	return label, nil
}
