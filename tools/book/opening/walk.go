// Package opening makes the opening books, and walks them to show that perfect is never
// left with a proof that does not fit in a move.
package opening

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
)

// Choice returns the moves of a player's to follow from a position.
type Choice func(exact *solver.Solver, p game.Position) ([]game.Move, error)

// Walk follows every move of the opponent's and the chosen moves of a player's, from the
// start, and visits each position once up to symmetry. It chooses on all cores, each with a
// solver of its own.
func Walk(ctx context.Context, g game.Game, player game.Player, options solver.Options, choose Choice) error {
	idle := make(chan *solver.Solver, runtime.GOMAXPROCS(0))
	for range cap(idle) {
		exact, err := games.NewSolver(g, options)
		if err != nil {
			return err
		}
		defer exact.Close()
		idle <- exact
	}
	for layer := []game.Position{g.Start()}; len(layer) > 0; {
		followed := make([][]game.Move, len(layer))
		group, ctx := errgroup.WithContext(ctx)
		for i, p := range layer {
			exact := <-idle
			group.Go(func() (err error) {
				defer func() { idle <- exact }()
				switch {
				case ctx.Err() != nil:
					return context.Cause(ctx)
				case p.Turn() == player:
					followed[i], err = choose(exact, p)
				default:
					followed[i] = p.Moves()
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		layer = nextLayer(layer, followed)
	}
	return nil
}

// nextLayer has the unfinished positions that the moves from each of a layer's lead to, once up to symmetry.
func nextLayer(layer []game.Position, followed [][]game.Move) (next []game.Position) {
	seen := map[string]bool{}
	for i, moves := range followed {
		for _, move := range moves {
			p := game.After(layer[i], move)
			if key := p.Key(); !seen[key] && !p.Outcome().Over {
				seen[key] = true
				next = append(next, p)
			}
		}
	}
	return next
}
