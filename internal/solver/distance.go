package solver

import (
	"context"
	"maps"
	"math"
	"slices"

	"tabuleiro/internal/game"
)

// Stubborn lists the moves of a lost position that are proven to hold out the longest.
func (a Analysis) Stubborn() []game.Move {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(a.Distances)), func(move game.Move) bool {
		return a.Value != game.Loss || a.Distances[move].Moves != a.Distance.Moves
	})
}

// AnalyseWithDistances is Analyse, and then Measure with some nodes. Where the values are slow
// to come, it first takes a short look at the distances of those that it has.
func (s *Solver) AnalyseWithDistances(
	ctx context.Context, p game.Position, nodes int64, report func(Analysis),
) Analysis {
	var a Analysis
	s.Within(2*s.method.MoveNodes, func() { a = s.Analyse(ctx, p, report) })
	if len(a.Moves) < len(p.Moves()) {
		s.Within(s.method.MoveNodes/4, func() { a = s.Measure(ctx, p, a, report) })
		a = s.analyseOn(ctx, p, a, report)
	}
	s.Within(nodes, func() { a = s.Measure(ctx, p, a, report) })
	return a
}

// Measure adds to an analysis how long each of its wins and losses takes, until ctx ends or the
// nodes run out. Like Analyse, it goes round the questions with ever more nodes.
func (s *Solver) Measure(ctx context.Context, p game.Position, a Analysis, report func(Analysis)) Analysis {
	a = a.clone()
	winners := map[game.Value]game.Player{game.Win: p.Turn(), game.Loss: p.Turn().Opponent()}
	// The empty group stands for the position itself.
	open := [][]game.Move{nil}
	if len(a.Moves) > 0 {
		open = append(open, Alike(p)...)
	}
	open = slices.DeleteFunc(open, func(alike []game.Move) bool { return winners[a.valueOf(alike)] == game.Nobody })
	for nodes := int64(256); len(open) > 0 && ctx.Err() == nil && !s.Spent(); nodes = min(4*nodes, math.MaxInt64/8) {
		if len(open) == 1 { // it holds up no other
			nodes = math.MaxInt64 / 8
		}
		open = slices.DeleteFunc(open, func(alike []game.Move) bool {
			var d Distance
			var found bool
			s.Within(nodes, func() { d, found = s.distanceBy(ctx, p, alike, winners[a.valueOf(alike)]) })
			if !found {
				return false
			}
			if alike == nil {
				a.Distance = d
			}
			for _, move := range alike {
				a.Distances[move] = d
			}
			a.report(report)
			return true
		})
	}
	return a
}

func (a Analysis) valueOf(alike []game.Move) game.Value {
	if alike == nil {
		return a.Value
	}
	return a.Moves[alike[0]]
}

// DistanceAfter proves how long the win takes after a move, counting that move. The winner must be known.
func (s *Solver) DistanceAfter(
	ctx context.Context, p game.Position, move game.Move, winner game.Player,
) (Distance, bool) {
	return s.distanceBy(ctx, p, []game.Move{move}, winner)
}

// distanceBy counts from a position, through the first of some moves if there is one.
func (s *Solver) distanceBy(
	ctx context.Context, p game.Position, moves []game.Move, winner game.Player,
) (Distance, bool) {
	if s.race == nil {
		s.race = s.method.NewRace(s)
	}
	from, d := p, Distance{}
	if moves != nil {
		from, d.Moves = game.After(p, moves[0]), 1
	}
	rest, found := s.race.Distance(ctx, from, winner)
	d.Moves, d.Turns = d.Moves+rest.Moves, rest.Turns
	if moves != nil && p.Turn() == winner && (rest.Moves == 0 || from.Turn() != winner) {
		d.Turns++
	}
	// In Rastros the loser may have to make the last move, with no turn of the winner's before it.
	d.Turns = max(d.Turns, 1)
	return d, found
}
