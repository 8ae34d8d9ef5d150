package cli

import (
	"context"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
)

// verb is a command that is being put together. It is given its help as the IDs of messages.
type verb struct {
	*cobra.Command
	say *i18n.Printer
}

func (a *app) verb(use, id string, args cobra.PositionalArgs, run func(args []string) error) verb {
	runE := func(_ *cobra.Command, args []string) error { return run(args) }
	command := &cobra.Command{Use: use, Short: a.say.Text(id), Args: args, RunE: runE, DisableFlagsInUseLine: true}
	return verb{command, a.say}
}

// gameVerb makes a verb whose first argument is a game. Run gets the other arguments.
func (a *app) gameVerb(use, id string, args cobra.PositionalArgs, run func(g game.Game, rest []string) error) verb {
	v := a.verb(use, id, args, func(args []string) error {
		g, err := games.Parse(args[0])
		if err != nil {
			return misuse(err)
		}
		return run(g, args[1:])
	})
	v.explainGames()
	return v
}

// explainGames has the help and the shell's completion name the games.
func (v verb) explainGames() {
	v.Long = v.Short + ".\n\n" + v.say.Text("verb.games")
	v.ValidArgs = games.Featured()
}

// explainPaths adds to the help what the other arguments are. They may be files, which the shell completes.
func (v verb) explainPaths(id string) {
	v.Long += "\n\n" + v.say.Text(id)
	v.ValidArgs = nil
}

// examples gives the help some command lines.
func (v verb) examples(lines ...string) { v.Example = "  " + strings.Join(lines, "\n  ") }

// untilInterrupted runs some work with a context that ends on Ctrl-C or a request to terminate.
func untilInterrupted(work func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return work(ctx)
}
