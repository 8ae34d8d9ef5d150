package check

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/savefile"
)

// sheet tells a student how each trial went. A fault that repeats is shown in full once.
type sheet struct {
	Job
	// shown has the kinds of fault met so far, and kept is the folder of the inputs that failed.
	shown map[string]bool
	kept  string

	tried, failed, timeouts int
	failure, layout         error // the first of each
	warned                  bool
}

// advice is for the causes that a beginner cannot place. The first that applies is given.
var advice = []struct {
	cause fault.Code
	id    string
}{
	{bot.ErrCrashed, "check.advice_crash"}, {bot.ErrNoFile, "check.advice_file"},
	{bot.ErrCPU, "check.advice_time"}, {bot.ErrWall, "check.advice_time"},
}

func (s *sheet) print(id string, facts ...any) { fmt.Fprintln(s.Out, s.Say.Text(id, facts...)) }

func (s *sheet) block(id, text string) {
	if text != "" {
		fmt.Fprintf(s.Out, "  %s\n    %s\n", s.Say.Text(id), strings.ReplaceAll(fault.EscapeLines(strings.TrimSuffix(text, "\n")), "\n", "\n    "))
	}
}

// isNew reports whether no error with the same chain of causes was met before.
func (s *sheet) isNew(err error) bool {
	var chain string
	for cause := fault.Store(err); cause != nil; cause = cause.Causes["cause"] {
		chain += string(cause.Code)
	}
	met := s.shown[chain]
	s.shown[chain] = true
	return !met
}

func (s *sheet) compiled(messages string) {
	if messages != "" {
		s.print("check.compiler", "messages", messages)
		s.warned = true
	}
}

func (s *sheet) add(trial Trial, outcome Outcome) {
	s.tried++
	title := s.Say.Text(trial.Kind, "player", trial.Position().Turn())
	if outcome.Forfeit != nil {
		s.print("check.failed", "trial", title, "cause", outcome.Forfeit.Cause)
		s.fail(trial, outcome.Forfeit)
		return
	}
	s.print("check.passed", "trial", title, "move", outcome.Move, "took", outcome.Took.Round(time.Millisecond))
	// An engine may use all its movetime, while a file bot needs room for a slower machine.
	usual := s.Limits.Time * 6 / 10
	if s.Entrant.Kind == entrant.UGI {
		usual = s.Limits.Time * 12 / 10
	}
	if outcome.Took > usual {
		s.print("check.slow", "limit", s.Limits.Time)
		s.warned = true
	}
	if outcome.Layout != nil && s.isNew(outcome.Layout) {
		s.print("check.layout", "cause", outcome.Layout)
		s.block("check.wrote", outcome.Wrote)
		s.layout = cmp.Or(s.layout, outcome.Layout)
	}
}

func (s *sheet) fail(trial Trial, forfeit *bot.Forfeit) {
	s.failed, s.failure = s.failed+1, cmp.Or(s.failure, forfeit.Cause)
	if errors.Is(forfeit, bot.ErrCPU) || errors.Is(forfeit, bot.ErrWall) || errors.Is(forfeit, bot.ErrSilent) {
		s.timeouts++
	}
	if s.isNew(forfeit.Cause) {
		example, _ := trial.Play(trial.Position().Moves()[0])
		input, expected := string(savefile.Format(trial.Record)), string(savefile.Format(example))
		if s.Entrant.Kind == entrant.UGI {
			input += "\n" + strings.TrimSuffix("position startpos moves "+game.Join(trial.Moves(), " "), " moves ")
			expected = "bestmove " + string(trial.Position().Moves()[0])
		}
		s.block("check.input", input)
		s.block("check.wrote", cmp.Or(forfeit.Wrote, s.Say.Text("check.nothing")))
		s.block("check.printed", forfeit.Output)
		s.block("check.expected", expected)
	}
	if path := s.keep(trial); path != "" {
		s.block("check.repeat", s.Command+" --file "+entrant.Join([]string{path}))
	}
}

// keep returns the path of a file with a trial's input, or nothing if it cannot write one.
func (s *sheet) keep(trial Trial) string {
	if s.File != "" {
		return s.File
	}
	if s.kept == "" {
		s.kept, _ = os.MkdirTemp("", "tabuleiro-check-")
	}
	path := filepath.Join(s.kept, fmt.Sprintf("in%d.txt", s.tried))
	if s.kept == "" || savefile.Save(path, trial.Record) != nil {
		return ""
	}
	return path
}

// conclude says the main thing last, where it does not scroll away.
func (s *sheet) conclude() error {
	switch {
	case s.failed > 0:
		s.print("check.some_failed", "failed", s.failed, "total", s.tried, "cause", s.failure)
		for _, a := range advice {
			if errors.Is(s.failure, a.cause) {
				s.print(a.id)
				break
			}
		}
		return ErrFailed
	case s.layout != nil:
		s.print("check.sloppy", "cause", s.layout)
	case s.warned:
		s.print("check.warned")
	default:
		s.print("check.ready")
	}
	return nil
}
