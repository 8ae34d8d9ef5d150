package cli

import (
	"strings"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/check"
	"tabuleiro/internal/arena/director"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

const errTwoPositions fault.Code = "check.two_positions"

func (a *app) checkBot() verb {
	job := check.Job{Out: a.out, ErrOut: a.errOut, Say: a.say}
	var confinement director.Confinement
	var settings arena.Settings
	var moves string
	var v verb
	run := func(g game.Game, rest []string) (err error) {
		settings.Game = g.Name()
		job.Game, job.Limits, job.Compiler = g, settings.Limits(), settings.Compiler
		job.Entrant, err = entrant.ParseOne(rest[0])
		if err != nil {
			return misuse(err)
		}
		if v.Flags().Changed("moves") {
			if job.File != "" {
				return misuse(errTwoPositions)
			}
			job.Position, err = unfinishedGame(g, moves)
			if err != nil {
				return badFlag("--moves", err)
			}
		}
		if err := a.teller().Confine(confinement, "", &job.Entrant); err != nil {
			return err
		}
		job.Command = settings.CheckCommand(rest[0]) + v.otherFlags(confinement)
		return untilInterrupted(job.Run)
	}
	v = a.gameVerb("check-bot GAME ENTRANT", "verb.check_bot", takes(2, 2), run)
	v.explainPaths("verb.entrants")
	v.examples("tabuleiro check-bot rastros .", "tabuleiro check-bot quarto 'ugi:python3 bot.py'")
	v.addText(&job.File, "file", "flag.file_check")
	v.addText(&moves, "moves", "flag.moves_check")
	v.addSandboxFlags(&confinement, director.ConfineOwnWork)
	v.addBotFlags(&settings)
	return v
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

// otherFlags spells those that a command needs, besides the settings, to repeat this run of check-bot.
func (v verb) otherFlags(c director.Confinement) (line string) {
	switch c {
	case director.ConfineAll:
		line += " --sandbox"
	case director.ConfineNothing:
		line += " --no-sandbox"
	}
	if v.Flags().Changed("lang") {
		line += " --lang " + string(v.say.Language())
	}
	return line
}
