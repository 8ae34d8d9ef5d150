package cli

import (
	"context"
	"os"

	"tabuleiro/internal/base/clock"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/savefile"
)

func (a *app) bot() verb {
	var level engine.Level
	v := a.verb("bot IN OUT", "verb.bot", takes(2, 2), func(args []string) error {
		named, _ := games.Parse(os.Getenv("TABULEIRO_GAME"))
		r, err := a.load(args[0], named)
		if err != nil {
			return err
		}
		if r.Position().Outcome().Over {
			return savefile.ErrInFile.At(args[0], game.ErrOver)
		}
		e := engine.Engine{Random: a.random(), Clock: clock.CPU}
		move, err := e.Choose(context.Background(), level, r.Position())
		if err != nil {
			return err
		}
		next, err := r.Play(move)
		if err != nil {
			return err
		}
		return savefile.Save(args[1], next)
	})
	v.examples("tabuleiro bot before.txt after.txt --level club")
	v.addLevel(&level)
	v.addSeed(&a.seed)
	return v
}
