package opening

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// Plan says how much a book holds.
type Plan struct {
	// Complete is the ply up to which every position has its value.
	Complete int
	// Threshold says which later positions have the values of their moves: those whose analysis is
	// expected to cost at least this many times the nodes of a move.
	Threshold float64
	// Varied is the ply before which a repertoire has all the best moves, and not just one.
	Varied int
	// Nodes is the most that a holding proof may cost out of the book.
	Nodes int64
}

// Builder makes a game's book by search alone.
type Builder struct {
	Plan
	// ctx ends at an interruption, and at the first failure.
	ctx         context.Context
	fail        context.CancelCauseFunc
	journal     *Journal
	holdingKind string // names this prover's holding proofs in the journal
	stage       atomic.Value
	// prover has all the cores and one large table, for the values that go in the book.
	proving sync.Mutex
	prover  *solver.Solver

	lock    sync.Mutex
	entries map[string]solver.Entry
	// costs has the nodes that each value took, or is thought to take from an empty table.
	costs    map[string]int64
	examined map[string]bool
	frontier frontier
}

// NewBuilder prepares a build with a solver that uses no book.
func NewBuilder(prover *solver.Solver, plan Plan, journal *Journal) *Builder {
	b := &Builder{
		Plan: plan, journal: journal, prover: prover,
		entries: map[string]solver.Entry{}, costs: map[string]int64{}, examined: map[string]bool{},
	}
	b.stage.Store("first plies")
	return b
}

// Stage says how far the build has got. It may be called at any time.
func (b *Builder) Stage() string { return b.stage.Load().(string) }

// Build returns the book's entries by key. If ctx ends after the first plies and the
// repertoires are done, the book is whole, but less deep than planned.
func (b *Builder) Build(ctx context.Context) (map[string]solver.Entry, error) {
	b.ctx, b.fail = context.WithCancelCause(ctx)
	defer b.fail(nil)
	if err := b.complete(b.prover.Game().Start()); err != nil {
		return nil, err
	}
	b.stage.Store("repertoires")
	if err := b.addRepertoires(); err != nil {
		return nil, err
	}
	if err := b.deepen(); err != nil && ctx.Err() == nil {
		return nil, err
	}
	return b.entries, nil
}

// complete values every position of the first plies. Only the last of these plies is proven, and
// the others follow from it.
func (b *Builder) complete(p game.Position) error {
	if p.Ply() >= b.Complete || p.Outcome().Over || b.examined[p.Key()] {
		return nil
	}
	for _, move := range solver.Distinct(p) {
		if err := b.complete(game.After(p, move)); err != nil {
			return err
		}
	}
	return b.examine(p)
}

// value returns what a position is worth to a player, and proves it if the book lacks it. It is
// Unknown only once the build has stopped.
func (b *Builder) value(p game.Position, player game.Player) game.Value {
	if outcome := p.Outcome(); outcome.Over {
		return outcome.For(player)
	}
	b.lock.Lock()
	value := b.entries[p.Key()].Value
	b.lock.Unlock()
	if value == game.Unknown {
		value = b.prove(p)
	}
	if player != p.Turn() {
		return value.Opposite()
	}
	return value
}

// prove puts the value of a position in the book, and notes its cost.
func (b *Builder) prove(p game.Position) (value game.Value) {
	b.proving.Lock()
	defer b.proving.Unlock()
	result, err := b.journal.recall("value", p.Key(), func() (string, error) {
		before := b.prover.Nodes()
		value := b.prover.Value(b.ctx, p, p.Turn())
		return fmt.Sprintf("%d %d", value, b.prover.Nodes()-before), b.ctx.Err()
	})
	if err != nil {
		b.fail(err)
		return game.Unknown
	}
	var nodes int64
	if _, err := fmt.Sscanf(result, "%d %d", &value, &nodes); err != nil {
		b.fail(fmt.Errorf("the journal is damaged: %w", err))
		return game.Unknown
	}
	b.costs[p.Key()] = nodes
	b.update(p, func(entry *solver.Entry) { entry.Value = value })
	return value
}

func (b *Builder) update(p game.Position, change func(*solver.Entry)) {
	b.lock.Lock()
	defer b.lock.Unlock()
	key := p.Key()
	entry := b.entries[key]
	change(&entry)
	b.entries[key] = entry
}
