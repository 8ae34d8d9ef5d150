package coach

import (
	"context"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Rebut answers a defence against a win that was claimed after some ply. Dominoes that were laid
// are followed, since that is the reason which the pupil has been given.
func (c *Coach) Rebut(ctx context.Context, r record.Record, claimed int) (game.Move, error) {
	p := r.Position()
	move := c.byDominoes(ctx, r, DominoesOf(r, claimed-1, p.Turn()))
	if move == "" {
		move = c.simplestKeeping(ctx, p, game.Win, 4)
	}
	if move == "" {
		return c.Engine.Choose(ctx, engine.Perfect, p)
	}
	return move, ctx.Err()
}

// Account says why the last move of a history keeps a win that was claimed after some ply. Its
// drawing is for the position after that move.
func (c *Coach) Account(ctx context.Context, r record.Record, claimed int) (e Explanation) {
	before := r.Prefix(r.Len() - 1)
	p, move := before.Position(), r.Moves()[before.Len()]
	laid := DominoesOf(before, claimed-1, p.Turn())
	switch {
	case laid.AnswerTo(before) == move && c.audience.knows(paired):
		e = otherHalf(p, move, laid)
	case c.wins(ctx, p, move, 4):
		e = c.praise(ctx, p, move, game.Win)
	default:
		e.openWith(game.Say("coach.hunch", "move", move))
	}
	e.Drawing.After = nil
	return e
}
