// Package check tries one bot on the positions where bots most often go wrong, and tells its
// author what to mend.
package check

import (
	"context"
	"errors"
	"fmt"
	"io"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/submission"
	"tabuleiro/internal/savefile"
)

// ErrFailed says that a bot failed some trial. The sheet has already said why.
var ErrFailed = errors.New("the bot failed a trial")

// mostTimeouts ends the checks of a bot that would only keep its author waiting.
const mostTimeouts = 2

// Job is one check of one bot.
type Job struct {
	Game     game.Game
	Entrant  entrant.Entrant
	Limits   bot.Limits
	Compiler submission.Compiler
	// File, if given, has the one position to try in place of the usual trials.
	File string
	// Command repeats this check, for the sheet to quote.
	Command string

	Out, ErrOut io.Writer
	Say         *i18n.Printer
}

// Run builds the bot, tries it, and writes the sheet to Out.
func (j Job) Run(ctx context.Context) error {
	trials, err := j.trials()
	if err != nil {
		return err
	}
	release, err := j.Entrant.BuildTemporary(ctx, j.Compiler)
	if err != nil {
		return err
	}
	defer release()
	s := sheet{Job: j, shown: map[string]bool{}}
	s.compiled(j.Entrant.Explain(j.Say))
	for _, trial := range trials {
		outcome, err := Try(ctx, &j.Entrant, j.Limits, trial.Record)
		if ctx.Err() != nil {
			return arena.ErrInterrupted
		}
		if err != nil {
			return err
		}
		s.add(trial, outcome)
		if s.timeouts == mostTimeouts {
			break
		}
	}
	return s.conclude()
}

func (j Job) trials() ([]Trial, error) {
	if j.File == "" {
		return Trials(j.Game), nil
	}
	r, err := savefile.Load(j.File, j.Game)
	if err != nil {
		return nil, err
	}
	if r.Warning != nil {
		fmt.Fprintln(j.ErrOut, j.Say.Text("file.warning", "cause", r.Warning))
	}
	if r.Position().Outcome().Over {
		return nil, savefile.ErrInFile.With("path", fault.Escape(j.File), "cause", game.ErrOver)
	}
	return []Trial{{Kind: "check.given", Record: r.Record}}, nil
}
