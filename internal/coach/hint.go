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

// plain is the depth up to which a reason needs no warning beside it.
const plain = 5

var (
	outlooks = map[game.Value]string{game.Win: "coach.can_win", game.Draw: "coach.can_draw", game.Loss: "coach.is_lost", game.Unknown: "coach.unproven"}
	offers   = map[game.Value]string{game.Win: "coach.wins", game.Draw: "coach.draws", game.Loss: "coach.stubborn", game.Unknown: "coach.opinion"}
)

// Hint helps the side to move in an unfinished position.
func (c *Coach) Hint(ctx context.Context, p game.Position) (Hint, error) {
	var h Hint
	found := false
	if c.within(2, func() { h.Value = c.Solver.Value(ctx, p, p.Turn()) }); h.Value > game.Loss {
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
	switch reason := p.Merit(h.Move); {
	case reason.Kind != "":
		h.Why = explain(p, reason, h.Move)
	case h.Value == game.Unknown:
		h.Why = Explanation{Phrases: []game.Phrase{game.Say("coach.hunch", "move", h.Move)}, Drawing: Drawing{After: []game.Move{h.Move}}}
	default:
		h.Why = c.byLine(ctx, p, h.Move, h.Value)
	}
	clue := game.Say("clue.none")
	if h.Why.Kind != "" {
		clue = game.Phrase{ID: "clue." + h.Why.Kind, Facts: h.Why.Phrases[0].Facts}
	}
	h.Clue, h.Offer = []game.Phrase{game.Say(outlooks[h.Value]), clue}, []game.Phrase{game.Say(offers[h.Value], "move", h.Move)}
	if glosser, ok := p.(game.Glosser); ok {
		h.Offer = append(h.Offer, glosser.Gloss(h.Move)...)
	}
	if reason := p.Merit(h.Move); reason.Kind == "" || reason.Depth > plain {
		h.Why.Phrases = append(h.Why.Phrases, warning(p, h.Move)...)
	}
	return h, ctx.Err()
}

// warning points out another move that would go wrong at once.
func warning(p game.Position, hinted game.Move) []game.Phrase {
	const atOnce = 3
	for _, move := range p.Moves() {
		if reason := p.Flaw(move); move != hinted && reason.Kind != "" && reason.Depth <= atOnce {
			return append([]game.Phrase{game.Say("coach.careful")}, explain(p, reason, move).Phrases...)
		}
	}
	return nil
}
