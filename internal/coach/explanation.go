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
	// depth is as in a game.Reason, counted from the position explained.
	depth int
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

// openWith puts a sentence before the others.
func (e *Explanation) openWith(first game.Phrase) { e.Phrases = slices.Insert(e.Phrases, 0, first) }

// after starts an explanation one move earlier, with a sentence about that move.
func (e Explanation) after(move game.Move, opening game.Phrase) Explanation {
	e.openWith(opening)
	e.Drawing.After = slices.Insert(e.Drawing.After, 0, move)
	e.depth++
	return e
}

// explain tells a reason for a move.
func explain(p game.Position, reason game.Reason, move game.Move) Explanation {
	facts := append([]any{"move", move, "player", p.Turn(), "other", p.Turn().Opponent()}, reason.Facts...)
	drawing := Drawing{[]game.Move{move}, reason.Cells, reason.Pairs, reason.Line}
	e := Explanation{Kind: reason.Kind, Drawing: drawing, depth: reason.Depth}
	for _, id := range append([]string{"why." + reason.Kind}, reason.Notes...) {
		e.Phrases = append(e.Phrases, game.Say(id, facts...))
	}
	return e
}

// WinnerOf is who wins a position that has a value for a player.
func WinnerOf(player game.Player, value game.Value) game.Player {
	switch value {
	case game.Win:
		return player
	case game.Loss:
		return player.Opponent()
	}
	return game.Nobody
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

// praise says why a move keeps a value.
func (c *Coach) praise(ctx context.Context, p game.Position, move game.Move, value game.Value) Explanation {
	reason := c.merit(ctx, p, move, value)
	if reason.Kind == "" {
		return c.show(ctx, p, move, value)
	}
	e := explain(p, reason, move)
	e.Winner = WinnerOf(p.Turn(), value)
	return e
}

// refute says why a move is worth only a value: by its own flaw, or by the merit of the answer.
func (c *Coach) refute(ctx context.Context, p game.Position, move game.Move, value game.Value) (e Explanation) {
	flaw := c.audience.follows(p.Flaw(move))
	if !flaw.Final {
		if answer := c.bestAnswer(ctx, p, move, value); answer != "" {
			e = explainAnswer(p, move, answer, c.merit(ctx, game.After(p, move), answer, value.Opposite()))
		}
	}
	if e.Kind == "" && value == game.Loss {
		e = c.simplestRefutation(ctx, p, move)
	}
	if e.Kind == "" && flaw.Kind != "" {
		e = explain(p, flaw, move)
	} else if e.Kind == "" {
		return c.show(ctx, p, move, value)
	}
	e.Winner = WinnerOf(p.Turn(), value)
	return e
}

func explainAnswer(p game.Position, move, answer game.Move, reason game.Reason) Explanation {
	opening := game.Say("coach.answer", "move", move, "answer", answer, "other", p.Turn().Opponent())
	return explain(game.After(p, move), reason, answer).after(move, opening)
}
