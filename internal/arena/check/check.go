// Package check tries one bot on the positions where bots most often go wrong, and tells its
// author what to mend and what to learn next.
package check

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/submission"
	"tabuleiro/internal/savefile"
)

// ErrFailed says that a bot failed some trial. The sheet has already said why.
var ErrFailed = errors.New("the bot failed a trial")

// These end the checks of a bot that would only keep its author waiting.
const (
	mostTimeouts  = 2
	mostDrillTime = 20 * time.Second
)

// Job is one check of one bot.
type Job struct {
	Game     game.Game
	Entrant  entrant.Entrant
	Limits   bot.Limits
	Compiler submission.Compiler
	// File or Position, if given, has the one position to try in place of the usual trials and drills.
	File     string
	Position *record.Record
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
	s.showWarnings(j.Entrant.Explain(j.Say))
	if err := s.runTrials(ctx, trials); err != nil {
		return err
	}
	if len(s.failures) == 0 && !j.isGivenOne() {
		if err := s.runDrills(ctx); err != nil {
			return err
		}
	}
	return s.conclude()
}

// isGivenOne reports whether the user named the one position to try.
func (j Job) isGivenOne() bool { return j.File != "" || j.Position != nil }

func (j Job) trials() ([]Trial, error) {
	if j.Position != nil {
		return []Trial{{"check.given", *j.Position}}, nil
	}
	if j.File == "" {
		return trialsOf(j.Game), nil
	}
	r, err := savefile.Load(j.File, j.Game)
	if err != nil {
		return nil, err
	}
	if r.Warning != nil {
		fmt.Fprintln(j.ErrOut, j.Say.Text("file.warning", "cause", r.Warning))
	}
	if r.Position().Outcome().Over {
		return nil, savefile.ErrInFile.At(j.File, game.ErrOver)
	}
	return []Trial{{"check.given", r.Record}}, nil
}

func (s *sheet) ask(ctx context.Context, trial Trial) (bot.Answer, error) {
	answer, err := s.Entrant.AskOnce(ctx, s.Limits, trial.Record)
	if ctx.Err() != nil {
		return bot.Answer{}, arena.ErrInterrupted
	}
	return answer, err
}

func (s *sheet) runTrials(ctx context.Context, trials []Trial) error {
	for _, trial := range trials {
		answer, err := s.ask(ctx, trial)
		if err != nil {
			return err
		}
		s.add(trial, answer)
		if s.isGivenOne() && answer.Forfeit == nil {
			s.teachAt(trial, answer.Move)
		}
		if lists.Count(s.failures, isTimeout) == mostTimeouts {
			break
		}
	}
	return nil
}

func isTimeout(f *bot.Forfeit) bool { return errors.Is(f, bot.ErrCPU) || f.IsByTheClock() }

// runDrills stops at a forfeit, which is a failure like any trial's.
func (s *sheet) runDrills(ctx context.Context) error {
	var tried []attempt
	var took time.Duration
	for _, d := range drillsOf(s.Game) {
		answer, err := s.ask(ctx, d.Trial)
		if err != nil {
			return err
		}
		if answer.Forfeit != nil {
			s.add(d.Trial, answer)
			return nil
		}
		s.warnOfLayout(answer)
		tried = append(tried, attempt{d, answer.Move})
		took += answer.Took
		if took > mostDrillTime {
			break
		}
	}
	for _, skill := range skills {
		s.teach(skill, lists.Keep(tried, func(a attempt) bool { return a.skill == skill }))
	}
	return nil
}
