package engine

import (
	"slices"

	"tabuleiro/internal/game"
)

// winsAtOnce reports whether a move ends the game in favour of the side that makes it.
func winsAtOnce(p game.Position, move game.Move) bool {
	return game.After(p, move).Outcome().Winner == p.Turn()
}

// isSafe reports whether the mover can finish the turn that starts with move without
// losing, or letting the opponent win at once.
func isSafe(p game.Position, move game.Move) bool {
	next := game.After(p, move)
	if outcome := next.Outcome(); outcome.Over {
		return outcome.For(p.Turn()) != game.Loss
	}
	if next.Turn() == p.Turn() {
		return slices.ContainsFunc(next.Moves(), func(m game.Move) bool { return isSafe(next, m) })
	}
	return !slices.ContainsFunc(next.Moves(), func(m game.Move) bool { return winsAtOnce(next, m) })
}

// doesNotLose reports whether the game is not lost by the move itself.
func doesNotLose(p game.Position, move game.Move) bool {
	return game.After(p, move).Outcome().For(p.Turn()) != game.Loss
}

// SensibleMoves returns the moves that win at once; if none does, those that are safe for now;
// if none is, those that do not lose at once.
func SensibleMoves(p game.Position) []game.Move {
	for _, passes := range []func(game.Position, game.Move) bool{winsAtOnce, isSafe, doesNotLose} {
		moves := slices.DeleteFunc(p.Moves(), func(move game.Move) bool { return !passes(p, move) })
		if len(moves) > 0 {
			return moves
		}
	}
	return p.Moves()
}
