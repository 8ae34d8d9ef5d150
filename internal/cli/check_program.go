package cli

import (
	"github.com/spf13/cobra"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/game"
	"tabuleiro/internal/grading/program"
)

func (a *app) checkProgram() *cobra.Command {
	job := program.Job{Out: a.out, Teller: a.teller()}
	command := a.gameVerb("check-program GAME SUBMISSION", "verb.check_program", takes(2, 2), func(g game.Game, rest []string) (err error) {
		if job.Entrant, err = entrant.ParseOne(rest[0]); err != nil {
			return misuse(err)
		}
		job.Game = g
		return untilInterrupted(job.Run)
	})
	command.Long += "\n\n" + a.say.Text("verb.submissions")
	command.Example = "  tabuleiro check-program rastros ."
	command.ValidArgs = nil
	command.Flags().BoolVar(&job.JSON, "json", false, a.say.Text("flag.json"))
	command.Flags().BoolVar(&job.Sandbox, "sandbox", false, a.say.Text("flag.sandbox"))
	a.addCompilerFlags(command, &job.Compiler)
	return command
}
