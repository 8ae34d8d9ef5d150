package program

import (
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/submission"
)

// Subject is a program, and what was asked of it.
type Subject struct {
	Assignment assignment.Assignment
	// HasDialect says that somebody has described how this program is typed at.
	HasDialect bool
	Game       game.Game
	Command    process.Command
	// Frozen has its source and data files. It is nil for a command.
	Frozen *submission.Frozen
}

// Spec says how a command is to run in an empty folder, which it gives the program's data files. It also lists
// those that are under the spec's Dir.
func (s Subject) Spec(folder string, command process.Command) (_ process.Spec, dataFiles []string, err error) {
	spec := process.Spec{
		Command:   command,
		Dir:       folder,
		CPU:       MostCPU,
		Wall:      MostWall,
		Variables: []string{"TABULEIRO_GAME=" + s.Game.Name(), "TERM=dumb", "NO_COLOR=1"},
	}
	dataFiles, err = s.Frozen.Furnish(&spec)
	return spec, dataFiles, err
}

// Exam is an examination under way.
type Exam struct {
	Subject
	Report
	Words Vocabulary
	// Blocked, if set, is the verdict of every case that is left to try.
	Blocked *Verdict
	// IsUnpaced says that the program is never seen to wait, so that no failure is certain.
	IsUnpaced bool
}

// NewExam has no checks yet.
func NewExam(subject Subject) Exam {
	return Exam{Subject: subject, Words: NewVocabulary(subject.Assignment.Words)}
}

// Add makes a check, as NewCheck does.
func (e *Exam) Add(key string, about error, v Verdict) {
	if e.IsUnpaced {
		v = v.Unpaced()
	}
	e.Checks = append(e.Checks, NewCheck(key, about, v))
}

// Try adds a check, and only runs its case if nothing blocks it.
func (e *Exam) Try(key string, about error, try func() Verdict) {
	if e.Blocked != nil {
		e.Add(key, about, *e.Blocked)
		return
	}
	e.Add(key, about, try())
}

// Finish keeps the checks that the assignment has, in the order in which a student should mend them.
func (e *Exam) Finish() Report {
	place := func(check Check) int { return slices.Index(e.Assignment.Kind.Checks(), check.Name) }
	e.Checks = slices.DeleteFunc(e.Checks, func(check Check) bool { return !e.Assignment.Has(check.Name) })
	slices.SortStableFunc(e.Checks, func(a, b Check) int { return place(a) - place(b) })
	return e.Report
}
