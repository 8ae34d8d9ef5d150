package coach

import (
	"context"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Hint is help in three steps: what to look for, the move, and why.
type Hint struct {
	Move game.Move
	// Value is what the move is proven to keep; Unknown makes the hint an opinion.
	Value game.Value
	// Turns, if not 0, is the fewest in which the position can be won, and the move wins in as few.
	Turns int
	Clue  []game.Phrase
	Offer []game.Phrase
	Why   Explanation
}

// wordings has the messages that open a hint's first two steps, by its value.
var wordings = map[game.Value]struct{ outlook, offer string }{
	game.Win:     {"coach.can_win", "coach.wins"},
	game.Draw:    {"coach.can_draw", "coach.draws"},
	game.Loss:    {"coach.is_lost", "coach.stubborn"},
	game.Unknown: {"coach.unproven", "coach.opinion"},
}

var noClue = game.Say("clue.none")

// Hint helps the side to move in an unfinished position.
func (c *Coach) Hint(ctx context.Context, p game.Position) (Hint, error) {
	h, err := c.choose(ctx, p)
	if err != nil {
		return Hint{}, err
	}
	var clue game.Phrase
	clue, h.Why = c.why(ctx, p, h)
	return h.worded(p, clue), ctx.Err()
}

// HintIn is Hint at the end of a history that may come from a puzzle. It gives the kind of move that the puzzle asks
// for, if there is one. Else it follows the dominoes that the pupil has on the board, unless a move wins at once.
func (c *Coach) HintIn(ctx context.Context, puzzle Puzzle, r record.Record, laid Dominoes) (Hint, error) {
	p := r.Position()
	if right := lists.Keep(p.Moves(), puzzle.fits); right != nil {
		return askedHint(p, right), nil
	}
	mate := c.byDominoes(ctx, r, laid)
	if mate == "" {
		return c.Hint(ctx, p)
	}
	h := Hint{Move: mate, Value: game.Win, Why: otherHalf(p, mate, laid)}
	return h.worded(p, game.Say("coach.find_other_half")), ctx.Err()
}

// worded adds the first two steps.
func (h Hint) worded(p game.Position, clue game.Phrase) Hint {
	h.Clue = []game.Phrase{game.Say(wordings[h.Value].outlook), clue}
	if h.Turns > 0 {
		h.Clue[0] = game.Say("coach.can_win_in", "count", h.Turns)
	} else if p.Flaw(h.Move).Final {
		h.Clue = []game.Phrase{game.Say("coach.no_way_out")}
	}
	h.Offer = append([]game.Phrase{game.Say(wordings[h.Value].offer, "move", h.Move)}, gloss(p, h.Move)...)
	return h
}

// choose finds the move to hint at. A countdown must fall with each hint that is followed, so it comes only with a
// quickest win. A lesson's way may be slower, and so has none.
func (c *Coach) choose(ctx context.Context, p game.Position) (h Hint, err error) {
	c.within(2, func() { h.Value = c.Solver.Value(ctx, p, p.Turn()) })
	if h.Value == game.Loss {
		h.Move, err = c.Engine.Resist(ctx, c.Solver, p)
		return h, err
	}
	if h.Value != game.Unknown {
		moves := c.simplestFirst(ctx, p, h.Value)
		if h.Value == game.Win && c.audience.Topic == nil {
			c.within(1, func() { h.Move, h.Turns = c.bestPaced(ctx, p, moves, p.Turn(), distanceEffort) })
		}
		if h.Move == "" {
			c.within(2, func() { h.Move = c.firstKeeping(ctx, p, moves, h.Value) })
		}
	}
	if h.Move != "" {
		return h, nil
	}
	h.Value = game.Unknown // even if the position's is known, since the engine's move may not keep it
	h.Move, err = c.Engine.Choose(ctx, engine.Perfect, p)
	return h, err
}

// why returns what to look for, and the hint's last step.
func (c *Coach) why(ctx context.Context, p game.Position, h Hint) (clue game.Phrase, e Explanation) {
	if p.Flaw(h.Move).Final {
		return noClue, c.resist(ctx, p, h.Move)
	}
	reason := c.merit(ctx, p, h.Move, h.Value)
	if h.Value > game.Loss && !c.audience.suits(reason) {
		avoided := c.avoiding(p, h.Move, h.Value)
		if avoided.Kind != "" {
			return game.Say("clue." + avoided.Kind), avoided
		}
	}
	idea := p.Merit(h.Move)
	withheld := reason.Kind == "" && !c.audience.knows(idea.Kind)
	switch {
	case withheld && idea.Final:
		e = c.demonstrate(ctx, p, h.Move)
	case h.Value > game.Loss:
		e = c.justify(ctx, p, h.Move, h.Value, reason)
	case reason.Kind != "":
		e = c.praise(ctx, p, h.Move, h.Value)
	case h.Value == game.Loss:
		return noClue, c.resist(ctx, p, h.Move)
	default:
		e = showing(h.Move, c.pitfall(p, anyFlaw).Phrases...)
		e.openWith(game.Say("coach.hunch", "move", h.Move))
	}
	if withheld {
		e.Kind = idea.Kind
	}
	if reason.Kind == "" {
		return noClue, e
	}
	if h.Turns > 0 && turnsDrawn(p, e.Drawing) > h.Turns { // the reason's way would belie the countdown
		return noClue, c.show(ctx, p, h.Move, h.Value)
	}
	return game.Phrase{ID: "clue." + reason.Kind, Facts: e.Phrases[0].Facts}, e
}

// avoiding explains a move by the flaw of another, if the lesson at hand is about that flaw. Else it has no Kind.
func (c *Coach) avoiding(p game.Position, move game.Move, value game.Value) Explanation {
	other := c.pitfall(p, func(flaw game.Reason) bool { return flaw.Depth > 1 && c.audience.suits(flaw) })
	e := showing(move, append(other.Phrases, game.Say("coach.avoids", "move", move))...)
	e.Kind = other.Kind
	e.Winner = WinnerOf(p.Turn(), value)
	return e
}

// gloss says what a move is, where its name may not.
func gloss(p game.Position, move game.Move) []game.Phrase {
	if glosser, ok := p.(game.Glosser); ok {
		return glosser.Gloss(move)
	}
	return nil
}
