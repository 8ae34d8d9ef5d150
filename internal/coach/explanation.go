package coach

import (
	"context"
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/solver"
)

// distanceEffort is the share of a move's nodes that goes into saying how long a win takes.
const distanceEffort = 0.02

// Drawing is what to show on a board beside an explanation.
type Drawing struct {
	// After are the moves that lead from the position explained to the one drawn on.
	After []game.Move
	Cells []game.Move
	Pairs [][2]game.Move
	Line  []game.Move
}

// From adds the drawing's moves to the history of the position explained.
func (d Drawing) From(r record.Record) record.Record {
	for _, move := range d.After {
		r, _ = r.Play(move) // the coach's moves are legal
	}
	return r
}

// Explanation says why a move is good or bad.
type Explanation struct {
	// Kind is that of the game.Reason given, or empty if the move is too deep for one.
	Kind    string
	Phrases []game.Phrase
	Drawing Drawing
	// Winner, if it is somebody, is proven to win the position that is drawn.
	Winner game.Player
}

// showing is an explanation with no reason, which draws the position after a move.
func showing(move game.Move, phrases ...game.Phrase) Explanation {
	return Explanation{Phrases: phrases, Drawing: Drawing{After: []game.Move{move}}}
}

// explain tells a reason for the last of some moves from p.
func explain(p game.Position, reason game.Reason, moves ...game.Move) Explanation {
	last := len(moves) - 1
	for _, move := range moves[:last] {
		p = game.After(p, move)
	}
	facts := append([]any{"move", moves[last], "player", p.Turn(), "other", p.Turn().Opponent()}, reason.Facts...)
	e := Explanation{Kind: reason.Kind, Drawing: Drawing{moves, reason.Cells, reason.Pairs, reason.Line}}
	for _, id := range append([]string{"why." + reason.Kind}, reason.Notes...) {
		e.Phrases = append(e.Phrases, game.Say(id, facts...))
	}
	return e
}

// winnerOf is who wins a position of a value for its mover.
func winnerOf(p game.Position, value game.Value) game.Player {
	return map[game.Value]game.Player{game.Win: p.Turn(), game.Loss: p.Turn().Opponent()}[value]
}

// merit is the reason for a move that keeps a value, unless it would present a worse move as good.
func (c *Coach) merit(ctx context.Context, p game.Position, move game.Move, value game.Value) (reason game.Reason) {
	reason = p.Merit(move)
	c.within(0.5, func() {
		for _, moves := range reason.Recommends {
			after := p
			for _, step := range moves {
				after = game.After(after, step)
			}
			if value <= game.Loss || c.Solver.AtLeast(ctx, after, p.Turn(), value) != solver.Yes {
				reason = game.Reason{}
				return
			}
		}
	})
	return reason
}

// Praise says why a move keeps a value.
func (c *Coach) Praise(ctx context.Context, p game.Position, move game.Move, value game.Value) Explanation {
	reason := c.merit(ctx, p, move, value)
	if reason.Kind == "" {
		return c.deep(ctx, p, move, value)
	}
	e := explain(p, reason, move)
	e.Winner = winnerOf(p, value)
	return e
}

// refute says why a move is worth only a value: by its own flaw, or by the merit of the answer.
func (c *Coach) refute(ctx context.Context, p game.Position, move game.Move, value game.Value) Explanation {
	flaw, next := p.Flaw(move), game.After(p, move)
	var e Explanation
	if !flaw.Final && !next.Outcome().Over && next.Turn() != p.Turn() {
		e = c.answered(ctx, p, move, value)
	}
	if e.Kind == "" && value == game.Loss {
		e = c.simplestRefutation(ctx, p, move).told
	}
	if e.Kind == "" && flaw.Kind != "" {
		e = explain(p, flaw, move)
	} else if e.Kind == "" {
		return c.deep(ctx, p, move, value)
	}
	e.Winner = winnerOf(p, value)
	return e
}

// answered explains a move by the reason for the opponent's best answer, if that has one.
func (c *Coach) answered(ctx context.Context, p game.Position, move game.Move, value game.Value) Explanation {
	next := game.After(p, move)
	var answer game.Move
	var found bool
	c.within(1, func() { answer, found = c.keeping(ctx, next, value.Opposite()) })
	if !found {
		return Explanation{}
	}
	return explainAnswer(p, move, answer, c.merit(ctx, next, answer, value.Opposite()))
}

func explainAnswer(p game.Position, move, answer game.Move, reason game.Reason) Explanation {
	e := explain(p, reason, move, answer)
	opening := game.Say("coach.answer", "move", move, "answer", answer, "other", p.Turn().Opponent())
	e.Phrases = slices.Insert(e.Phrases, 0, opening)
	return e
}

// deep is all that can be said of a move of a known value that has no reason.
func (c *Coach) deep(ctx context.Context, p game.Position, move game.Move, value game.Value) Explanation {
	e := Explanation{Drawing: Drawing{After: []game.Move{move}}, Winner: winnerOf(p, value)}
	phrase := game.Say("coach.deep_win", "move", move, "winner", e.Winner)
	if ctx.Err() != nil { // there may be a reason that there was no time to find
		phrase = game.Say("coach.no_time", "move", move)
	} else if e.Winner == game.Nobody {
		phrase = game.Say("coach.deep_draw", "move", move)
	} else if d, known := c.distance(ctx, p, move, e.Winner); known {
		phrase = game.Say("coach.deep_win_in", "move", move, "winner", e.Winner, "count", d.Turns)
	}
	e.Phrases = []game.Phrase{phrase}
	return e
}

// distance is how long a player takes to win after a move, if that is quick to prove.
func (c *Coach) distance(
	ctx context.Context, p game.Position, move game.Move, winner game.Player,
) (d solver.Distance, known bool) {
	c.within(distanceEffort, func() { d, known = c.Solver.DistanceAfter(ctx, p, move, winner) })
	return d, known
}
