package coach

import (
	"context"
	"slices"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Rebut answers a defence against a win that was claimed after some ply. Dominoes that were laid
// are followed, since that is the reason which the pupil has been given.
func (c *Coach) Rebut(ctx context.Context, r record.Record, claimed int) (game.Move, error) {
	p := r.Position()
	var move game.Move
	found := false
	c.within(4, func() {
		move, found = c.simplestKeeping(ctx, p, game.Win)
		mate := mateOfLast(r, claimed)
		endsTheGame := found && game.After(p, move).Outcome().Over
		if !endsTheGame && slices.Contains(p.Moves(), mate) && c.keeps(ctx, p, mate, game.Win) {
			move, found = mate, true
		}
	})
	if !found {
		return c.Engine.Choose(ctx, engine.Perfect, p)
	}
	return move, ctx.Err()
}

// mateOfLast is the other half of the mover's domino that the last move stepped on, or empty.
func mateOfLast(r record.Record, claimed int) game.Move {
	if r.Len() == 0 {
		return ""
	}
	return DominoesOf(r, claimed-1, r.Position().Turn()).Mate(r.Moves()[r.Len()-1])
}

// Account says why the last move of a history keeps a win that was claimed after some ply. Its
// drawing is for the position after that move.
func (c *Coach) Account(ctx context.Context, r record.Record, claimed int) Explanation {
	before := r.Prefix(r.Len() - 1)
	p, move := before.Position(), r.Moves()[before.Len()]
	if mateOfLast(before, claimed) == move && c.audience.knows(paired) {
		e := otherHalf(p, move, DominoesOf(r, claimed-1, p.Turn()))
		e.Drawing.After = nil
		return e
	}
	var wins bool
	c.within(4, func() { wins = c.keeps(ctx, p, move, game.Win) })
	if !wins {
		return Explanation{Phrases: []game.Phrase{game.Say("coach.hunch", "move", move)}}
	}
	e := c.Praise(ctx, p, move, game.Win)
	e.Drawing.After = nil
	return e
}
