package cli

import (
	"github.com/spf13/cobra"

	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/game"
	"tabuleiro/internal/grading/examine"
)

func (a *app) checkProgram() *cobra.Command {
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
	command := a.gameVerb("check-program GAME SUBMISSION", "verb.check_program", takes(2, 2), run)
	command.Long += "\n\n" + a.say.Text("verb.submissions")
	command.Example = "  tabuleiro check-program velha .\n" +
		"  tabuleiro check-program rastros . --assignment prompt-basics"
	command.ValidArgs = nil
	a.addAssignmentFlag(command, &assignmentName)
	command.Flags().StringVar(&job.DialectPath, "dialect", "", a.say.Text("flag.dialect"))
	command.Flags().BoolVar(&job.ShowsAll, "all", false, a.say.Text("flag.all_evidence"))
	command.Flags().BoolVar(&job.JSON, "json", false, a.say.Text("flag.json"))
	a.addSandboxFlags(command, &job.Confinement, director.ConfineOwnWork)
	a.addCompilerFlags(command, &job.Compiler)
	return command
}
