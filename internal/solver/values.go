package solver

import (
	"context"

	"tabuleiro/internal/game"
)

// Value proves what a position is worth to a player, or returns Unknown.
func (s *Solver) Value(ctx context.Context, p game.Position, player game.Player) game.Value {
	return s.valueUpTo(ctx, p, player, game.Win)
}

// valueUpTo is Value for a position that is known to be worth no more than ceiling.
func (s *Solver) valueUpTo(ctx context.Context, p game.Position, player game.Player, ceiling game.Value) game.Value {
	for _, floor := range s.method.Floors() {
		if floor > ceiling {
			continue
		}
		switch s.AtLeast(ctx, p, player, floor) {
		case Yes:
			return floor
		case Unproven:
			return game.Unknown
		}
	}
	return game.Loss
}

// MoveValue proves what a move is worth to the side that makes it, or returns Unknown.
// The position's own value, if it is known, saves work.
func (s *Solver) MoveValue(ctx context.Context, p game.Position, value game.Value, move game.Move) game.Value {
	if value == game.Unknown {
		value = game.Win
	}
	return s.valueUpTo(ctx, game.After(p, move), p.Turn(), value)
}

// Alike groups the legal moves that lead to the same position up to symmetry, the most
// promising group first.
func Alike(p game.Position) [][]game.Move {
	var groups [][]game.Move
	index := map[string]int{}
	for _, move := range p.Promising() {
		key := game.After(p, move).Key()
		if at, seen := index[key]; seen {
			groups[at] = append(groups[at], move)
		} else {
			index[key] = len(groups)
			groups = append(groups, []game.Move{move})
		}
	}
	return groups
}

// Distinct lists one move of each group of Alike.
func Distinct(p game.Position) []game.Move {
	var moves []game.Move
	for _, group := range Alike(p) {
		moves = append(moves, group[0])
	}
	return moves
}

// Standard returns one fixed position for all those that are alike up to symmetry.
func Standard(p game.Position) game.Position { return p.Restore(p.Key()) }
