package coach

import (
	"context"
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

const (
	// distanceEffort is the share of a move's nodes that goes into saying how long a win takes.
	distanceEffort = 0.02
	// glanceEffort is the share for trying that again, later in a line.
	glanceEffort = 0.001
	// lineEffort is the share that goes into a whole line.
	lineEffort = 0.5
	// longestLine is the most moves that are numbered on a board, which is as many as a child follows.
	longestLine = 8
)

// show needs no idea: it says what a move of a known value leads to, and numbers the way to a win on the board.
func (c *Coach) show(ctx context.Context, p game.Position, move game.Move, value game.Value) Explanation {
	e := showing(move, outcomeOf(p, move, value))
	e.Winner = WinnerOf(p.Turn(), value)
	var ends bool
	if e.Winner != game.Nobody {
		c.within(lineEffort, func() { e.Drawing.Line, ends = c.line(ctx, game.After(p, move), e.Winner) })
	}
	switch {
	case ctx.Err() != nil: // there may be a reason that there was no time to find
		e.Phrases[0] = game.Say("coach.no_time", "move", move)
	case len(e.Drawing.Line) == 0:
	case ends:
		e.Phrases[0] = game.Say("coach.whole_line", "move", move, "winner", e.Winner)
	default:
		e.Phrases[0] = game.Say("coach.line_starts", "move", move, "winner", e.Winner)
	}
	return e
}

// outcomeOf says who wins after a move of a known value.
func outcomeOf(p game.Position, move game.Move, value game.Value) game.Phrase {
	if value == game.Draw {
		return game.Say("coach.leads_to_draw", "move", move)
	}
	return game.Say("coach.leads_to_win", "move", move, "winner", WinnerOf(p.Turn(), value))
}

// line plays out a won position while the winner's moves are proven, and reports whether it got to the end.
func (c *Coach) line(ctx context.Context, p game.Position, winner game.Player) (moves []game.Move, ends bool) {
	effort := distanceEffort
	for len(moves) < longestLine && !p.Outcome().Over && ctx.Err() == nil {
		c.yield()
		choices := sensible(p, p.Promising())
		move, _ := c.bestPaced(ctx, p, choices, winner, effort)
		switch {
		case move != "":
			effort = distanceEffort
		case p.Turn() == winner:
			move, effort = c.firstKeeping(ctx, p, choices, game.Win), glanceEffort
		default:
			move, effort = choices[0], glanceEffort
		}
		if move == "" {
			break
		}
		moves = append(moves, move)
		p = game.After(p, move)
	}
	return moves, p.Outcome().Over
}

// bestPaced returns the first of some moves that wins soonest, or for the loser holds out longest, and the turns
// that the winner then needs. They are 0 unless a share of a move's nodes proves them.
func (c *Coach) bestPaced(
	ctx context.Context, p game.Position, moves []game.Move, winner game.Player, effort float64,
) (best game.Move, turns int) {
	measured := solver.Analysis{Value: game.WonBy(winner).For(p.Turn())}
	c.within(effort, func() { measured = c.Solver.Measure(ctx, p, measured, nil) })
	if measured.Distance.Turns == 0 {
		return "", 0
	}
	for _, move := range moves {
		if !c.keeps(ctx, p, move, measured.Value) {
			continue
		}
		d, known := c.distance(ctx, p, move, winner)
		if known && d.Turns == measured.Distance.Turns {
			return move, d.Turns
		}
	}
	return "", 0
}

// distance is how long a player takes to win after a move, if that is quick to prove.
func (c *Coach) distance(
	ctx context.Context, p game.Position, move game.Move, winner game.Player,
) (d solver.Distance, known bool) {
	c.within(distanceEffort, func() { d, known = c.Solver.DistanceAfter(ctx, p, move, winner) })
	return d, known
}

// turnsDrawn is the least number of turns that the mover takes to win by the moves of a drawing.
func turnsDrawn(p game.Position, d Drawing) (turns int) {
	mover, last := p.Turn(), game.Nobody
	for _, move := range slices.Concat(d.After, d.Line) {
		if p.Turn() == mover && last != mover {
			turns++
		}
		last = p.Turn()
		p = game.After(p, move)
	}
	if !p.Outcome().Over {
		turns++
	}
	return turns
}
