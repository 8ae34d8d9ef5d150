package classroom

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/classroom/roster"
)

// This file checks names, and compares those that somebody typed with those of pupils.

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

// alike reports whether two names differ only in letter case, accents or spacing.
func alike(a, b string) bool { return roster.Fold(a) == roster.Fold(b) }

// names has the pupil's own, and then their aliases.
func (p Pupil) names() []string { return append([]string{p.Name}, p.Aliases...) }

// wasCalled reports whether a name is the pupil's or was once, with the same "(2)" if it has one.
func (p Pupil) wasCalled(name string) bool {
	return slices.ContainsFunc(p.names(), func(own string) bool { return alike(own, name) })
}

// wordsOf is blind to case, accents and the order of the words. The "(2)" of a second pupil of one name is a word.
func wordsOf(name string) []string {
	words := strings.FieldsFunc(roster.Fold(name), func(r rune) bool { return strings.ContainsRune(" ,.()", r) })
	slices.Sort(words)
	return words
}

// isCalled reports whether a name is all of the pupil's, and no more.
func (p Pupil) isCalled(name string) bool { return slices.Equal(wordsOf(p.Name), wordsOf(name)) }

// mayBeCalled reports whether a name has only words of the pupil's, or has all of them. An earlier name counts too.
func (p Pupil) mayBeCalled(name string) bool {
	typed := wordsOf(name)
	return slices.ContainsFunc(p.names(), func(own string) bool {
		return hasAll(wordsOf(own), typed) || hasAll(typed, wordsOf(own))
	})
}

func hasAll(words, wanted []string) bool {
	lacksOne := slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(words, word) })
	return len(wanted) > 0 && !lacksOne
}

// Signatory returns the ID of the pupil whose name a signature certainly is: it is the whole of theirs, and is part of
// nobody else's. Otherwise it returns "". Likely has the pupils who may have signed.
func (c Class) Signatory(signature string) (certain string, likely []Pupil) {
	containing := lists.Keep(c.Pupils, func(p Pupil) bool { return hasAll(wordsOf(p.Name), wordsOf(signature)) })
	if len(containing) == 1 && containing[0].isCalled(signature) {
		certain = containing[0].ID
	}
	return certain, lists.Keep(c.Pupils, func(p Pupil) bool { return p.mayBeCalled(signature) })
}
