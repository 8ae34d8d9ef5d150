package engine

import (
	"context"
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/search"
)

// MoveMemory is the most that the table of one move's proofs takes.
const MoveMemory = 64 << 20

// EasyShare divides a move's nodes to give those of an easy proof. Only when its footing is
// easy does perfect look at other moves, for as many nodes again. Below such a position
// every proof fits with room to spare, so the walk of a book ends there.
const EasyShare = 16

// Footing is the outcome of the first thing that perfect does out of its book: to look for
// a move that does not lose.
type Footing struct {
	// Verdict says whether there is one.
	Verdict search.Verdict
	// Holding is the move found, and those alike up to symmetry.
	Holding []game.Move
	// Losing are the moves that were refuted on the way.
	Losing []game.Move
	Nodes  int64
}

// FindFooting depends on nothing but the position's key and the nodes allowed, so a test
// can know in advance what it will do in play.
func FindFooting(ctx context.Context, solver *search.Solver, p game.Position, nodes int64) Footing {
	standard, f := search.Standard(p), Footing{Verdict: search.No}
	leadingTo := map[string][]game.Move{}
	for _, alike := range search.Alike(p) {
		leadingTo[search.Key(game.After(p, alike[0]))] = alike
	}
	solver.Forget()
	solver.WithoutBook(func() {
		f.Nodes = solver.Within(nodes, func() {
			for _, move := range search.Distinct(standard) {
				next := game.After(standard, move)
				if f.Verdict = solver.AtLeast(ctx, next, p.Turn(), leastFloor(solver)); f.Verdict == search.Yes {
					f.Holding = leadingTo[search.Key(next)]
				}
				if f.Verdict != search.No {
					return
				}
				f.Losing = append(f.Losing, leadingTo[search.Key(next)]...)
			}
		})
	})
	return f
}

// leastFloor is the worst result that is not a loss.
func leastFloor(solver *search.Solver) game.Value { return slices.Min(solver.Method().Floors()) }

// BookMoves returns the best of the moves that the mover's repertoire has, and their value.
func BookMoves(book search.Book, p game.Position) (moves []game.Move, value game.Value) {
	if len(book) == 0 {
		return nil, game.Unknown
	}
	for _, move := range p.Moves() {
		next := game.After(p, move)
		entry := book.Find(next)
		if next.Turn() != p.Turn() {
			entry.Value = entry.Value.Opposite()
		}
		switch {
		case !entry.Repertoire[p.Turn().Index()]:
		case entry.Value > value:
			moves, value = []game.Move{move}, entry.Value
		case entry.Value == value:
			moves = append(moves, move)
		}
	}
	// A lost line may be met again from a position that has something better.
	if value == game.Loss && book.Find(p).Value != game.Loss {
		return nil, game.Unknown
	}
	return moves, value
}
