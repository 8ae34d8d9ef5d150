package coach

import (
	"context"
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/solver"
)

const (
	// briefSentences is how many sentences are said before more are asked for.
	briefSentences = 2
	// evidentDepth is the depth up to which a reason needs nothing beside it.
	evidentDepth = 2
	// plainDepth is the depth up to which a reason can be checked at a glance.
	plainDepth = 5
)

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
	// Kind is that of the game.Reason behind it, or empty if there is none. One that the audience has not been
	// taught is not told, and only leads to its lesson.
	Kind string
	// Phrases are one sentence each, the most needed first.
	Phrases []game.Phrase
	Drawing Drawing
	// Winner, if it is somebody, is proven to win the position that is drawn.
	Winner game.Player
}

// Brief is what is said at first.
func (e Explanation) Brief() []game.Phrase {
	return slices.Clip(e.Phrases[:min(len(e.Phrases), briefSentences)])
}

// More is what is said on request.
func (e Explanation) More() []game.Phrase { return e.Phrases[len(e.Brief()):] }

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

// WinnerOf is who wins a position of a value for its mover.
func WinnerOf(p game.Position, value game.Value) game.Player {
	return loserAt(value, p.Turn().Opponent())
}

// merit is the reason for a move that keeps a value, if the audience follows it and it presents no worse move as good.
func (c *Coach) merit(ctx context.Context, p game.Position, move game.Move, value game.Value) (reason game.Reason) {
	reason = c.audience.follows(p.Merit(move))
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
		return c.show(ctx, p, move, value)
	}
	e := explain(p, reason, move)
	e.Winner = WinnerOf(p, value)
	return e
}

// refute says why a move is worth only a value: by its own flaw, or by the merit of the answer.
func (c *Coach) refute(ctx context.Context, p game.Position, move game.Move, value game.Value) Explanation {
	flaw, next := c.audience.follows(p.Flaw(move)), game.After(p, move)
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
		return c.show(ctx, p, move, value)
	}
	e.Winner = WinnerOf(p, value)
	return e
}

// answered explains a move by the reason for the opponent's best answer, if that has one.
func (c *Coach) answered(ctx context.Context, p game.Position, move game.Move, value game.Value) Explanation {
	next := game.After(p, move)
	var answer game.Move
	var found bool
	c.within(1, func() { answer, found = c.simplestKeeping(ctx, next, value.Opposite()) })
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
