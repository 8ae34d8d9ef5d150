package opening

import (
	"container/heap"
	"context"
	"fmt"
	"math"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// deepen examines the positions whose analysis is expected to be costly, the costliest first.
// To measure each analysis from an empty table would cost many times more than the book itself.
func (b *Builder) deepen() error {
	reached := math.Inf(1)
	for len(b.frontier) > 0 {
		next := heap.Pop(&b.frontier).(candidate)
		moves := float64(next.expected) / float64(b.prover.Method().MoveNodes)
		if moves < b.Threshold {
			break
		}
		reached = min(reached, moves)
		b.stage.Store(fmt.Sprintf("down to -threshold %.3g", reached))
		if b.examined[next.position.Key()] {
			continue
		}
		if err := b.examine(next.position); err != nil {
			return err
		}
	}
	b.stage.Store(fmt.Sprintf("down to -threshold %.3g", b.Threshold))
	return nil
}

// examine puts in the book the value of a position and of each of its moves. The positions that
// follow join the frontier. An analysis of one is expected to cost its own proof, and half of
// this analysis, since it asks about as many moves on a board that is one move fuller.
func (b *Builder) examine(p game.Position) error {
	var open []game.Position
	best := game.Loss
	for _, move := range solver.Distinct(p) {
		next := game.After(p, move)
		value := b.value(next, p.Turn())
		if value == game.Unknown {
			return context.Cause(b.ctx)
		}
		best = max(best, value)
		if !next.Outcome().Over {
			open = append(open, next)
		}
	}
	b.update(p, func(entry *solver.Entry) { entry.Value = best })
	b.examined[p.Key()] = true
	b.passCostOn(p, open)
	var analysis int64
	for _, next := range open {
		analysis += b.costs[next.Key()]
	}
	for _, next := range open {
		heap.Push(&b.frontier, candidate{next, b.costs[next.Key()] + analysis/2})
	}
	return nil
}

// passCostOn divides the cost of a position's proof among the positions after it that came almost
// free. That proof had left them in the table.
func (b *Builder) passCostOn(p game.Position, open []game.Position) {
	const almostFree = 100 // times cheaper
	cost := b.costs[p.Key()]
	free := lists.Keep(open, func(next game.Position) bool { return b.costs[next.Key()] <= cost/almostFree })
	for _, next := range free {
		b.costs[next.Key()] += cost / int64(len(free))
	}
}

type candidate struct {
	position game.Position
	expected int64 // nodes of an analysis
}

// frontier is a heap of the positions that may be examined next, the costliest on top.
type frontier []candidate

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].expected > f[j].expected }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(c any)        { *f = append(*f, c.(candidate)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
