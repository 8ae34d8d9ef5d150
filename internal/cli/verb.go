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
)

// gameVerb makes a verb whose first argument is a game. Run gets the other arguments.
func (a *app) gameVerb(
	use, id string, args cobra.PositionalArgs, run func(g game.Game, rest []string) error,
) *cobra.Command {
	return &cobra.Command{
		Use:       use,
		Short:     a.say.Text(id),
		Long:      a.say.Text(id) + ".\n\n" + a.say.Text("verb.games"),
		Args:      args,
		ValidArgs: games.Featured(),
		RunE: func(_ *cobra.Command, args []string) error {
			g, err := games.Parse(args[0])
			if err != nil {
				return misuse(err)
			}
			return run(g, args[1:])
		},
	}
}

// examples lays out some command lines for a verb's help.
func examples(lines ...string) string { return "  " + strings.Join(lines, "\n  ") }

// untilInterrupted runs some work with a context that ends on Ctrl-C or a request to terminate.
func untilInterrupted(work func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return work(ctx)
}
