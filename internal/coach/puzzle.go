package coach

import (
	"cmp"
	"context"
	"hash/crc32"
	"slices"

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

// puzzleProof is the effort of a proof about a position that somebody chose.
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
	// Idea is the kind of the reason that solves it, if it has one.
	Idea string
	// Limit is 1 if one right move solves it, and 0 if it is played to the end.
	Limit int
	// Asked, if set, replaces the goal with a pattern for path.Match, which a right move fits.
	Asked string
}

// SolvedBy reports whether a history, in which every move of the solver's was right, finishes the puzzle.
func (puzzle Puzzle) SolvedBy(r record.Record) bool {
	if outcome := r.Position().Outcome(); outcome.Over {
		return outcome.For(puzzle.Position().Turn()) >= puzzle.Goal
	}
	return puzzle.Limit > 0 && r.Len() > puzzle.Len()
}

// Fingerprint is the same for puzzles that differ only by a symmetry.
func (puzzle Puzzle) Fingerprint() uint32 {
	return crc32.ChecksumIEEE([]byte(puzzle.Game().Name() + puzzle.Position().Key()))
}

// Task says what to do.
func (puzzle Puzzle) Task() game.Phrase {
	id := "puzzle.task_win"
	if puzzle.Limit > 0 {
		id = "puzzle.task_safe"
	} else if puzzle.Goal == game.Draw {
		id = "puzzle.task_draw"
	}
	return game.Say(id, "player", puzzle.Position().Turn())
}

// Pose makes a puzzle of any position that is not lost.
func (c *Coach) Pose(ctx context.Context, r record.Record) (Puzzle, error) {
	p := r.Position()
	puzzle := Puzzle{Record: r}
	if p.Outcome().Over {
		return puzzle, game.ErrOver
	}
	c.within(puzzleProof, func() { puzzle.Goal = c.Solver.Value(ctx, p, p.Turn()) })
	switch {
	case ctx.Err() != nil:
		return puzzle, ctx.Err()
	case puzzle.Goal == game.Unknown:
		return puzzle, ErrTooHard
	case puzzle.Goal == game.Loss:
		return puzzle, ErrLost
	}
	a := c.survey(ctx, p, puzzle.Goal, 1)
	puzzle.Grade = gradeOf(turnsAhead(p, a))
	puzzle.Idea = c.ideaOf(p, a).Kind
	return puzzle, nil
}

// Holds is the idea of a puzzle that saves the draw for no simple reason.
const Holds = "holds"

// ideaOf is what a puzzle is about: the flaw that every wrong move has, or else the simplest merit of a right one.
// Only a flaw is Final.
func (c *Coach) ideaOf(p game.Position, a solver.Analysis) game.Reason {
	merit, flaw := c.simplestMerit(p, a.Keeping()), deepestFlaw(p, a.Keeping())
	winsAtOnce := merit.Depth == 1
	switch {
	case flaw.Final && !winsAtOnce:
		return flaw
	case merit.Kind == "" && a.Value == game.Draw:
		return game.Reason{Kind: Holds}
	}
	return merit
}

// simplestMerit has the kind and the depth of the simplest reason for any of some moves.
func (c *Coach) simplestMerit(p game.Position, moves []game.Move) (simplest game.Reason) {
	for _, move := range moves[:min(len(moves), mostExplained)] {
		c.yield()
		merit := p.Merit(move)
		isSimpler := simplest.Kind == "" || merit.Depth < simplest.Depth
		if merit.Kind != "" && merit.Recommends == nil && isSimpler {
			simplest = game.Reason{Kind: merit.Kind, Depth: merit.Depth}
		}
	}
	return simplest
}

// deepestFlaw is that of the wrong move which is hardest to refute. There is none unless each has a flaw that loses.
func deepestFlaw(p game.Position, right []game.Move) (deepest game.Reason) {
	for _, move := range p.Moves() {
		if slices.Contains(right, move) {
			continue
		}
		flaw := p.Flaw(move)
		if !flaw.Final {
			return game.Reason{}
		}
		if flaw.Depth > deepest.Depth {
			deepest = flaw
		}
	}
	return deepest
}

// turnsAhead is how many turns, of both sides, one must see: to the win, or to the end of the
// slowest way to lose the draw. It counts up to what makes a puzzle hard.
func turnsAhead(p game.Position, a solver.Analysis) (turns int) {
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

func gradeOf(turns int) Grade {
	switch {
	case turns <= 3:
		return Easy
	case turns <= 5:
		return Medium
	}
	return Hard
}

// Judgement is what the coach makes of a move in a puzzle.
type Judgement struct {
	// Wrong says that the move is proven to miss the goal. A move is never blamed without proof.
	Wrong   bool
	Verdict game.Phrase
	// Refutation shows how a wrong move fails, and Praise has a right one's reason, if it has one.
	Refutation Explanation
	Praise     []game.Phrase
}

// Judge says whether a legal move is right, in a position that comes from a puzzle.
func (c *Coach) Judge(ctx context.Context, puzzle Puzzle, p game.Position, move game.Move) Judgement {
	if puzzle.Asked != "" {
		return c.judgeAsked(puzzle, p, move)
	}
	right := Judgement{Verdict: game.Say("puzzle.right", "move", move)}
	var value game.Value
	c.within(puzzleProof, func() { value = c.Solver.MoveValue(ctx, p, puzzle.Goal, move) })
	switch {
	case value == game.Unknown:
		return Judgement{Verdict: game.Say("puzzle.unproven", "move", move)}
	case value >= puzzle.Goal:
		reason := c.merit(ctx, p, move, value)
		if reason.Kind != "" && reason.Depth <= plainDepth+1 && len(reason.Line) == 0 {
			right.Praise = explain(p, reason, move).Phrases[:1]
		}
		return right
	}
	verdict := game.Say("puzzle.loses", "move", move)
	if value == game.Draw {
		verdict = game.Say("puzzle.only_draws", "move", move)
	}
	return Judgement{Wrong: true, Verdict: verdict, Refutation: c.refuteTry(ctx, p, move, value)}
}

// refuteTry says why a move in a puzzle is wrong. A win that it missed at once is all that is shown, and how the move
// itself fails comes on request.
func (c *Coach) refuteTry(ctx context.Context, p game.Position, move game.Move, value game.Value) Explanation {
	win := winAtOnce(p)
	if win == "" {
		return c.refute(ctx, p, move, value)
	}
	e := showing(move, game.Say("puzzle.missed_win"), WhyItWins(p, win).Phrases[0])
	e.Phrases = append(e.Phrases, c.consequence(ctx, p, move, value)...)
	e.Drawing.Cells = []game.Move{win}
	e.Winner = WinnerOf(p.Turn(), value)
	return e
}

// Answer lists the moves that are proven to solve a puzzle, says whether others may too, and
// explains one of them.
func (c *Coach) Answer(ctx context.Context, puzzle Puzzle) Explanation {
	p := puzzle.Position()
	a := c.survey(ctx, p, puzzle.Goal, puzzleProof)
	explained := c.simplestKeeping(ctx, p, puzzle.Goal, 4)
	if explained != "" {
		a.Moves[explained] = puzzle.Goal
	}
	right := a.Keeping()
	if len(right) == 0 {
		return Explanation{Phrases: []game.Phrase{game.Say("puzzle.no_answer")}}
	}
	explained = cmp.Or(explained, right[0])
	answer := game.Say("puzzle.answer", "moves", right)
	if len(a.Moves) < len(p.Moves()) {
		answer.ID = "puzzle.partial_answer"
	}
	e := c.pitfall(p, anyFlaw)
	if puzzle.Limit > 0 && e.Kind != "" { // what makes it right is how the others fail
		e = Explanation{Phrases: e.Phrases, Drawing: Drawing{Cells: right}}
	} else {
		e = c.justify(ctx, p, explained, puzzle.Goal, c.merit(ctx, p, explained, puzzle.Goal))
	}
	e.openWith(answer)
	return e
}
