package engine

import (
	"context"
	"math/rand/v2"
	"time"

	"tabuleiro/internal/game"
	"tabuleiro/internal/lookahead"
)

// patience is the longest a move may take by the clock. Searches are bounded by their
// own work, so only a slow or busy machine ever meets it.
const patience = 1800 * time.Millisecond

// Engine chooses moves. It is not safe for concurrent use.
type Engine struct {
	Random *rand.Rand
}

// Choose returns a level's move in an unfinished position, or ctx's error.
func (e *Engine) Choose(ctx context.Context, level Level, p game.Position) (game.Move, error) {
	timed, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	move := e.choose(timed, level, p.(lookahead.Position))
	return move, ctx.Err()
}

func (e *Engine) choose(ctx context.Context, level Level, p lookahead.Position) game.Move {
	switch level {
	case Random:
		return e.anyOf(p.Moves())
	case Defender:
		return e.anyOf(sensibleMoves(p))
	case Club:
		return lookahead.Best(ctx, p, sensibleMoves(p), p.Tuning().Club, e.Random)
	default:
		return lookahead.Best(ctx, p, sensibleMoves(p), p.Tuning().Expert, e.Random)
	}
}

func (e *Engine) anyOf(moves []game.Move) game.Move { return moves[e.Random.IntN(len(moves))] }
