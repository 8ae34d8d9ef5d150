package play

import (
	"cmp"
	"context"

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
	// Theme is the ID of the lesson that they are about, if any.
	Theme string
	// Board is their game, if it is not that of the one before.
	Board string
}

func (series Series) theme() (course.Lesson, bool) {
	lesson, err := course.Find(series.Theme)
	return lesson, err == nil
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

// Drawing asks for a puzzle of a series.
func Drawing(g game.Game, series Series, seed uint64) State {
	return PuzzleRequest{Series: series, Seed: seed}.in(g)
}

// in is the state that makes the request in a game.
func (r PuzzleRequest) in(g game.Game) State { return facingPerfect(record.New(g.Start()), r) }

// Practising asks for a puzzle on a lesson's theme that suits the pupil.
func Practising(lesson course.Lesson, seed uint64) State {
	return Drawing(lesson.Game(), Series{Grade: Adaptive, Theme: lesson.ID}, seed)
}

// Wanted is what a request asks of the coach, for a game and a pupil.
func (r PuzzleRequest) Wanted(g game.Game, pupil *progress.Progress) coach.Wanted {
	theme, _ := r.Series.theme()
	wanted := coach.Wanted{Grade: r.Series.Grade, Ideas: theme.Ideas}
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
	q.add("theme", r.Series.Theme)
	q.add("grade", r.Series.Grade)
	q.flag("fresh", r.Fresh)
	q.add("seed", r.Seed)
	return "puzzle", q
}

func (PuzzleRequest) apply(*step, Action) error { return ErrAction }

func (p Puzzle) route(s State) (string, query) {
	q := queryOfPuzzle(p.Posed)
	q.add("theme", p.Series.Theme)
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
	t.State = PuzzleRequest{Series: series, Seed: t.Random.Uint64(), Fresh: true}.in(g)
	return nil
}

// drawPuzzle answers a request with a puzzle that the pupil got wrong, if one is due, and else with a new one.
func (t *step) drawPuzzle(ctx context.Context, request PuzzleRequest) error {
	g := t.Game()
	posed, returned := t.duePuzzle(ctx, request.Series)
	if !returned {
		seed := request.Seed
		if request.Series.Grade == Adaptive && seed == 0 { // the course's own links are always the same
			seed = t.Random.Uint64()
		}
		var err error
		posed, err = t.Adviser.invent(ctx, g, request.Wanted(g, t.Pupil), seed)
		if err != nil {
			return err
		}
	}
	puzzle := Puzzle{Task: Task{Posed: posed}, Returned: returned, Series: request.Series}
	if posed.Game() != g {
		puzzle.Series.Board = g.Name()
	}
	t.goOnTo(facingPerfect(posed.Record, puzzle))
	t.meet(returned)
	return nil
}

// provePuzzle finds the goal of a puzzle that came as a bare position.
func (t *step) provePuzzle(ctx context.Context, puzzle Puzzle) error {
	posed, err := t.Adviser.pose(ctx, puzzle.Posed)
	if err != nil {
		return err
	}
	puzzle.Posed = posed
	puzzle.Returned = false
	t.Mode = puzzle
	t.meet(false)
	return nil
}

// meet notes that the pupil has met the puzzle on the board.
func (t *step) meet(returned bool) {
	met := t.taskDeed(progress.Met)
	met.Returned = returned
	t.record(met)
}
