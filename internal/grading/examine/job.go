package examine

import (
	"context"
	"encoding/json"
	"errors"
	"io"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/doxygen"
	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/submission"
)

// ErrFailed says that a program failed some check, or that none could be judged. The sheet has already said why.
var ErrFailed = errors.New("the program did not pass")

const errNotAProgram fault.Code = "program.not_a_program"

// Job is one check of one program, for its author.
type Job struct {
	Game       game.Game
	Assignment assignment.Assignment
	Entrant    entrant.Entrant
	// DialectPath, unless it is "", replaces the submission's own dialect.
	DialectPath string
	Compiler    submission.Compiler
	Confinement director.Confinement
	JSON        bool
	// ShowsAll gives the evidence of everything that did not pass, and not just of the first.
	ShowsAll bool

	Out io.Writer
	director.Teller
}

// outcome is all that a job found.
type outcome struct {
	program.Report
	build submission.Build
	// documentation is nil if it was not measured.
	documentation *doxygen.Report
}

// Run builds the program, tries it, and writes the results to Out.
func (j Job) Run(ctx context.Context) error {
	found, err := j.examine(ctx)
	switch {
	case ctx.Err() != nil:
		return arena.ErrInterrupted
	case found.build.Failed && j.JSON:
		return errors.Join(err, j.writeJSON(found))
	case err != nil:
		return err
	case j.JSON:
		err = j.writeJSON(found)
	default:
		j.writeSheet(found)
	}
	if err != nil {
		return err
	}
	if program.Count(found.Checks, program.Fail) > 0 || program.Count(found.Checks, program.Pass) == 0 {
		return ErrFailed
	}
	return nil
}

func (j Job) examine(ctx context.Context) (outcome, error) {
	e := &j.Entrant
	e.Role = submission.Interactive
	if e.Kind != entrant.Submission && e.Kind != entrant.File {
		return outcome{}, errNotAProgram.With("name", e.Name)
	}
	var dialect *Dialect
	if j.DialectPath != "" {
		var err error
		dialect, err = ReadDialect(j.Assignment, j.DialectPath)
		if err != nil {
			return outcome{}, err
		}
	}
	if err := j.Confine(j.Confinement, "", e); err != nil {
		return outcome{}, err
	}
	release, err := e.BuildTemporary(ctx, j.Compiler)
	found := outcome{build: e.Build}
	if err != nil {
		return found, err
	}
	defer release()
	found.Report, err = Program(ctx, j.Assignment, j.Game, e, dialect)
	if err != nil {
		return found, err
	}
	found.documentation, err = j.measureDocumentation(ctx, e)
	return found, err
}

func (j Job) measureDocumentation(ctx context.Context, e *entrant.Entrant) (*doxygen.Report, error) {
	if !j.Assignment.Rubric.Uses(assignment.ByDocumentation) || e.Kind != entrant.Submission {
		return nil, nil
	}
	report, err := doxygen.Measure(ctx, e)
	switch {
	case errors.Is(err, doxygen.ErrNoDoxygen):
		j.Tell("doxygen.unmeasured", "cause", err)
	case err != nil:
		return nil, err
	case report.Unmeasured != nil:
		j.Tell("doxygen.unmeasured", "cause", report.Unmeasured.Err())
	default:
		return &report, nil
	}
	return nil, nil
}

// writeJSON is for programs, so it is the same in every language.
func (j Job) writeJSON(found outcome) error {
	english := i18n.New(i18n.English)
	fields := map[string]any{
		"assignment": j.Assignment.Name,
		"built":      !found.build.Failed,
		"warnings":   found.build.Warnings,
		"messages":   found.build.Explain(english),
		"checks":     lists.Map(found.Checks, func(check program.Check) program.Worded { return check.In(english) }),
		"notes":      lists.Map(found.Notes, func(note *fault.Stored) string { return english.Error(note.Err()) }),
	}
	if found.Opponent != "" {
		fields["opponent"] = found.Opponent
	}
	if found.Resizes != nil {
		fields["resizes"] = *found.Resizes
	}
	if d := found.documentation; d != nil {
		fields["documented"] = d.Percent()
		fields["undocumented"] = append([]doxygen.Entry{}, d.Missing...)
	}
	return json.NewEncoder(j.Out).Encode(fields)
}
