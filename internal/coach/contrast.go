package coach

import (
	"context"
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// Where no rule explains a move, the coach invents none. It says what is proven of the other moves.

// survey is what an effort proves of each move of a position whose value is known.
func (c *Coach) survey(ctx context.Context, p game.Position, value game.Value, effort float64) (a solver.Analysis) {
	c.within(effort, func() { a = c.Solver.Analyse(ctx, p, nil) })
	a.Value = value
	return a
}

// worseMoves lists those that are proven not to keep a position's value, the most promising first.
func worseMoves(p game.Position, a solver.Analysis) []game.Move {
	isWorse := func(move game.Move) bool { return a.Moves[move] != game.Unknown && a.Moves[move] < a.Value }
	return lists.Keep(p.Promising(), isWorse)
}

// contrast says how many moves are worse than one that keeps the value, and what happens after the most tempting.
// It is empty if none is proven worse.
func (c *Coach) contrast(ctx context.Context, p game.Position, move game.Move, a solver.Analysis) []game.Phrase {
	worse, total := worseMoves(p, a), len(p.Moves())
	if len(worse) == 0 {
		return nil
	}
	id := "coach.others_lose"
	if len(a.Moves) < total {
		id = "coach.others_worse"
	} else if a.Value == game.Win {
		id = "coach.others_miss"
	}
	counted := game.Say(id, "move", move, "count", len(worse), "total", total)
	tempting := append(sensible(p, worse), worse...)[0] // a careless move only if all are
	return append([]game.Phrase{counted}, c.consequence(ctx, p, tempting, a.Moves[tempting])...)
}

// consequence says how a move fails, in words that need no drawing.
func (c *Coach) consequence(ctx context.Context, p game.Position, move game.Move, value game.Value) []game.Phrase {
	if flaw := c.audience.follows(p.Flaw(move)); flaw.Final {
		return explain(p, flaw, move).Phrases
	}
	answer := c.bestAnswer(ctx, p, move, value)
	if answer == "" {
		return []game.Phrase{outcomeOf(p, move, value)}
	}
	id := "coach.answer_wins"
	if value == game.Draw {
		id = "coach.answer_draws"
	}
	return []game.Phrase{game.Say(id, "move", move, "answer", answer, "other", p.Turn().Opponent())}
}

// justify says why a move keeps a win or a draw: by its reason, which may be empty, and by the other moves where
// that reason is no proof.
func (c *Coach) justify(
	ctx context.Context, p game.Position, move game.Move, value game.Value, reason game.Reason,
) Explanation {
	e := showing(move)
	if reason.Kind != "" {
		e = explain(p, reason, move)
	}
	e.Winner = WinnerOf(p.Turn(), value)
	if reason.Final || reason.Kind != "" && reason.Depth <= evidentDepth {
		return e
	}
	a := c.survey(ctx, p, value, 1)
	e.Phrases = append(e.Phrases, c.contrast(ctx, p, move, a)...)
	if len(e.Phrases) > 0 {
		return e
	}
	e = c.show(ctx, p, move, value)
	asGood, total := len(a.Keeping()), len(p.Moves())
	switch {
	case total == 1:
		e.openWith(game.Say("coach.only_move", "move", move))
	case asGood == total && value == game.Draw:
		e.Phrases = c.allDraw(ctx, p, move)
	case asGood == total:
		e.openWith(game.Say("coach.all_win", "total", total))
	case asGood > 1:
		e.Phrases = append(e.Phrases, game.Say("coach.some_as_good", "count", asGood-1))
	}
	return e
}

// demonstrate is for a win whose idea cannot be told. It says how the move stands among the others, and numbers the
// way to the win, unless every other move is seen to lose at once.
func (c *Coach) demonstrate(ctx context.Context, p game.Position, move game.Move) Explanation {
	e := c.justify(ctx, p, move, game.Win, game.Reason{})
	if len(e.Drawing.Line) > 0 || len(engine.SensibleMoves(p)) == 1 {
		return e
	}
	shown := c.show(ctx, p, move, game.Win)
	if len(shown.Drawing.Line) > 0 {
		e.Drawing = shown.Drawing
		e.Phrases = slices.Insert(e.Phrases, 1, shown.Phrases...)
	}
	return e
}

// allDraw is for a position whose moves all draw, and so give no contrast. The position after one of them may.
func (c *Coach) allDraw(ctx context.Context, p game.Position, move game.Move) []game.Phrase {
	phrases := []game.Phrase{game.Say("coach.all_draw", "total", len(p.Moves()))}
	next := game.After(p, move)
	if next.Outcome().Over {
		return phrases
	}
	a := c.survey(ctx, next, game.Draw, 1)
	losing, total := len(worseMoves(next, a)), len(next.Moves())
	switch {
	case len(a.Moves) < total:
		return phrases
	case losing == 0:
		return append(phrases, game.Say("coach.no_danger", "move", move))
	}
	return append(phrases,
		game.Say("coach.danger_next", "move", move, "player", next.Turn(), "count", losing, "total", total))
}

// resist says what hope a move of a lost position leaves, and how it loses all the same.
func (c *Coach) resist(ctx context.Context, p game.Position, move game.Move) Explanation {
	e, next := c.refute(ctx, p, move, game.Loss), game.After(p, move)
	var a solver.Analysis
	if next.Turn() != p.Turn() && !p.Flaw(move).Final {
		a = c.survey(ctx, next, game.Win, 1)
	}
	slips, total := len(worseMoves(next, a)), len(next.Moves())
	if slips > 0 && len(a.Moves) == total {
		e.openWith(game.Say("coach.may_slip", "move", move, "count", slips, "total", total))
	} else {
		e.Phrases = append(e.Phrases, game.Say("coach.others_no_better"))
	}
	return e
}

// pitfall explains the most tempting move that loses by a flaw which the audience follows, and which passes a test.
// The explanation has no Kind if there is no such move.
func (c *Coach) pitfall(p game.Position, wanted func(game.Reason) bool) (e Explanation) {
	for _, move := range p.Promising() {
		flaw := c.audience.follows(p.Flaw(move))
		if flaw.Final && flaw.Depth > e.depth && wanted(flaw) {
			e = explain(p, flaw, move)
		}
	}
	return e
}

func anyFlaw(game.Reason) bool { return true }
