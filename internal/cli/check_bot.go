package cli

import (
	"github.com/spf13/cobra"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/check"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/game"
)

func (a *app) checkBot() *cobra.Command {
	job := check.Job{Out: a.out, ErrOut: a.errOut, Say: a.say}
	var confinement director.Confinement
	var command *cobra.Command
	command = a.gameVerb("check-bot GAME ENTRANT", "verb.check_bot", takes(2, 2), func(g game.Game, rest []string) error {
		e, err := entrant.ParseOne(rest[0])
		if err != nil {
			return misuse(err)
		}
		if err := a.teller().ConfineOne(confinement, &e); err != nil {
			return err
		}
		settings := arena.Settings{Game: g.Name(), Time: job.Limits.Time, Strict: job.Limits.Strict, Compiler: job.Compiler}
		job.Game, job.Entrant, job.Command = g, e, settings.CheckCommand(rest[0])
		if command.Flags().Changed("lang") {
			job.Command += " --lang " + string(a.say.Language())
		}
		return untilInterrupted(job.Run)
	})
	command.Long += "\n\n" + a.say.Text("verb.entrants")
	command.Example = "  tabuleiro check-bot rastros .\n  tabuleiro check-bot quarto 'ugi:python3 bot.py'"
	command.ValidArgs = nil
	command.Flags().StringVar(&job.File, "file", "", a.say.Text("flag.file_check"))
	a.addSandboxFlags(command, &confinement, director.ConfineOwnWork)
	a.addBotFlags(command, &job.Limits, &job.Compiler)
	return command
}
