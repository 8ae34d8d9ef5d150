package coach

import (
	"context"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/engine/lookahead"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/solver"
)

// Causes for having no puzzle.
const (
	ErrNoPuzzle fault.Code = "puzzle.none"
	ErrLost     fault.Code = "puzzle.lost"
	ErrTooHard  fault.Code = "puzzle.too_hard"
)

// Grade says how far one must see to solve a puzzle.
type Grade string

// The grades.
const (
	Easy   Grade = "easy"
	Medium Grade = "medium"
	Hard   Grade = "hard"
)

// Grades lists the grades from the easiest.
var Grades = []Grade{Easy, Medium, Hard}

// Puzzle is a position in which the side to move is to win, or to save the draw.
type Puzzle struct {
	record.Record
	Goal  game.Value
	Grade Grade
}

// Task says what to do.
func (z Puzzle) Task() game.Phrase {
	id := "puzzle.task_win"
	if z.Goal == game.Draw {
		id = "puzzle.task_draw"
	}
	return game.Say(id, "player", z.Position().Turn())
}

// Pose makes a puzzle of any position that is not lost.
func (c *Coach) Pose(ctx context.Context, r record.Record) (Puzzle, error) {
	p, z := r.Position(), Puzzle{Record: r}
	if p.Outcome().Over {
		return z, game.ErrOver
	}
	c.within(30, func() { z.Goal = c.Solver.Value(ctx, p, p.Turn()) })
	switch {
	case ctx.Err() != nil:
		return z, ctx.Err()
	case z.Goal == game.Unknown:
		return z, ErrTooHard
	case z.Goal == game.Loss:
		return z, ErrLost
	}
	var a solver.Analysis
	c.within(1, func() { a = c.Solver.Analyse(ctx, p, nil) })
	a.Value = z.Goal
	z.Grade = gradeOf(sight(p, a))
	return z, nil
}

// sight is how many turns, of both sides, one must see: to the win, or to the end of the
// slowest way to lose the draw. It counts up to what makes a puzzle hard.
func sight(p game.Position, a solver.Analysis) (turns int) {
	if a.Value == game.Win {
		return 2*lookahead.TurnsToWin(p, p.Turn(), 3) - 1
	}
	for move, value := range a.Moves {
		if value == game.Loss {
			turns = max(turns, 2*lookahead.TurnsToWin(game.After(p, move), p.Turn().Opponent(), 2))
		}
	}
	return turns
}

func gradeOf(sight int) Grade { return Grades[min(max(sight-2, 0)/2, len(Grades)-1)] }

// Judge says whether a legal move keeps a goal. One that is not refuted in time is accepted,
// since a move is never blamed without proof.
func (c *Coach) Judge(ctx context.Context, p game.Position, move game.Move, goal game.Value) (refutation Explanation, wrong bool) {
	var value game.Value
	if c.within(30, func() { value = c.Solver.MoveValue(ctx, p, goal, move) }); value == game.Unknown || value >= goal {
		return refutation, false
	}
	refutation = c.refute(ctx, p, move, value)
	id := "puzzle.loses"
	if value == game.Draw {
		id = "puzzle.only_draws"
	}
	refutation.Phrases = append([]game.Phrase{game.Say(id, "move", move)}, refutation.Phrases...)
	return refutation, true
}

// Answer lists the moves that solve a puzzle, and why one of them does.
func (c *Coach) Answer(ctx context.Context, z Puzzle) (phrases []game.Phrase) {
	p := z.Position()
	c.within(4, func() {
		phrases = append(phrases, game.Say("puzzle.answer", "moves", c.Solver.Analyse(ctx, p, nil).Keeping()))
		if move, found := c.keeping(ctx, p, z.Goal); found {
			phrases = append(phrases, c.praise(ctx, p, move, z.Goal).Told()...)
		}
	})
	return phrases
}
