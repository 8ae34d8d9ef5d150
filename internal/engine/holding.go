package engine

import (
	"context"
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// MoveMemory is the most that the table of one move's proofs takes.
const MoveMemory = 64 << 20

// EasyShare divides a move's nodes to give those of an easy proof. Only when its holding proof is
// easy does perfect look at other moves, for as many nodes again. Below such a position
// every proof fits with room to spare, so the walk of a book ends there.
const EasyShare = 16

// HoldingProof is the outcome of the first thing that perfect does out of its book: to look for
// a move that does not lose.
type HoldingProof struct {
	// Verdict says whether there is one.
	Verdict solver.Verdict
	// Holding is the move found, and those alike up to symmetry.
	Holding []game.Move
	// Losing are the moves that were refuted on the way.
	Losing []game.Move
	Nodes  int64
}

// ProveHolding depends on nothing but the position's key and the nodes allowed, so a test
// can know in advance what it will do in play.
func ProveHolding(ctx context.Context, exact *solver.Solver, p game.Position, nodes int64) (proof HoldingProof) {
	holds := func(next game.Position) solver.Verdict { return exact.AtLeast(ctx, next, p.Turn(), leastFloor(exact)) }
	exact.Forget()
	exact.WithoutBook(func() {
		spent := exact.Within(nodes, func() { proof = firstHolding(p, holds) })
		proof.Nodes = spent
	})
	return proof
}

// recallHolding is what ProveHolding would find, if the book has the value of each move that it would try.
func recallHolding(exact *solver.Solver, p game.Position) HoldingProof {
	return firstHolding(p, func(next game.Position) solver.Verdict {
		switch exact.Known(next, p.Turn()) {
		case game.Unknown:
			return solver.Unproven
		case game.Loss:
			return solver.No
		}
		return solver.Yes
	})
}

// firstHolding tries the moves in an order that depends on the position's key alone.
func firstHolding(p game.Position, holds func(next game.Position) solver.Verdict) HoldingProof {
	standard, proof := solver.Standard(p), HoldingProof{Verdict: solver.No}
	leadingTo := map[string][]game.Move{}
	for _, alike := range solver.Alike(p) {
		leadingTo[game.After(p, alike[0]).Key()] = alike
	}
	for _, move := range solver.Distinct(standard) {
		next := game.After(standard, move)
		if proof.Verdict = holds(next); proof.Verdict == solver.Yes {
			proof.Holding = leadingTo[next.Key()]
		}
		if proof.Verdict != solver.No {
			break
		}
		proof.Losing = append(proof.Losing, leadingTo[next.Key()]...)
	}
	return proof
}

// leastFloor is the worst result that is not a loss.
func leastFloor(exact *solver.Solver) game.Value { return slices.Min(exact.Method().Floors()) }

// BookMoves returns the best of the moves that the mover's repertoire has, and their value.
func BookMoves(book *solver.Book, p game.Position) (moves []game.Move, value game.Value) {
	if book == nil {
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
