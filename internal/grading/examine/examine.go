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

var examiners = map[assignment.Kind]func(context.Context, program.Subject) (program.Report, error){
	assignment.Prompted:        prompted.Examine,
	assignment.AgainstComputer: versus.Examine,
	assignment.Questions:       questions.Examine,
}

// exampleDialects show the keys that each kind of program most often needs.
var exampleDialects = map[assignment.Kind]fault.Code{
	assignment.Prompted:        "program.example_commands",
	assignment.AgainstComputer: "program.example_against_computer",
	assignment.Questions:       "program.example_questions",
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
		subject, dialectFault = inDialect(subject, *dialect)
	}
	report, err := examiners[a.Kind](ctx, subject)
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
		report.Note(noteDialect.With("file", assignment.DialectName, "example", exampleDialects[a.Kind]))
	}
	return report, nil
}

// inDialect leaves the subject as it is if the dialect cannot be read.
func inDialect(subject program.Subject, dialect Dialect) (program.Subject, error) {
	a, err := subject.Assignment.WithDialect(dialect.Path, dialect.Data)
	if err != nil {
		return subject, err
	}
	subject.Assignment = a
	subject.HasDialect = true
	return subject, nil
}

func needsDialect(check program.Check) bool {
	if check.Result != program.Look {
		return false
	}
	why := check.Why.Err()
	return errors.Is(why, program.ErrOwnWay) || errors.Is(why, program.ErrMenu) || errors.Is(why, program.ErrNotOffered)
}
