// Package coach explains: it gives hints, reviews games and sets puzzles. What it finds is
// data, which the console and the page put into words.
package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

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
}

// within bounds some work by nodes, counted in those that the engine has for one move.
func (c *Coach) within(moves float64, work func()) {
	c.Solver.Within(int64(moves*float64(c.Solver.Method().MoveNodes)), work)
}

// keeping returns the move, among those it can prove to keep a value, with the simplest reason.
func (c *Coach) keeping(ctx context.Context, p game.Position, value game.Value) (move game.Move, found bool) {
	if ctx.Err() != nil {
		return "", false
	}
	moves, depths := solver.Distinct(p), map[game.Move]int{}
	for _, move := range moves[:min(len(moves), mostExplained)] {
		if ctx.Err() != nil {
			return "", false
		}
		c.yield()
		depths[move] = p.Merit(move).Depth
	}
	slices.SortStableFunc(moves, func(a, b game.Move) int {
		return cmp.Compare(cmp.Or(depths[a], math.MaxInt), cmp.Or(depths[b], math.MaxInt))
	})
	// What the book knows comes first where no reason is at stake, since it costs nothing.
	isInBook := func(m game.Move) bool { return c.Solver.Known(game.After(p, m), p.Turn()) == value }
	if booked := slices.IndexFunc(moves, isInBook); booked > 0 && depths[moves[0]] == 0 {
		return moves[booked], true
	}
	for _, move := range moves {
		if c.keeps(ctx, p, move, value) {
			return move, true
		}
	}
	return "", false
}

// keeps reports whether a legal move is proven to be worth at least a value.
func (c *Coach) keeps(ctx context.Context, p game.Position, move game.Move, value game.Value) bool {
	return c.Solver.AtLeast(ctx, game.After(p, move), p.Turn(), value) == solver.Yes
}

// yield lets other work run during some that is not the solver's.
func (c *Coach) yield() {
	if c.Engine != nil {
		c.Engine.Yield()
	}
}
