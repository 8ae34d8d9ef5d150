package classroom

import (
	"slices"
	"strings"

	"tabuleiro/internal/classroom/roster"
)

// This file compares a name that somebody typed with those of pupils.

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
	return slices.ContainsFunc(append([]string{p.Name}, p.Aliases...), func(own string) bool {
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
	containing := 0
	for _, pupil := range c.Pupils {
		if pupil.mayBeCalled(signature) {
			likely = append(likely, pupil)
		}
		if hasAll(wordsOf(pupil.Name), wordsOf(signature)) {
			containing++
		}
		if pupil.isCalled(signature) {
			certain = pupil.ID
		}
	}
	if containing != 1 {
		return "", likely
	}
	return certain, likely
}
