package solver

import (
	"context"
	"maps"
	"math"
	"slices"

	"tabuleiro/internal/game"
)

// Analysis is what has been proven of a position, for the side to move.
type Analysis struct {
	Value game.Value
	// Moves has the value of each move that is proven.
	Moves map[game.Move]game.Value
	// Distance and Distances are of the position and of its moves, where Measure has proven them.
	Distance  Distance
	Distances map[game.Move]Distance
}

// clone returns an analysis that can be added to.
func (a Analysis) clone() Analysis {
	copied := Analysis{a.Value, map[game.Move]game.Value{}, a.Distance, map[game.Move]Distance{}}
	maps.Copy(copied.Moves, a.Moves)
	maps.Copy(copied.Distances, a.Distances)
	return copied
}

func (a Analysis) report(to func(Analysis)) {
	if to != nil {
		to(a.clone())
	}
}

// Keeping lists the moves that are proven to keep the position's value, sorted by bytes.
func (a Analysis) Keeping() []game.Move {
	isWorse := func(move game.Move) bool { return a.Moves[move] != a.Value }
	return slices.DeleteFunc(slices.Sorted(maps.Keys(a.Moves)), isWorse)
}

// Analyse proves the value of an unfinished position and of each move, until ctx ends or the
// nodes run out. It goes round the questions with ever more nodes, so that a hard one holds up no easy one.
// Report, if not nil, hears of each gain.
func (s *Solver) Analyse(ctx context.Context, p game.Position, report func(Analysis)) Analysis {
	return s.analyseOn(ctx, p, Analysis{}, report)
}

// analyseOn is Analyse for the moves that an analysis lacks.
func (s *Solver) analyseOn(ctx context.Context, p game.Position, a Analysis, report func(Analysis)) Analysis {
	a = a.clone()
	best := slices.Max(slices.AppendSeq([]game.Value{game.Loss}, maps.Values(a.Moves)))
	open := slices.DeleteFunc(Alike(p), func(alike []game.Move) bool { return a.Moves[alike[0]] != game.Unknown })
	for nodes := int64(0); len(open) > 0; nodes = min(4*nodes+64, math.MaxInt64/8) {
		// The first round takes no nodes, so what the book knows is given however little is left.
		if nodes > 0 && (ctx.Err() != nil || s.Spent()) {
			break
		}
		if a.Value == game.Unknown {
			s.Within(4*nodes, func() { a.Value = s.Value(ctx, p, p.Turn()) })
			if a.Value != game.Unknown {
				a.report(report)
			}
		}
		open = slices.DeleteFunc(open, func(alike []game.Move) bool {
			var value game.Value
			s.Within(nodes, func() { value = s.MoveValue(ctx, p, a.Value, alike[0]) })
			if value == game.Unknown {
				return false
			}
			for _, move := range alike {
				a.Moves[move] = value
			}
			best = max(best, value)
			if best == game.Win || len(a.Moves) == len(p.Moves()) {
				a.Value = best
			}
			a.report(report)
			return true
		})
	}
	return a
}
