package play

import (
	"cmp"
	"context"
	"fmt"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
)

// Adaptive is asked for in place of a grade. Its puzzles follow the pupil's skill, and missed ones come back.
const Adaptive coach.Grade = "mine"

// Puzzle is a position to win or to hold, from which others like it follow.
type Puzzle struct {
	Task
	// Returned says that the pupil got it wrong before.
	Returned bool
	Series   Series
}

// Series says which puzzles are wanted.
type Series struct {
	// Grade may be Adaptive. If it is empty, they have the grade of the one before.
	Grade coach.Grade
	// Theme is the lesson that they are about, if it has an ID.
	Theme course.Lesson
	// Board is their game, if it is not that of the one before.
	Board string
}

// PuzzleRequest asks for a puzzle. A step draws it first of all, so no View is in this mode.
type PuzzleRequest struct {
	Series Series
	Seed   uint64
	// Fresh avoids the puzzles that the pupil has met.
	Fresh bool
}

// Posing makes a puzzle of the position at the end of a history. The limit is as in a coach.Puzzle.
func Posing(history record.Record, limit int, series Series) State {
	bare := coach.Puzzle{Record: history, Limit: limit}
	return facingPerfect(history, Puzzle{Task: Task{Posed: bare}, Series: series})
}

// Drawing asks for a puzzle of a game.
func Drawing(g game.Game, request PuzzleRequest) State {
	return facingPerfect(record.New(g.Start()), request)
}

// Practising asks for a puzzle on a lesson's theme that suits the pupil.
func Practising(lesson course.Lesson, seed uint64) State {
	return Drawing(lesson.Game(), PuzzleRequest{Series: Series{Grade: Adaptive, Theme: lesson}, Seed: seed})
}

// Wanted is what a request asks of the coach, for a game and a pupil.
func (r PuzzleRequest) Wanted(g game.Game, pupil *progress.Progress) coach.Wanted {
	wanted := coach.Wanted{Grade: r.Series.Grade, Ideas: r.Series.Theme.Ideas}
	if wanted.Grade == Adaptive || r.Fresh {
		wanted.Seen = pupil.Seen
	}
	if wanted.Grade == Adaptive {
		wanted.Grade = pupil.Grade(g.Family())
	}
	return wanted
}

func (PuzzleRequest) givenMoves() int { return 0 }

func (r PuzzleRequest) route(s State) (string, query) {
	q := queryOf(s.History)
	q.add("theme", r.Series.Theme.ID)
	q.add("grade", r.Series.Grade)
	q.flag("fresh", r.Fresh)
	q.add("seed", r.Seed)
	return "puzzle", q
}

func (PuzzleRequest) apply(*step, Action) error { return ErrAction }

func (p Puzzle) route(s State) (string, query) {
	q := queryOfPuzzle(p.Posed)
	q.add("theme", p.Series.Theme.ID)
	q.addIf(p.Posed.Goal != game.Unknown, "goal", p.Posed.Goal)
	q.add("grade", p.Posed.Grade)
	q.add("idea", p.Posed.Idea)
	q.add("next", p.Series.Grade)
	q.add("on", p.Series.Board)
	q.flag("returned", p.Returned)
	p.addTries(&q, s)
	return "puzzle", q
}

// apply asks for the next puzzle of the series.
func (p Puzzle) apply(t *step, a Action) error {
	if a.Kind != NextPuzzle {
		return ErrAction
	}
	g, err := games.Parse(p.Series.Board)
	if err != nil || g.Family() != t.Game().Family() {
		g = t.Game()
	}
	series := Series{Grade: cmp.Or(p.Series.Grade, p.Posed.Grade), Theme: p.Series.Theme}
	t.State = Drawing(g, PuzzleRequest{Series: series, Seed: t.Random.Uint64(), Fresh: true})
	return nil
}

// drawPuzzle answers a request with a puzzle that the pupil got wrong, if one is due, and else with a new one.
func (t *step) drawPuzzle(ctx context.Context, request PuzzleRequest) (err error) {
	puzzle := Puzzle{Series: request.Series}
	puzzle.Posed, puzzle.Returned = t.duePuzzle(ctx, request.Series)
	if !puzzle.Returned {
		puzzle.Posed, err = t.invent(ctx, request)
	}
	if err != nil {
		return err
	}
	if puzzle.Posed.Game() != t.Game() {
		puzzle.Series.Board = t.Game().Name()
	}
	t.goOnTo(facingPerfect(puzzle.Posed.Record, puzzle))
	t.record(puzzle.deed(progress.Met))
	return nil
}

func (t *step) invent(ctx context.Context, request PuzzleRequest) (coach.Puzzle, error) {
	g, seed := t.Game(), request.Seed
	if request.Series.Grade == Adaptive && seed == 0 { // the course's own links are always the same
		seed = t.Random.Uint64()
	}
	wanted := request.Wanted(g, t.Pupil)
	work := func(ctx context.Context, c *coach.Coach) (coach.Puzzle, error) { return c.Invent(ctx, wanted, seed) }
	return ask(ctx, t, t.Adviser.puzzles, fmt.Sprintln(g.Name(), wanted, seed), g, work)
}

// provePuzzle finds the goal of a puzzle that came as a bare position.
func (t *step) provePuzzle(ctx context.Context, puzzle Puzzle) (err error) {
	puzzle.Posed, err = t.pose(ctx, puzzle.Posed)
	if err != nil {
		return err
	}
	puzzle.Returned = false
	t.Mode = puzzle
	t.record(puzzle.deed(progress.Met))
	return nil
}

// pose proves a puzzle that has only its position and its limit.
func (t *step) pose(ctx context.Context, bare coach.Puzzle) (coach.Puzzle, error) {
	work := func(ctx context.Context, c *coach.Coach) (coach.Puzzle, error) { return c.Pose(ctx, bare.Record) }
	posed, err := ask(ctx, t, t.Adviser.puzzles, keyOf(bare.Record), bare.Game(), work)
	posed.Limit = bare.Limit
	return posed, err
}
