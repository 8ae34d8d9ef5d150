package engine

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"

	"tabuleiro/internal/base/clock"
	"tabuleiro/internal/engine/lookahead"
	"tabuleiro/internal/game"
)

// StandardTime is the time for a move that the levels are tuned to.
const StandardTime = 2 * time.Second

// Engine chooses moves. It is not safe for concurrent use.
//
// Searches are bounded by their own work, to about half of the time, so the same seed gives
// the same move on any machine. The clock only cuts them short on a slow or busy one.
type Engine struct {
	Random *rand.Rand
	// Time is for each move; 0 is StandardTime.
	Time time.Duration
	// Clock measures Time. With none, a move takes as long as its work does.
	Clock clock.Clock
	// Pause, if set, is called every few milliseconds with the bytes that the search takes, and may block.
	Pause func(memory int64)
}

// Choose returns a level's move in an unfinished position. If ctx ends first, it returns the best move that it has so
// far, and ctx's error.
func (e *Engine) Choose(ctx context.Context, level Level, p game.Position) (game.Move, error) {
	thinking, stop := e.until(ctx, 0.85)
	defer stop()
	var move game.Move
	var err error
	tuning := p.Tuning()
	switch level {
	case Random:
		move = e.anyOf(p.Moves())
	case Defender:
		move = e.anyOf(SensibleMoves(p))
	case Club:
		move = e.lookAhead(thinking, p, SensibleMoves(p), tuning.Club)
	case Expert:
		move = e.lookAhead(thinking, p, SensibleMoves(p), tuning.Expert)
	case Perfect:
		move, err = e.perfect(thinking, p)
	}
	if err != nil {
		return "", err
	}
	return move, ctx.Err()
}

// until returns a context that ends after a share of the time.
func (e *Engine) until(ctx context.Context, share float64) (context.Context, context.CancelFunc) {
	return e.Clock.WithTimeout(ctx, time.Duration(share*float64(cmp.Or(e.Time, StandardTime))))
}

// scaled adapts a count of nodes that suits StandardTime to the engine's.
func (e *Engine) scaled(nodes int64) int64 {
	return int64(float64(nodes)*float64(cmp.Or(e.Time, StandardTime))/float64(StandardTime)) + 1
}

func (e *Engine) lookAhead(ctx context.Context, p game.Position, moves []game.Move, effort game.Effort) game.Move {
	if effort.Nodes > 0 {
		effort.Nodes = int(e.scaled(int64(effort.Nodes)))
	}
	return lookahead.Best(ctx, p, moves, effort, e.Random, e.Yield)
}

// Yield calls Pause, for work that has no table of the engine's.
func (e *Engine) Yield() { e.pause(0) }

func (e *Engine) pause(memory int64) {
	if e.Pause != nil {
		e.Pause(memory)
	}
}

func (e *Engine) anyOf(moves []game.Move) game.Move { return moves[e.Random.IntN(len(moves))] }
