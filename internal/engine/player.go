package engine

import (
	"context"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Player is anything that makes moves.
type Player interface {
	// Move returns a legal move for an unfinished game.
	Move(ctx context.Context, history record.Record) (game.Move, error)
}

// Player returns the engine at a level.
func (e *Engine) Player(level Level) Player { return levelPlayer{e, level} }

type levelPlayer struct {
	engine *Engine
	level  Level
}

func (p levelPlayer) Move(ctx context.Context, history record.Record) (game.Move, error) {
	return p.engine.Choose(ctx, p.level, history.Position())
}
