package coach

import (
	"context"
	"math/rand/v2"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/lookahead"
	"tabuleiro/internal/record"
	"tabuleiro/internal/search"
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
	var a search.Analysis
	c.within(1, func() { a = c.Solver.Analyse(ctx, p, nil) })
	a.Value = z.Goal
	z.Grade = gradeOf(sight(p, a))
	return z, nil
}

// sight is how many turns, of both sides, one must see: to the win, or to the end of the
// slowest way to lose the draw. It counts up to what makes a puzzle hard.
func sight(p game.Position, a search.Analysis) (turns int) {
	if a.Value == game.Win {
		return 2*lookahead.TurnsToWin(p.(lookahead.Position), p.Turn(), 3) - 1
	}
	for move, value := range a.Moves {
		if value == game.Loss {
			turns = max(turns, 2*lookahead.TurnsToWin(game.After(p, move).(lookahead.Position), p.Turn().Opponent(), 2))
		}
	}
	return turns
}

func gradeOf(sight int) Grade { return Grades[min(max(sight-2, 0)/2, len(Grades)-1)] }

// Invent finds a puzzle in games between club players. If it finds none of the grade in its
// time, it returns one of another. The same seed gives the same puzzle.
func (c *Coach) Invent(ctx context.Context, grade Grade, seed uint64) (Puzzle, error) {
	// The effort is counted in legal moves met, which is what playing and searching cost.
	const effort = 40_000
	var fallback Puzzle
	player := &engine.Engine{Random: rand.New(rand.NewPCG(seed, 0))}
	c.Solver.Forget()
	c.within(1, func() {
		for spent := 0; spent < effort && fallback.Grade != grade && ctx.Err() == nil && !c.Solver.Spent(); {
			r := plausibleGame(ctx, player, c.Solver.Game(), &spent)
			if found := c.puzzlesIn(ctx, r); len(found[grade]) > 0 {
				fallback = found[grade][player.Random.IntN(len(found[grade]))]
			} else {
				for _, other := range Grades {
					if len(found[other]) > 0 && (fallback.Grade == "" || other == Medium) {
						fallback = found[other][0]
					}
				}
			}
		}
	})
	if fallback.Grade == "" && ctx.Err() == nil {
		return fallback, ErrNoPuzzle.With("name", c.Solver.Game().Name())
	}
	return fallback, ctx.Err()
}

// plausibleGame is between club players who now and then only see one move ahead.
func plausibleGame(ctx context.Context, player *engine.Engine, g game.Game, spent *int) record.Record {
	r := record.New(g.Start())
	for !r.Position().Outcome().Over {
		level := engine.Club
		if player.Random.IntN(4) == 0 {
			level = engine.Defender
		}
		*spent += len(r.Position().Moves())
		move, err := player.Choose(ctx, level, r.Position())
		if err != nil {
			break
		}
		r, _ = r.Play(move)
	}
	return r
}

// puzzlesIn works back through a game while its positions are quick to prove.
func (c *Coach) puzzlesIn(ctx context.Context, r record.Record) map[Grade][]Puzzle {
	const farthest, quick = 16, 0.01
	found := map[Grade][]Puzzle{}
	for ply, failures := r.Len()-1, 0; ply > max(r.Len()-farthest, 0) && failures < 3; ply-- {
		p := r.At(ply)
		var a search.Analysis
		if c.within(quick, func() { a = c.Solver.Analyse(ctx, p, nil) }); len(a.Moves) < len(p.Moves()) {
			failures++
			continue
		}
		right, tempting := len(a.Keeping()), len(engine.SensibleMoves(p))
		if a.Value == game.Loss || right == tempting || right > max(1, len(a.Moves)/3) {
			continue
		}
		if turns := sight(p, a); turns >= 3 {
			found[gradeOf(turns)] = append(found[gradeOf(turns)], Puzzle{r.Prefix(ply), a.Value, gradeOf(turns)})
		}
	}
	return found
}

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
			phrases = append(phrases, c.praise(ctx, p, move, z.Goal).Phrases...)
		}
	})
	return phrases
}
