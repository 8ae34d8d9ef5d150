// Package examine judges one interactive program by an assignment, for its author or for a folder of marks.
package examine

import (
	"context"
	"errors"
	"slices"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/grading/program/prompted"
	"tabuleiro/internal/grading/program/questions"
	"tabuleiro/internal/grading/program/versus"
)

// What a report may note.
const (
	noteBadDialect   fault.Code = "program.bad_dialect"
	noteDialect      fault.Code = "program.write_dialect"
	noteOtherDialect fault.Code = "program.mend_dialect"
)

// kinds has the examiner of each kind of program, and a dialect with the keys that it most often needs.
var kinds = map[assignment.Kind]struct {
	examine func(context.Context, program.Subject) (program.Report, error)
	example fault.Code
}{
	assignment.Prompted:        {prompted.Examine, "program.example_commands"},
	assignment.AgainstComputer: {versus.Examine, "program.example_against_computer"},
	assignment.Questions:       {questions.Examine, "program.example_questions"},
}

// Dialect is the file that says how one program is typed at.
type Dialect struct {
	Path string
	Data []byte
}

// ReadDialect refuses a faulty one, so that this is known before anything is built.
func ReadDialect(a assignment.Assignment, path string) (*Dialect, error) {
	data, err := assignment.ReadFile(path)
	if err != nil {
		return nil, err
	}
	_, err = a.WithDialect(path, data)
	return &Dialect{path, data}, err
}

// Program runs an assignment's checks on an entrant that has been built. With no dialect, it takes the
// submission's own, if there is one. The error is the machine's.
func Program(
	ctx context.Context, a assignment.Assignment, g game.Game, e *entrant.Entrant, dialect *Dialect,
) (program.Report, error) {
	subject := program.Subject{Assignment: a, Game: g, Command: e.Command(), Frozen: e.Frozen()}
	if own := e.Frozen().Dialect(); dialect == nil && own != nil {
		dialect = &Dialect{assignment.DialectName, own}
	}
	var dialectFault error
	if dialect != nil {
		subject.Assignment, dialectFault = a.WithDialect(dialect.Path, dialect.Data)
		subject.HasDialect = dialectFault == nil
	}
	report, err := kinds[a.Kind].examine(ctx, subject)
	if err != nil {
		return program.Report{}, err
	}
	switch {
	case dialectFault != nil:
		report.Note(noteBadDialect.With("cause", dialectFault))
	case !slices.ContainsFunc(report.Checks, needsDialect):
	case dialect != nil:
		report.Note(noteOtherDialect.With("path", fault.Escape(dialect.Path)))
	default:
		report.Note(noteDialect.With("file", assignment.DialectName, "example", kinds[a.Kind].example))
	}
	return report, nil
}

func needsDialect(check program.Check) bool {
	if check.Result != program.Look {
		return false
	}
	why := check.Why.Err()
	return errors.Is(why, program.ErrOwnWay) || errors.Is(why, program.ErrMenu) || errors.Is(why, program.ErrNotOffered)
}
