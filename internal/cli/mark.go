package cli

import (
	"errors"

	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/grading"
	"tabuleiro/internal/runner/download"
	"tabuleiro/internal/runner/process"
)

const errNoOut fault.Code = "marking.no_out"

func (a *app) mark() verb {
	job := grading.Job{Out: a.out, Teller: a.teller()}
	var reading download.Options
	var anonymous bool
	var v verb
	run := func(g game.Game, arguments []string) (err error) {
		if job.Folder == "" {
			return misuse(errNoOut)
		}
		if _, _, err := loadAssignment(job.Assignment, g); err != nil {
			return err
		}
		job.Rules = g
		job.LanguageIsAsked = v.Flags().Changed("lang")
		if v.Flags().Changed("anonymous") {
			job.Anonymous = &anonymous
		}
		reading.NoSandbox = job.Confinement == director.ConfineNothing
		job.Class, job.Entrants, err = entrant.ParseClass(arguments, reading)
		if errors.Is(err, process.ErrMachine) {
			return err
		}
		if err != nil {
			return misuse(err)
		}
		return untilInterrupted(job.Run)
	}
	v = a.gameVerb("mark GAME SUBMISSION... --out DIR", "verb.mark", takes(2, unlimited), run)
	v.explainPaths("verb.submissions")
	v.examples("tabuleiro mark rastros download.zip --worksheet grades.csv --out marks")

	v.addText(&job.Folder, "out", "flag.out_marks")
	v.addText(&reading.Bots, "bots", "flag.bots")
	v.addText(&job.Worksheet, "worksheet", "flag.worksheet")
	v.addSwitch(&job.NoTournament, "no-tournament", "flag.no_tournament")
	v.addSwitch(&anonymous, "anonymous", "flag.anonymous")
	addFlag(v, &reading.Deadline, "deadline", download.ParseDeadline, "flag.deadline")
	v.addAssignmentFlag(&job.Assignment)
	v.addSandboxFlags(&job.Confinement, director.ConfineAll)
	v.addTournamentFlags(&job.Request)
	v.addBotFlags(&job.Settings)
	return v
}
