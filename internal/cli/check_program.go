package cli

import (
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/game"
	"tabuleiro/internal/grading/examine"
)

func (a *app) checkProgram() verb {
	job := examine.Job{Out: a.out, Teller: a.teller()}
	var assignmentName string
	run := func(g game.Game, rest []string) (err error) {
		job.Assignment, job.Game, err = loadAssignment(assignmentName, g)
		if err != nil {
			return err
		}
		job.Entrant, err = entrant.ParseOne(rest[0])
		if err != nil {
			return misuse(err)
		}
		return untilInterrupted(job.Run)
	}
	v := a.gameVerb("check-program GAME SUBMISSION", "verb.check_program", takes(2, 2), run)
	v.explainPaths("verb.submissions")
	v.examples("tabuleiro check-program velha .", "tabuleiro check-program rastros . --assignment prompt-basics")
	v.addAssignmentFlag(&assignmentName)
	v.addText(&job.DialectPath, "dialect", "flag.dialect")
	v.addSwitch(&job.ShowsAll, "all", "flag.all_evidence")
	v.addSwitch(&job.JSON, "json", "flag.json")
	v.addSandboxFlags(&job.Confinement, director.ConfineOwnWork)
	v.addCompilerFlags(&job.Compiler)
	return v
}
