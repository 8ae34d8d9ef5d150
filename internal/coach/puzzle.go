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

// puzzleProof is the nodes for a proof about a position that somebody chose, in moves.
const puzzleProof = 30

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
	c.within(puzzleProof, func() { z.Goal = c.Solver.Value(ctx, p, p.Turn()) })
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

// Judgement is what the coach makes of a move in a puzzle.
type Judgement struct {
	// Wrong says that the move is proven to miss the goal. A move is never blamed without proof.
	Wrong   bool
	Verdict game.Phrase
	// Refutation shows how a wrong move fails.
	Refutation Explanation
}

// Judge says whether a legal move keeps a goal.
func (c *Coach) Judge(ctx context.Context, p game.Position, move game.Move, goal game.Value) Judgement {
	var value game.Value
	c.within(puzzleProof, func() { value = c.Solver.MoveValue(ctx, p, goal, move) })
	switch {
	case value == game.Unknown:
		return Judgement{Verdict: game.Say("puzzle.unproven", "move", move)}
	case value >= goal:
		return Judgement{Verdict: game.Say("puzzle.right", "move", move)}
	case value == game.Draw:
		return Judgement{true, game.Say("puzzle.only_draws", "move", move), c.refute(ctx, p, move, value)}
	}
	return Judgement{true, game.Say("puzzle.loses", "move", move), c.refute(ctx, p, move, value)}
}

// Answer lists the moves that are proven to solve a puzzle, says whether others may too, and
// explains one of them.
func (c *Coach) Answer(ctx context.Context, z Puzzle) []game.Phrase {
	p := z.Position()
	var explained game.Move
	var found bool
	var a solver.Analysis
	c.within(puzzleProof, func() { a = c.Solver.Analyse(ctx, p, nil) })
	c.within(4, func() { explained, found = c.keeping(ctx, p, z.Goal) })
	a.Value = z.Goal
	if found {
		a.Moves[explained] = z.Goal
	}
	right := a.Keeping()
	if len(right) == 0 {
		return []game.Phrase{game.Say("puzzle.no_answer")}
	} else if !found {
		explained = right[0]
	}
	answer := game.Say("puzzle.answer", "moves", right)
	if len(a.Moves) < len(p.Moves()) {
		answer.ID = "puzzle.partial_answer"
	}
	return append([]game.Phrase{answer}, c.praise(ctx, p, explained, z.Goal).Told()...)
}
