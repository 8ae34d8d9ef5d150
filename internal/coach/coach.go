// Package coach explains: it gives hints, reviews games and sets puzzles. What it finds is
// data, which the console and the page put into words.
package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// mostExplained bounds the moves whose reasons are compared, on a large board.
const mostExplained = 16

// Coach works on one game. It is not safe for concurrent use.
type Coach struct {
	Solver *solver.Solver
	// Engine plays where nothing is proven, and finds the most stubborn defence.
	Engine *engine.Engine

	audience Audience
}

// within bounds the nodes of some work. An effort of 1 is as many as the engine has for one move.
func (c *Coach) within(effort float64, work func()) {
	c.Solver.Within(int64(effort*float64(c.Solver.Method().MoveNodes)), work)
}

// simplestKeeping returns the move with the simplest reason among those that an effort proves to keep a value, or "".
func (c *Coach) simplestKeeping(
	ctx context.Context, p game.Position, value game.Value, effort float64,
) (move game.Move) {
	c.within(effort, func() { move = c.firstKeeping(ctx, p, c.simplestFirst(ctx, p, value), value) })
	return move
}

// bestAnswer is the opponent's simplest way to hold a move to a value. It is "" if the move gives them no turn.
func (c *Coach) bestAnswer(ctx context.Context, p game.Position, move game.Move, value game.Value) game.Move {
	next := game.After(p, move)
	if next.Outcome().Over || next.Turn() == p.Turn() {
		return ""
	}
	return c.simplestKeeping(ctx, next, value.Opposite(), 1)
}

// simplestFirst orders the distinct moves by how well their reasons suit the audience.
func (c *Coach) simplestFirst(ctx context.Context, p game.Position, value game.Value) []game.Move {
	moves, ranks := solver.Distinct(p), map[game.Move]int{}
	for _, move := range moves[:min(len(moves), mostExplained)] {
		if ctx.Err() != nil {
			return nil
		}
		c.yield()
		ranks[move] = c.audience.rank(c.audience.follows(p.Merit(move)))
	}
	slices.SortStableFunc(moves, func(a, b game.Move) int {
		return cmp.Compare(cmp.Or(ranks[a], math.MaxInt), cmp.Or(ranks[b], math.MaxInt))
	})
	// What the book knows comes first where no reason is at stake, since it costs nothing.
	isInBook := func(m game.Move) bool { return c.Solver.Known(game.After(p, m), p.Turn()) == value }
	if booked := slices.IndexFunc(moves, isInBook); booked > 0 && ranks[moves[0]] == 0 {
		moves[0], moves[booked] = moves[booked], moves[0]
	}
	return moves
}

// firstKeeping returns the first of some moves that it can prove to keep a value, or "".
func (c *Coach) firstKeeping(ctx context.Context, p game.Position, moves []game.Move, value game.Value) game.Move {
	for _, move := range moves {
		if c.keeps(ctx, p, move, value) {
			return move
		}
	}
	return ""
}

// keeps reports whether a legal move is proven to be worth at least a value.
func (c *Coach) keeps(ctx context.Context, p game.Position, move game.Move, value game.Value) bool {
	return c.Solver.AtLeast(ctx, game.After(p, move), p.Turn(), value) == solver.Yes
}

// wins reports whether an effort proves that a legal move wins.
func (c *Coach) wins(ctx context.Context, p game.Position, move game.Move, effort float64) (proven bool) {
	c.within(effort, func() { proven = c.keeps(ctx, p, move, game.Win) })
	return proven
}

// sensible keeps those of some moves that are among the engine's SensibleMoves, in their order.
func sensible(p game.Position, moves []game.Move) []game.Move {
	all := engine.SensibleMoves(p)
	return lists.Keep(moves, func(m game.Move) bool { return slices.Contains(all, m) })
}

// yield lets other work run during some that is not the solver's.
func (c *Coach) yield() {
	if c.Engine != nil {
		c.Engine.Yield()
	}
}
