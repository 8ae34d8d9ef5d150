package cli

import (
	"fmt"
	"strconv"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

const errDepth fault.Code = "usage.bad_depth"

func (a *app) perft() verb {
	return a.gameVerb("perft GAME DEPTH", "verb.perft", takes(2, 2), func(g game.Game, rest []string) error {
		depth, err := strconv.Atoi(rest[0])
		if err != nil || depth < 0 {
			return misuse(errDepth.With("value", fault.Quote(rest[0])))
		}
		_, err = fmt.Fprintln(a.out, game.Perft(g.Start(), depth))
		return err
	})
}
