package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/grading"
	"tabuleiro/internal/runner/download"
	"tabuleiro/internal/runner/process"
)

const errNoOut fault.Code = "marking.no_out"

func (a *app) mark() *cobra.Command {
	job := grading.Job{Out: a.out, Teller: a.teller()}
	var limits bot.Limits
	var reading download.Options
	var anonymous bool
	var command *cobra.Command
	run := func(g game.Game, arguments []string) error {
		if job.Folder == "" {
			return misuse(errNoOut)
		}
		if _, _, err := loadAssignment(job.Assignment, g); err != nil {
			return err
		}
		job.Rules, job.Time, job.Strict = g, limits.Time, limits.Strict
		job.LanguageIsAsked = command.Flags().Changed("lang")
		if command.Flags().Changed("anonymous") {
			job.Anonymous = &anonymous
		}
		reading.NoSandbox = job.Confinement == director.ConfineNothing
		var err error
		job.Class, job.Entrants, err = entrant.ParseClass(arguments, reading)
		if errors.Is(err, process.ErrMachine) {
			return err
		}
		if err != nil {
			return misuse(err)
		}
		return untilInterrupted(job.Run)
	}
	command = a.gameVerb("mark GAME SUBMISSION... --out DIR", "verb.mark", takes(2, unlimited), run)
	command.Long += "\n\n" + a.say.Text("verb.submissions")
	command.Example = "  tabuleiro mark rastros download.zip --worksheet grades.csv --out marks"
	command.ValidArgs = nil

	flags := command.Flags()
	flags.StringVar(&job.Folder, "out", "", a.say.Text("flag.out_marks"))
	flags.StringVar(&reading.Bots, "bots", "", a.say.Text("flag.bots"))
	flags.StringVar(&job.Worksheet, "worksheet", "", a.say.Text("flag.worksheet"))
	flags.BoolVar(&job.NoTournament, "no-tournament", false, a.say.Text("flag.no_tournament"))
	flags.BoolVar(&anonymous, "anonymous", false, a.say.Text("flag.anonymous"))
	addFlag(command, &reading.Deadline, "deadline", a.say.Text("flag.deadline"), download.ParseDeadline)
	a.addAssignmentFlag(command, &job.Assignment)
	a.addShardFlag(command, &job.Shard)
	a.addSandboxFlags(command, &job.Confinement, director.ConfineAll)
	a.addTournamentFlags(command, &job.Request)
	a.addBotFlags(command, &limits, &job.Compiler)
	return command
}
