package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/bot"
	"tabuleiro/internal/entrant"
	"tabuleiro/internal/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/savefile"
	"tabuleiro/internal/submission"
)

// checking is one run of the verb check-bot.
type checking struct {
	*app
	terms    bot.Terms
	compiler submission.Compiler
	file     string
	// again is the command that repeats this run, and kept the folder of the inputs that failed.
	again []string
	kept  string
}

func (a *app) checkBot() *cobra.Command {
	c := &checking{app: a}
	var command *cobra.Command
	command = a.gameVerb("check-bot GAME ENTRANT", "verb.check_bot", takes(2, 2), func(g game.Game, rest []string) error {
		c.again = []string{"tabuleiro", "check-bot", g.Name(), rest[0]}
		command.Flags().Visit(func(flag *pflag.Flag) {
			c.again = append(c.again, map[string][]string{
				"time": {"--time", c.terms.Time.String()}, "strict": {"--strict"},
				"cc": {"--cc", strings.Join(c.compiler.Command, " ")}, "cflags": {"--cflags", strings.Join(c.compiler.Flags, " ")},
			}[flag.Name]...)
		})
		return c.run(g, rest[0])
	})
	command.Long += "\n\n" + a.say.Text("verb.entrants")
	command.Example = "  tabuleiro check-bot rastros .\n  tabuleiro check-bot quarto 'ugi:python3 bot.py'"
	command.ValidArgs = nil
	command.Flags().StringVar(&c.file, "file", "", a.say.Text("flag.file_check"))
	a.addTerms(command, &c.terms, &c.compiler)
	return command
}

func (c *checking) print(id string, facts ...any) { fmt.Fprintln(c.out, c.say.Text(id, facts...)) }

func (c *checking) block(id, text string) {
	if text != "" {
		fmt.Fprintf(c.out, "  %s\n    %s\n", c.say.Text(id), strings.ReplaceAll(fault.EscapeLines(strings.TrimSuffix(text, "\n")), "\n", "\n    "))
	}
}

func (c *checking) trials(g game.Game) ([]arena.Trial, error) {
	if c.file == "" {
		return arena.Trials(g), nil
	}
	r, err := savefile.Load(c.file, g)
	if err == nil && r.Position().Outcome().Over {
		err = savefile.ErrInFile.With("path", fault.Escape(c.file), "cause", game.ErrOver)
	}
	return []arena.Trial{{Kind: "check.given", Record: r}}, err
}

func (c *checking) run(g game.Game, argument string) error {
	e, err := entrant.ParseOne(argument)
	if err != nil {
		return misuse(err)
	}
	trials, err := c.trials(g)
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	release, err := e.Alone(ctx, c.compiler)
	if err != nil {
		return err
	}
	defer release()
	c.warnOfLimits()
	if e.Messages != "" {
		c.print("check.compiler", "messages", fault.EscapeLines(e.Messages))
	}
	failed, warned := 0, e.Messages != ""
	for i, trial := range trials {
		outcome, err := arena.Try(ctx, &e, c.terms, trial.Record)
		if ctx.Err() != nil {
			return errInterrupt
		} else if err != nil {
			return err
		}
		title := c.say.Text(trial.Kind, "player", trial.Position().Turn())
		if outcome.Forfeit != nil {
			failed++
			c.print("check.failed", "trial", title, "cause", outcome.Forfeit.Cause)
			c.showFailure(e.Kind, trial, i+1, outcome.Forfeit)
		} else {
			c.print("check.passed", "trial", title, "move", outcome.Move, "took", outcome.Took.Round(time.Millisecond))
			warned = c.showWarnings(e.Kind, outcome) || warned
		}
	}
	switch {
	case failed > 0:
		c.print("check.some_failed", "failed", failed, "total", len(trials))
		return errReported
	case warned:
		c.print("check.warned")
	default:
		c.print("check.ready")
	}
	return nil
}

func (c *checking) showWarnings(kind entrant.Kind, outcome arena.Outcome) bool {
	// An engine may use all its movetime, while a file bot needs room for a slower machine.
	slow := outcome.Took > c.terms.Time*6/10
	if kind == entrant.UGI {
		slow = outcome.Took > c.terms.Time*12/10
	}
	if slow {
		c.print("check.slow", "limit", c.terms.Time)
	}
	if outcome.Layout != nil {
		c.print("check.layout", "cause", outcome.Layout)
	}
	return slow || outcome.Layout != nil
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./\\-]+$`)

func (c *checking) showFailure(kind entrant.Kind, trial arena.Trial, number int, forfeit *bot.Forfeit) {
	example, _ := trial.Play(trial.Position().Moves()[0])
	input, expected := string(savefile.Format(trial.Record)), string(savefile.Format(example))
	if kind == entrant.UGI {
		input += "\n" + strings.TrimSuffix("position startpos moves "+game.Join(trial.Moves(), " "), " moves ")
		expected = "bestmove " + string(trial.Position().Moves()[0])
	}
	c.block("check.input", input)
	c.block("check.wrote", cmp.Or(forfeit.Wrote, c.say.Text("check.nothing")))
	c.block("check.printed", forfeit.Output)
	c.block("check.expected", expected)
	path := c.file
	if path == "" {
		if c.kept == "" {
			c.kept, _ = os.MkdirTemp("", "tabuleiro-check-")
		}
		if path = filepath.Join(c.kept, fmt.Sprintf("in%d.txt", number)); c.kept == "" || savefile.Save(path, trial.Record) != nil {
			return
		}
	}
	words := slices.Concat(c.again, []string{"--file", path})
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = word; !plainWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	c.block("check.repeat", strings.Join(quoted, " "))
}
