package cli

import (
	"github.com/spf13/cobra"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/grading"
)

const errNoOut fault.Code = "marking.no_out"

func (a *app) mark() *cobra.Command {
	job := grading.Job{Out: a.out, Teller: a.teller()}
	var limits bot.Limits
	var unconfined bool
	command := a.gameVerb("mark GAME SUBMISSION... --out DIR", "verb.mark", takes(2, unlimited), func(g game.Game, rest []string) (err error) {
		job.Game, job.Time, job.Strict, job.Sandbox = g.Name(), limits.Time, limits.Strict, !unconfined
		if job.Folder == "" {
			return misuse(errNoOut)
		} else if job.Entrants, job.Skipped, err = entrant.ParseGroups(rest); err != nil {
			return misuse(err)
		}
		return untilInterrupted(job.Run)
	})
	command.Long += "\n\n" + a.say.Text("verb.submissions")
	command.Example = "  tabuleiro mark rastros downloads/ --out marks"
	command.ValidArgs = nil
	command.Flags().StringVar(&job.Folder, "out", "", a.say.Text("flag.out_marks"))
	command.Flags().BoolVar(&unconfined, "no-sandbox", false, a.say.Text("flag.no_sandbox"))
	command.Flags().BoolVar(&job.Anonymous, "anonymous", false, a.say.Text("flag.anonymous"))
	a.addTournamentFlags(command, &job.Request)
	a.addBotFlags(command, &limits, &job.Compiler)
	return command
}
