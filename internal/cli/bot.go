package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"tabuleiro/internal/base/clock"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/savefile"
)

func (a *app) bot() *cobra.Command {
	var level engine.Level
	var seed uint64
	command := &cobra.Command{
		Use:     "bot IN OUT",
		Short:   a.say.Text("verb.bot"),
		Example: examples("tabuleiro bot before.txt after.txt --level club"),
		Args:    takes(2, 2),
		RunE: func(_ *cobra.Command, args []string) error {
			named, _ := games.Parse(os.Getenv("TABULEIRO_GAME"))
			r, err := a.load(args[0], named)
			if err != nil {
				return err
			}
			if r.Position().Outcome().Over {
				return savefile.ErrInFile.At(args[0], game.ErrOver)
			}
			e := engine.Engine{Random: newRandom(seed), Clock: clock.CPU}
			move, err := e.Choose(context.Background(), level, r.Position())
			if err != nil {
				return err
			}
			next, err := r.Play(move)
			if err != nil {
				return err
			}
			return savefile.Save(args[1], next)
		},
	}
	a.addLevel(command, &level)
	a.addSeed(command, &seed)
	return command
}
