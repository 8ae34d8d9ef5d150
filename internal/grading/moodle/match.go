package moodle

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"tabuleiro/internal/base/lists"
)

// Submission is one piece of work, for which a worksheet may have several rows.
type Submission struct {
	Name string
	// Participants is empty for work that did not come from Moodle.
	Participants []Participant
}

// Match is the outcome of finding the submissions in a worksheet.
type Match struct {
	// Rows has, by a submission's name, the index of the row of each of its students.
	Rows map[string][]int
	// Contested names the students whom several submissions claim. Their rows are nobody's.
	Contested []string
}

// Match finds the rows of each submission: those of its participants, and of all the members of their groups.
// Work that did not come from Moodle is found by its name, which must be that of a group or of one student.
func (w *Worksheet) Match(submissions []Submission) Match {
	claims := make([][]string, len(w.students))
	for _, s := range submissions {
		for _, row := range w.rowsOf(s) {
			claims[row] = append(claims[row], s.Name)
		}
	}
	match := Match{Rows: map[string][]int{}}
	for row, names := range claims {
		switch {
		case len(names) == 1:
			match.Rows[names[0]] = append(match.Rows[names[0]], row)
		case len(names) > 1:
			match.Contested = append(match.Contested, w.students[row].label())
		}
	}
	return match
}

// Participants returns the students of some rows, where each hands in alone. A worksheet does not have a group's
// ID, and under a student's ID a file could reach the wrong group.
func (w *Worksheet) Participants(rows []int) []Participant {
	var participants []Participant
	for _, row := range rows {
		if s := w.students[row]; s.group == "" {
			participants = append(participants, Participant{Name: s.name, ID: s.id})
		}
	}
	return participants
}

func (s student) label() string { return strings.TrimSpace(s.name + " (" + s.id + ")") }

// add gives the worksheet its next row.
func (w *Worksheet) add(s student) {
	row := len(w.students)
	w.students = append(w.students, s)
	if s.id != "" {
		w.byID[s.id] = row
	}
	if group := letters(s.group); group != "" {
		w.byGroup[group] = append(w.byGroup[group], row)
	}
	if name := letters(s.name); name != "" {
		w.byName[name] = append(w.byName[name], row)
	}
}

func (w *Worksheet) rowsOf(s Submission) []int {
	if len(s.Participants) == 0 {
		return w.named(s.Name)
	}
	var rows []int
	for _, p := range s.Participants {
		rows = append(rows, w.ofParticipant(p)...)
	}
	return lists.Distinct(rows)
}

func (w *Worksheet) named(name string) []int {
	if rows := w.ofGroup(name); rows != nil {
		return rows
	}
	if rows := w.byName[letters(name)]; len(rows) == 1 {
		return rows
	}
	return nil
}

func (w *Worksheet) ofParticipant(p Participant) []int {
	if rows := w.ofGroup(p.Name); rows != nil {
		return rows
	}
	row, isKnown := w.byID[p.ID]
	if !isKnown {
		return nil
	}
	// A group's ID may happen to be some student's too, so the name must agree.
	s := w.students[row]
	switch {
	case s.group == "":
		return []int{row}
	case strings.HasPrefix(letters(p.Name), letters(s.group)) && strings.Contains(p.Name, "-"),
		letters(p.Name) == letters(s.name):
		return w.ofGroup(s.group)
	}
	return nil
}

// ofGroup returns the rows of the group with a name. Where several are spelt with the same letters, as are
// "PL1 12" and "PL11 2", it must have the same words too.
func (w *Worksheet) ofGroup(name string) []int {
	rows := w.byGroup[letters(name)]
	isAnother := func(row int) bool { return w.students[row].group != w.students[rows[0]].group }
	if !slices.ContainsFunc(rows, isAnother) {
		return rows
	}
	return slices.DeleteFunc(slices.Clone(rows), func(row int) bool {
		return !slices.Equal(words(w.students[row].group), words(name))
	})
}

// letters is what is left of a name when Moodle has made a file's name of it, whichever signs it dropped.
func letters(name string) string { return strings.Join(words(name), "") }

func words(name string) []string {
	isSign := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.FieldsFunc(strings.ToLower(norm.NFC.String(name)), isSign)
}
