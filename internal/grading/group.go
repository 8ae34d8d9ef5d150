package grading

import (
	"errors"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/grading/assignment"
	"tabuleiro/internal/grading/examine"
	"tabuleiro/internal/grading/moodle"
	"tabuleiro/internal/grading/report"
	"tabuleiro/internal/runner/download"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/submission"
)

// group is one row of the sheet, and what it takes to fill it in.
type group struct {
	report.Group
	work         download.Work
	program, bot entrant.Entrant
	// mayLackBot says that only running its source can tell whether that is a bot too.
	mayLackBot bool
	// dialect is the lecturer's, or nil.
	dialect *examine.Dialect

	// worksheetRows are those of its members, and participants those who get its page in Moodle.
	worksheetRows []int
	participants  []moodle.Participant
}

func newGroup(work download.Work, sandboxed bool) *group {
	g := &group{work: work, bot: entrant.Of(work)}
	g.Name, g.Late, g.Missing = work.Name, work.Late, work.Problem
	g.bot.Sandboxed = sandboxed
	g.program = g.bot
	g.program.Role = submission.Interactive
	g.participants = participantsOf(work)
	return g
}

// identify finds the group's two programs, and returns the source of the interactive one. What is missing is
// noted in the group, so an error is the machine's.
func (g *group) identify(set assignment.Assignment) (submission.Snapshot, error) {
	if g.work.Problem != nil {
		return submission.Snapshot{}, nil
	}
	botSource, noBot := g.bot.Identify()
	if errors.Is(noBot, process.ErrMachine) {
		return submission.Snapshot{}, noBot
	}
	source, noProgram := g.program.Identify()
	if errors.Is(noProgram, process.ErrMachine) {
		return submission.Snapshot{}, noProgram
	}
	g.Missing = noProgram
	if noProgram == nil {
		g.Fingerprints.Whole, g.Fingerprints.Program = source.Fingerprints()
	}
	if noBot != nil {
		return source, nil
	}
	// Source in neither bot/ nor projeto/ may be a bot, if the assignment asks for one.
	isLoose := !botSource.IsIn(submission.Bot) && !botSource.IsIn(submission.Interactive)
	g.mayLackBot = isLoose && set.Rubric.Uses(assignment.ByTournament)
	g.HasBot = g.mayLackBot || botSource.IsIn(submission.Bot)
	whole, own := botSource.Fingerprints()
	g.Fingerprints.Bot = own
	if noProgram != nil {
		g.Fingerprints.Whole = whole
	}
	return source, nil
}
