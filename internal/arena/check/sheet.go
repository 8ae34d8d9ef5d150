package check

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/runner/sandbox"
	"tabuleiro/internal/savefile"
)

// sheet tells a student how each trial went. A fault that repeats is shown in full once.
type sheet struct {
	Job
	// shown has the kinds of fault met so far.
	shown map[string]bool

	tried    int
	failures []*bot.Forfeit
	// layout is the first fault of that kind.
	layout error

	hasWarnings, hasMisses bool
}

// advice is for the causes that a beginner cannot place. The first that applies is given.
var advice = []struct {
	cause fault.Code
	id    string
}{
	{bot.ErrCrashed, "check.advice_crash"},
	{bot.ErrNoFile, "check.advice_file"},
	{bot.ErrCPU, "check.advice_time"},
	{bot.ErrWall, "check.advice_time"},
}

func (s *sheet) print(id string, facts ...any) { fmt.Fprintln(s.Out, s.Say.Text(id, facts...)) }

// block prints some text under a heading, unless it is empty.
func (s *sheet) block(id, text string) {
	if text == "" {
		return
	}
	lines := fault.EscapeLines(strings.TrimSuffix(text, "\n"))
	fmt.Fprintf(s.Out, "  %s\n    %s\n", s.Say.Text(id), strings.ReplaceAll(lines, "\n", "\n    "))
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

func (s *sheet) showWarnings(messages string) {
	if messages != "" {
		s.print("check.compiler", "messages", messages)
		s.hasWarnings = true
	}
}

func (s *sheet) add(trial Trial, answer bot.Answer) {
	s.tried++
	title := s.Say.Text(trial.Kind, "player", trial.Position().Turn())
	if answer.Forfeit != nil {
		s.print("check.failed", "trial", title, "cause", answer.Forfeit.Cause)
		s.fail(trial, answer.Forfeit)
		return
	}
	s.print("check.passed", "trial", title, "move", answer.Move, "took", answer.Took.Round(time.Millisecond))
	if answer.Took > s.usualTime() {
		s.print("check.slow", "limit", s.Limits.Time)
		s.hasWarnings = true
	}
	s.warnOfLayout(answer)
}

// usualTime lets an engine use all its movetime, while a file bot needs room for a slower machine.
func (s *sheet) usualTime() time.Duration {
	if s.Entrant.Kind == entrant.UGI {
		return s.Limits.Time * 12 / 10
	}
	return s.Limits.Time * 6 / 10
}

func (s *sheet) warnOfLayout(answer bot.Answer) {
	if answer.Layout == nil || !s.isNew(answer.Layout) {
		return
	}
	s.print("check.layout", "cause", answer.Layout)
	s.block("check.wrote", answer.Wrote)
	if s.layout == nil {
		s.layout = answer.Layout
	}
}

func (s *sheet) fail(trial Trial, forfeit *bot.Forfeit) {
	s.failures = append(s.failures, forfeit)
	if s.isNew(forfeit.Cause) {
		s.block("check.input", s.inputOf(trial))
		s.block("check.wrote", cmp.Or(forfeit.Wrote, s.Say.Text("check.nothing")))
		s.block("check.printed", forfeit.Output)
		s.block("check.expected", s.legalAnswerTo(trial))
	}
	s.block("check.repeat", s.commandFor(trial))
}

// inputOf shows an engine the board too, though it is only sent the moves.
func (s *sheet) inputOf(trial Trial) string {
	saved := string(savefile.Format(trial.Record))
	if s.Entrant.Kind == entrant.UGI {
		return saved + "\n" + bot.PositionLine(trial.Record)
	}
	return saved
}

func (s *sheet) legalAnswerTo(trial Trial) string {
	move := trial.Position().Moves()[0]
	if s.Entrant.Kind == entrant.UGI {
		return "bestmove " + string(move)
	}
	longer, _ := trial.Play(move)
	return string(savefile.Format(longer))
}

// commandFor spells the command that tries one trial again.
func (s *sheet) commandFor(trial Trial) string {
	if s.File != "" {
		return s.Command + " --file " + entrant.Join([]string{s.File})
	}
	return s.Command + " --moves=" + game.Join(trial.Moves(), ",")
}

// conclude says the main thing last, where it does not scroll away.
func (s *sheet) conclude() error {
	switch {
	case len(s.failures) > 0:
		first := s.failures[0]
		s.print("check.some_failed", "failed", len(s.failures), "total", s.tried, "cause", first.Cause)
		s.advise(first)
		return ErrFailed
	case s.layout != nil:
		s.print("check.sloppy", "cause", s.layout)
	case s.hasWarnings:
		s.print("check.warned")
	default:
		s.print("check.ready")
	}
	if s.hasMisses {
		s.print("check.improve")
	}
	return nil
}

func (s *sheet) advise(failure *bot.Forfeit) {
	if failure.Blocked != nil {
		s.print("check.advice_blocked", "cause", failure.Blocked)
		return
	}
	if s.Entrant.Sandboxed && !sandbox.HasPrivateTemp() && failure.IsUnanswered() {
		s.print("check.advice_temp")
	}
	for _, a := range advice {
		if errors.Is(failure, a.cause) {
			s.print(a.id)
			return
		}
	}
}
