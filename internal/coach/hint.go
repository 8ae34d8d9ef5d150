package coach

import (
	"context"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
)

// Hint is help in three steps: what to look for, the move, and why.
type Hint struct {
	Move game.Move
	// Value is what the move is proven to keep; Unknown makes the hint an opinion.
	Value game.Value
	Clue  []game.Phrase
	Offer []game.Phrase
	Why   Explanation
}

// plainDepth is the depth up to which a reason needs no warning beside it.
const plainDepth = 5

var (
	outlooks = map[game.Value]string{
		game.Win: "coach.can_win", game.Draw: "coach.can_draw", game.Loss: "coach.is_lost",
		game.Unknown: "coach.unproven",
	}
	offers = map[game.Value]string{
		game.Win: "coach.wins", game.Draw: "coach.draws", game.Loss: "coach.stubborn",
		game.Unknown: "coach.opinion",
	}
)

// Hint helps the side to move in an unfinished position.
func (c *Coach) Hint(ctx context.Context, p game.Position) (Hint, error) {
	var h Hint
	found := false
	c.within(2, func() { h.Value = c.Solver.Value(ctx, p, p.Turn()) })
	if h.Value > game.Loss {
		c.within(2, func() { h.Move, found = c.keeping(ctx, p, h.Value) })
	}
	if !found {
		var err error
		if h.Move, err = c.Engine.Choose(ctx, engine.Perfect, p); err != nil {
			return Hint{}, err
		}
		if h.Value > game.Loss { // the position's value is known, but not that this move keeps it
			h.Value = game.Unknown
		}
	}
	h.Why = c.why(ctx, p, h.Move, h.Value)
	h.Clue = []game.Phrase{c.outlook(ctx, p, h.Move, h.Value), game.Say("clue.none")}
	if h.Why.Kind == p.Merit(h.Move).Kind && h.Why.Kind != "" {
		h.Clue[1] = game.Phrase{ID: "clue." + h.Why.Kind, Facts: h.Why.Phrases[0].Facts}
	} else if p.Flaw(h.Move).Final {
		h.Clue = []game.Phrase{game.Say("coach.no_way_out")}
	}
	h.Offer = append([]game.Phrase{game.Say(offers[h.Value], "move", h.Move)}, gloss(p, h.Move)...)
	return h, ctx.Err()
}

func (c *Coach) outlook(ctx context.Context, p game.Position, move game.Move, value game.Value) game.Phrase {
	if value == game.Win {
		if d, known := c.distance(ctx, p, move, p.Turn()); known {
			return game.Say("coach.can_win_in", "count", d.Turns)
		}
	}
	return game.Say(outlooks[value])
}

// why gives the reason for a hinted move, and warns of another unless that reason is a plain one.
func (c *Coach) why(ctx context.Context, p game.Position, move game.Move, value game.Value) (e Explanation) {
	if flaw := p.Flaw(move); flaw.Final {
		e = explain(p, flaw, move)
		e.Phrases = append(e.Phrases, game.Say("coach.others_no_better"))
		return e
	}
	reason := c.merit(ctx, p, move, value)
	switch {
	case reason.Kind != "" || value > game.Loss:
		e = c.Praise(ctx, p, move, value)
	case value == game.Loss:
		e = showing(move, game.Say("coach.hard_to_beat", "move", move))
	default:
		e = showing(move, game.Say("coach.hunch", "move", move))
	}
	if reason.Kind == "" || reason.Depth > plainDepth {
		e.Phrases = append(e.Phrases, warning(p)...)
	}
	return e
}

// warning points out a move that would lose at once.
func warning(p game.Position) []game.Phrase {
	for _, move := range p.Moves() {
		if reason := p.Flaw(move); reason.Final {
			return append([]game.Phrase{game.Say("coach.careful")}, explain(p, reason, move).Phrases...)
		}
	}
	return nil
}

// gloss says what a move is, where its name may not.
func gloss(p game.Position, move game.Move) []game.Phrase {
	if glosser, ok := p.(game.Glosser); ok {
		return glosser.Gloss(move)
	}
	return nil
}
