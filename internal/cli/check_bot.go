package cli

import (
	"github.com/spf13/cobra"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/arena/submission"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/savefile"
)

// mostTimeouts ends the checks of a bot that would only keep its author waiting.
const mostTimeouts = 2

// checking is one run of the verb check-bot.
type checking struct {
	*app
	limits   bot.Limits
	compiler submission.Compiler
	file     string
	// again is the command that repeats this run.
	again string
}

func (a *app) checkBot() *cobra.Command {
	c := &checking{app: a}
	var command *cobra.Command
	command = a.gameVerb("check-bot GAME ENTRANT", "verb.check_bot", takes(2, 2), func(g game.Game, rest []string) error {
		c.again = arena.Settings{Game: g.Name(), Time: c.limits.Time, Strict: c.limits.Strict, Compiler: c.compiler}.CheckCommand(rest[0])
		if command.Flags().Changed("lang") {
			c.again += " --lang " + string(a.say.Language())
		}
		return c.run(g, rest[0])
	})
	command.Long += "\n\n" + a.say.Text("verb.entrants")
	command.Example = "  tabuleiro check-bot rastros .\n  tabuleiro check-bot quarto 'ugi:python3 bot.py'"
	command.ValidArgs = nil
	command.Flags().StringVar(&c.file, "file", "", a.say.Text("flag.file_check"))
	a.addBotFlags(command, &c.limits, &c.compiler)
	return command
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
	release, err := e.BuildTemporary(ctx, c.compiler)
	if err != nil {
		return err
	}
	defer release()
	c.warnOfLimits()
	sheet := checkSheet{checking: c, kind: e.Kind, shown: map[string]bool{}}
	sheet.compiled(e.Messages)
	for _, trial := range trials {
		outcome, err := arena.Try(ctx, &e, c.limits, trial.Record)
		if ctx.Err() != nil {
			return errInterrupt
		} else if err != nil {
			return err
		}
		if sheet.add(trial, outcome); sheet.timeouts == mostTimeouts {
			break
		}
	}
	return sheet.conclude()
}
