package coach

import (
	"context"
	"slices"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// The most moves of best play that are shown at first, and on the way to a reason.
const (
	shortLine = 6
	longLine  = 20
)

// byLine explains a move of a known value by best play after it. Where someone wins, it goes
// on until a reason shows the win, if that is near enough.
func (c *Coach) byLine(ctx context.Context, p game.Position, move game.Move, value game.Value) Explanation {
	line, ending := c.bestLine(ctx, game.After(p, move), p.Turn(), value)
	start := line[:min(len(line), shortLine)]
	e := Explanation{Drawing: Drawing{After: []game.Move{move}, Line: start}}
	if e.Phrases = []game.Phrase{game.Say("coach.line", "move", move, "line", game.Join(start, " "))}; len(line) == 0 {
		e.Phrases[0] = game.Say("coach.no_line", "move", move)
	}
	if ctx.Err() != nil { // there may be a reason that there was no time to find
		e.Phrases[0] = game.Say("coach.no_time", "move", move)
	}
	if ending.Final {
		sequel := explain(p, ending, slices.Concat([]game.Move{move}, line)...)
		if rest := line[len(start):]; len(rest) > 0 {
			sequel.Phrases = slices.Insert(sequel.Phrases, 0, game.Say("coach.line_goes_on", "line", game.Join(rest, " ")))
		}
		e.Sequel = &sequel
	}
	return e
}

// bestLine returns proven best play from a position of a known value, as far as it gets
// cheaply. It stops at a move with a final reason, and returns that too.
func (c *Coach) bestLine(ctx context.Context, p game.Position, player game.Player, value game.Value) (line []game.Move, ending game.Reason) {
	longest := longLine
	if value == game.Draw {
		longest = shortLine
	}
	c.within(0.5, func() {
		for len(line) < longest && !p.Outcome().Over && !ending.Final && ctx.Err() == nil {
			forMover := value
			if p.Turn() != player {
				forMover = value.Opposite()
			}
			move, found := c.bestMove(ctx, p, forMover)
			if !found {
				return
			}
			if forMover == game.Win {
				ending = p.Merit(move)
			}
			line, p = append(line, move), game.After(p, move)
		}
	})
	return line, ending
}

// bestMove wins by the simplest reason, or else keeps the value by the most promising move.
func (c *Coach) bestMove(ctx context.Context, p game.Position, value game.Value) (move game.Move, found bool) {
	if value == game.Win {
		return c.keeping(ctx, p, value)
	}
	sensible := engine.SensibleMoves(p)
	return c.first(ctx, p, slices.DeleteFunc(solver.Distinct(p), func(move game.Move) bool { return !slices.Contains(sensible, move) }), value)
}
