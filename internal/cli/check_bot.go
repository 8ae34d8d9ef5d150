package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/check"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

const errTwoPositions fault.Code = "check.two_positions"

func (a *app) checkBot() *cobra.Command {
	job := check.Job{Out: a.out, ErrOut: a.errOut, Say: a.say}
	var confinement director.Confinement
	var moves string
	var command *cobra.Command
	run := func(g game.Game, rest []string) (err error) {
		job.Game = g
		job.Entrant, err = entrant.ParseOne(rest[0])
		if err != nil {
			return misuse(err)
		}
		if command.Flags().Changed("moves") {
			if job.File != "" {
				return misuse(errTwoPositions)
			}
			job.Position, err = unfinishedGame(g, moves)
			if err != nil {
				return misuse(errBadFlag.With("flag", "--moves", "cause", err))
			}
		}
		if err := a.teller().Confine(confinement, "", &job.Entrant); err != nil {
			return err
		}
		job.Command = a.repeatingCommand(command, job, rest[0], confinement)
		return untilInterrupted(job.Run)
	}
	command = a.gameVerb("check-bot GAME ENTRANT", "verb.check_bot", takes(2, 2), run)
	command.Long += "\n\n" + a.say.Text("verb.entrants")
	command.Example = examples("tabuleiro check-bot rastros .", "tabuleiro check-bot quarto 'ugi:python3 bot.py'")
	command.ValidArgs = nil
	command.Flags().StringVar(&job.File, "file", "", a.say.Text("flag.file_check"))
	command.Flags().StringVar(&moves, "moves", "", a.say.Text("flag.moves_check"))
	a.addSandboxFlags(command, &confinement, director.ConfineOwnWork)
	a.addBotFlags(command, &job.Limits, &job.Compiler)
	return command
}

// unfinishedGame plays a list of moves, with commas or spaces between them.
func unfinishedGame(g game.Game, moves string) (*record.Record, error) {
	r, err := record.Replay(g, strings.Fields(strings.ReplaceAll(moves, ",", " ")))
	if err != nil {
		return nil, err
	}
	if r.Position().Outcome().Over {
		return nil, game.ErrOver
	}
	return &r, nil
}

// repeatingCommand spells this run of check-bot, but for its position.
func (a *app) repeatingCommand(command *cobra.Command, job check.Job, bot string, c director.Confinement) string {
	settings := arena.Settings{
		Game: job.Game.Name(), Time: job.Limits.Time, Strict: job.Limits.Strict, Compiler: job.Compiler,
	}
	line := settings.CheckCommand(bot)
	switch c {
	case director.ConfineAll:
		line += " --sandbox"
	case director.ConfineNothing:
		line += " --no-sandbox"
	}
	if command.Flags().Changed("lang") {
		line += " --lang " + string(a.say.Language())
	}
	return line
}
