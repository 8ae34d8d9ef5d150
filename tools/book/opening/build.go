package opening

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// Plan says how much a book holds.
type Plan struct {
	// Complete is the ply up to which every position has its value.
	Complete int
	// Varied is the ply before which a repertoire has all the best moves, and not just one.
	Varied int
	// Nodes is the most that a holding proof may cost out of the book.
	Nodes int64
}

type builder struct {
	Plan
	ctx     context.Context
	journal *Journal
	// prover has all the cores and one large table, for the values that go in the book.
	proving sync.Mutex
	prover  *solver.Solver
	lock    sync.Mutex
	entries map[string]solver.Entry
}

// Build makes a game's book by search alone.
func Build(ctx context.Context, prover *solver.Solver, plan Plan, journal *Journal) (solver.Book, error) {
	b := &builder{Plan: plan, ctx: ctx, journal: journal, prover: prover, entries: map[string]solver.Entry{}}
	options := solver.Options{NoBook: true, Memory: engine.MoveMemory}
	err := sweep(ctx, prover.Game(), options, func(_ *solver.Solver, p game.Position) ([]game.Move, error) {
		if _, err := b.value(p, p.Turn()); err != nil || p.Ply() == plan.Complete {
			return nil, err
		}
		return p.Moves(), nil
	})
	for _, player := range []game.Player{game.First, game.Second} {
		if err == nil {
			err = Walk(ctx, prover.Game(), player, options, b.choose)
		}
	}
	return solver.NewBook(b.entries), err
}

// value proves what a position is worth to a player, and puts it in the book.
func (b *builder) value(p game.Position, player game.Player) (game.Value, error) {
	if outcome := p.Outcome(); outcome.Over {
		return outcome.For(player), nil
	}
	name, err := b.journal.recall("value", p.Key(), func() (string, error) {
		b.proving.Lock()
		defer b.proving.Unlock()
		return b.prover.Value(b.ctx, p, p.Turn()).String(), b.ctx.Err()
	})
	value := game.Loss
	for value < game.Win && value.String() != name {
		value++
	}
	b.update(p, func(entry *solver.Entry) { entry.Value = value })
	if player != p.Turn() {
		value = value.Opposite()
	}
	return value, err
}

func (b *builder) update(p game.Position, change func(*solver.Entry)) {
	b.lock.Lock()
	defer b.lock.Unlock()
	key := p.Key()
	entry := b.entries[key]
	change(&entry)
	b.entries[key] = entry
}

// choose follows the move that perfect would find by itself, or else gives it one.
func (b *builder) choose(exact *solver.Solver, p game.Position) ([]game.Move, error) {
	result, err := b.journal.recall("holding", p.Key(), func() (string, error) {
		f, reached := engine.ProveHolding(b.ctx, exact, p, b.Nodes), " "
		if f.Verdict == solver.Yes {
			reached = game.After(p, f.Holding[0]).Key()
		}
		return fmt.Sprintf("%d %d %x", f.Verdict, f.Nodes, reached), b.ctx.Err()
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
		return b.addMoves(p)
	case f.Nodes <= exact.Method().MoveNodes/engine.EasyShare:
		return nil, nil
	}
	return slices.DeleteFunc(p.Moves(), func(move game.Move) bool { return game.After(p, move).Key() != reached }), nil
}

// addMoves puts the best moves of a position in the mover's repertoire.
func (b *builder) addMoves(p game.Position) ([]game.Move, error) {
	value, err := b.value(p, p.Turn())
	if err != nil {
		return nil, err
	}
	var best []game.Move
	least := math.Inf(1)
	for _, move := range solver.Distinct(p) {
		next, risk := game.After(p, move), 0.0
		if got, err := b.value(next, p.Turn()); err != nil {
			return nil, err
		} else if got != value {
			continue
		}
		if p.Ply() >= b.Varied {
			best = []game.Move{move}
			break
		}
		if value == game.Loss {
			if risk, err = b.shareWinning(next); err != nil {
				return nil, err
			}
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
	return best, nil
}

// shareWinning is the share of the sensible moves that win.
func (b *builder) shareWinning(p game.Position) (share float64, err error) {
	moves := engine.SensibleMoves(p)
	for _, move := range moves {
		value, err := b.value(game.After(p, move), p.Turn())
		if err != nil {
			return 0, err
		}
		if value == game.Win {
			share++
		}
	}
	return share / float64(len(moves)), nil
}
