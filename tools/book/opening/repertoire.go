package opening

import (
	"context"
	"fmt"
	"math"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
)

// addRepertoires gives each player a move wherever perfect could not find one in time.
func (b *Builder) addRepertoires() error {
	options := solver.Options{NoBook: true, Memory: engine.MoveMemory}
	signature, err := b.signature(options)
	if err != nil {
		return err
	}
	b.holdingKind = fmt.Sprintf("holding %d %d", b.Nodes, signature)
	for _, player := range []game.Player{game.First, game.Second} {
		if err := Walk(b.ctx, b.prover.Game(), player, options, b.choose); err != nil {
			return err
		}
	}
	return nil
}

// signature counts the nodes of the holding proofs along one game. A changed prover gives
// another count, and so is not told what the journal recalls of the old one's proofs.
func (b *Builder) signature(options solver.Options) (nodes int64, err error) {
	exact, err := games.NewSolver(b.prover.Game(), options)
	if err != nil {
		return 0, err
	}
	defer exact.Close()
	for p := exact.Game().Start(); !p.Outcome().Over; p = game.After(p, p.Promising()[0]) {
		nodes += engine.ProveHolding(b.ctx, exact, p, b.Nodes/4).Nodes
	}
	return nodes, context.Cause(b.ctx)
}

// choose follows the move that perfect would find by itself, or else gives it one.
func (b *Builder) choose(exact *solver.Solver, p game.Position) ([]game.Move, error) {
	result, err := b.journal.recall(b.holdingKind, p.Key(), func() (string, error) {
		f, reached := engine.ProveHolding(b.ctx, exact, p, b.Nodes), " "
		if f.Verdict == solver.Yes {
			reached = game.After(p, f.Holding[0]).Key()
		}
		return fmt.Sprintf("%d %d %x", f.Verdict, f.Nodes, reached), context.Cause(b.ctx)
	})
	if err != nil {
		return nil, err
	}
	var f engine.HoldingProof
	var reached string
	if _, err := fmt.Sscanf(result, "%d %d %x", &f.Verdict, &f.Nodes, &reached); err != nil {
		return nil, fmt.Errorf("the journal is damaged: %w", err)
	}
	switch {
	case f.Verdict == solver.Unproven || p.Ply() < b.Varied:
		return b.addMoves(p), context.Cause(b.ctx)
	case f.Nodes <= exact.Method().MoveNodes/engine.EasyShare:
		return nil, nil
	}
	return lists.Keep(p.Moves(), func(move game.Move) bool { return game.After(p, move).Key() == reached }), nil
}

// addMoves puts the best moves of a position in the mover's repertoire.
func (b *Builder) addMoves(p game.Position) (best []game.Move) {
	value, least := b.value(p, p.Turn()), math.Inf(1)
	for _, move := range solver.Distinct(p) {
		next, risk := game.After(p, move), 0.0
		if b.value(next, p.Turn()) != value {
			continue
		}
		if p.Ply() >= b.Varied {
			best = []game.Move{move}
			break
		}
		if value == game.Loss {
			risk = b.shareWinning(next)
		}
		if risk < least {
			best, least = nil, risk
		}
		if risk == least {
			best = append(best, move)
		}
	}
	for _, move := range best {
		if next := game.After(p, move); !next.Outcome().Over {
			b.update(next, func(entry *solver.Entry) { entry.Repertoire[p.Turn().Index()] = true })
		}
	}
	return best
}

// shareWinning is the share of the sensible moves that win.
func (b *Builder) shareWinning(p game.Position) float64 {
	moves := engine.SensibleMoves(p)
	wins := func(move game.Move) bool { return b.value(game.After(p, move), p.Turn()) == game.Win }
	return float64(lists.Count(moves, wins)) / float64(len(moves))
}
