// Package coach explains: it gives hints, reviews games and sets puzzles. What it finds is
// data, which the console and the page put into words.
package coach

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// mostExplained bounds the moves whose reasons are compared, on a large board.
const mostExplained = 16

// Coach works on one game. It is not safe for concurrent use.
type Coach struct {
	Solver *solver.Solver
	// Engine plays where nothing is proven, and finds the most stubborn defence.
	Engine *engine.Engine
}

// Drawing is what to show on a board beside an explanation.
type Drawing struct {
	// After are the moves that lead from the position explained to the one drawn on.
	After []game.Move    `json:"after"`
	Cells []game.Move    `json:"cells"`
	Pairs [][2]game.Move `json:"pairs"`
	Line  []game.Move    `json:"line"`
}

// Explanation says why a move is good or bad.
type Explanation struct {
	// Kind is that of the game.Reason given, or empty if there is only a line of play.
	Kind    string
	Phrases []game.Phrase
	Drawing Drawing
	// Sequel is the reason that a line of play leads to, if it leads to one.
	Sequel *Explanation
}

// Told returns all the words of an explanation, for where its drawings are not shown in turn.
func (e Explanation) Told() []game.Phrase {
	if e.Sequel == nil {
		return e.Phrases
	}
	return slices.Concat(e.Phrases, e.Sequel.Phrases)
}

// explain tells a reason for the last of some moves from p.
func explain(p game.Position, reason game.Reason, moves ...game.Move) Explanation {
	last := len(moves) - 1
	for _, move := range moves[:last] {
		p = game.After(p, move)
	}
	facts := append([]any{"move", moves[last], "player", p.Turn(), "other", p.Turn().Opponent()}, reason.Facts...)
	return Explanation{
		Kind:    reason.Kind,
		Phrases: []game.Phrase{game.Say("why."+reason.Kind, facts...)},
		Drawing: Drawing{moves, reason.Cells, reason.Pairs, reason.Line},
	}
}

// within bounds some work by the nodes of a number of moves.
func (c *Coach) within(moves float64, work func()) {
	c.Solver.Within(int64(moves*float64(c.Solver.Method().MoveNodes)), work)
}

// keeping returns the move, among those it can prove to keep a value, with the simplest reason.
func (c *Coach) keeping(ctx context.Context, p game.Position, value game.Value) (move game.Move, found bool) {
	if ctx.Err() != nil {
		return "", false
	}
	moves, depths := solver.Distinct(p), map[game.Move]int{}
	for _, move := range moves[:min(len(moves), mostExplained)] {
		if ctx.Err() != nil {
			return "", false
		}
		c.yield()
		depths[move] = p.Merit(move).Depth
	}
	slices.SortStableFunc(moves, func(a, b game.Move) int {
		return cmp.Compare(cmp.Or(depths[a], math.MaxInt), cmp.Or(depths[b], math.MaxInt))
	})
	// What the book knows comes first where no reason is at stake, since it costs nothing.
	if booked := slices.IndexFunc(moves, func(m game.Move) bool { return c.Solver.Known(game.After(p, m), p.Turn()) == value }); booked > 0 && depths[moves[0]] == 0 {
		return moves[booked], true
	}
	return c.first(ctx, p, moves, value)
}

func (c *Coach) first(ctx context.Context, p game.Position, moves []game.Move, value game.Value) (move game.Move, found bool) {
	for _, move := range moves {
		if c.Solver.AtLeast(ctx, game.After(p, move), p.Turn(), value) == solver.Yes {
			return move, true
		}
	}
	return "", false
}

// praise says why a move keeps a value.
func (c *Coach) praise(ctx context.Context, p game.Position, move game.Move, value game.Value) Explanation {
	if reason := p.Merit(move); reason.Kind != "" {
		return explain(p, reason, move)
	}
	return c.byLine(ctx, p, move, value)
}

// refute says why a move is worth only a value: by its own flaw, or by the merit of the answer.
func (c *Coach) refute(ctx context.Context, p game.Position, move game.Move, value game.Value) Explanation {
	if reason := p.Flaw(move); reason.Kind != "" {
		return explain(p, reason, move)
	}
	if next := game.After(p, move); !next.Outcome().Over && next.Turn() != p.Turn() {
		var answer game.Move
		var found bool
		if c.within(1, func() { answer, found = c.keeping(ctx, next, value.Opposite()) }); found && next.Merit(answer).Kind != "" {
			e := explain(p, next.Merit(answer), move, answer)
			e.Phrases = slices.Insert(e.Phrases, 0, game.Say("coach.answer", "move", move, "answer", answer, "other", next.Turn()))
			return e
		}
	}
	return c.byLine(ctx, p, move, value)
}

// yield lets other work run during some that is not the solver's.
func (c *Coach) yield() {
	if c.Engine != nil {
		c.Engine.Yield()
	}
}
