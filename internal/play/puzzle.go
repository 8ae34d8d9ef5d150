package play

import (
	"cmp"
	"context"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games"
)

// Adaptive is asked for in place of a grade. Its puzzles follow the pupil's skill, and missed ones come back.
const Adaptive coach.Grade = "mine"

// Puzzle is the task in a State: a puzzle, or a step of a lesson. Its zero value is none.
type Puzzle struct {
	Set bool
	// Ply is the number of moves that lead to the puzzle's position.
	Ply int
	// Goal is Unknown until the position is proven, or one is drawn. The next three are as in a coach.Puzzle.
	Goal  game.Value
	Grade coach.Grade
	Idea  string
	Limit int
	// Helped says that this is no longer a first try, and Returned that the pupil got it wrong before.
	Helped, Returned bool

	// Lesson is the ID of the one that this is a Step of. With no step, it is the theme of the series.
	Lesson string
	Step   int
	// Series is the grade asked of the puzzles that follow, and Board their game if it is not this one's.
	Series coach.Grade
	Board  string
	// Draw asks for the next puzzle of the series, drawn from Seed. A Fresh one avoids those the pupil has met.
	Draw, Fresh bool
	Seed        uint64
}

// Posing makes a puzzle of the position at the end of a history.
func Posing(history record.Record) State {
	s := New(history).Against(engine.Perfect, history.Position().Turn())
	s.Puzzle = Puzzle{Set: true, Ply: history.Len()}
	return s
}

// Drawing asks for a puzzle of a grade.
func Drawing(g game.Game, grade coach.Grade, seed uint64) State {
	s := Posing(record.New(g.Start()))
	s.Puzzle.Draw, s.Puzzle.Series, s.Puzzle.Seed = true, grade, seed
	return s
}

// Practising asks for a puzzle on a lesson's theme that suits the pupil.
func Practising(lesson course.Lesson, seed uint64) State {
	s := Drawing(lesson.Game(), Adaptive, seed)
	s.Puzzle.Lesson = lesson.ID
	return s
}

// Learning is a step of a lesson, counted from 1.
func Learning(lesson course.Lesson, step int) State {
	z := lesson.Puzzle(step)
	s := Posing(z.Record)
	s.Puzzle.Goal, s.Puzzle.Limit, s.Puzzle.Lesson, s.Puzzle.Step = z.Goal, z.Limit, lesson.ID, step
	return s
}

// Lesson returns the one that the state is a step of, or whose theme its puzzles have.
func (s State) Lesson() (course.Lesson, bool) {
	lesson, err := course.Find(s.Puzzle.Lesson)
	return lesson, err == nil
}

// Posed is the puzzle of a state that has one.
func (s State) Posed() coach.Puzzle {
	z := coach.Puzzle{Record: s.History.Prefix(s.Puzzle.Ply), Goal: s.Puzzle.Goal, Grade: s.Puzzle.Grade, Idea: s.Puzzle.Idea, Limit: s.Puzzle.Limit}
	if s.Puzzle.Step > 0 {
		lesson, _ := s.Lesson()
		z.Asked = lesson.Steps[s.Puzzle.Step-1].Asked
	}
	return z
}

// Wanted is what a state that draws a puzzle asks for, of a pupil.
func (s State) Wanted(pupil *progress.Progress) coach.Wanted {
	lesson, _ := s.Lesson()
	w := coach.Wanted{Grade: s.Puzzle.Series, Ideas: lesson.Ideas}
	if w.Grade == Adaptive || s.Puzzle.Fresh {
		w.Seen = pupil.Seen
	}
	if w.Grade == Adaptive {
		w.Grade = pupil.Grade(s.Game().Family())
	}
	return w
}

// solving reports whether the user is on the puzzle's side of a position that comes from it.
func (s State) solving() bool {
	return s.Puzzle.Set && s.At >= s.Puzzle.Ply && s.User == s.History.At(s.Puzzle.Ply).Turn()
}

// Solved reports whether the moves shown finish the puzzle.
func (s State) Solved() bool { return s.solving() && s.Posed().SolvedBy(s.Shown()) }

// dominoes are those that the pupil has laid, in a lesson or a theme that is about them.
func (s State) dominoes() coach.Dominoes {
	lesson, _ := s.Lesson()
	if !lesson.Dominoes || !s.solving() {
		return nil
	}
	from := s.Puzzle.Ply
	if s.Puzzle.Step > 0 && lesson.Steps[s.Puzzle.Step-1].Aided {
		from -= 2
	}
	return coach.DominoesOf(s.Shown(), from, s.User)
}

// next is the step or the puzzle that follows. A track's last lesson leads to its puzzles.
func (s State) next(seed uint64) (next State) {
	lesson, themed := s.Lesson()
	switch step := s.Puzzle.Step; {
	case step > 0 && step < len(lesson.Steps):
		next = Learning(lesson, step+1)
		next.Back = s.Back
		return next
	case step > 0:
		if following, found := lesson.Next(); found {
			return Learning(following, 1)
		}
		return Practising(lesson, seed)
	}
	g, err := games.Parse(s.Puzzle.Board)
	if err != nil || g.Family() != s.Game().Family() {
		g = s.Game()
	}
	next = Drawing(g, cmp.Or(s.Puzzle.Series, s.Puzzle.Grade), seed)
	if next.Puzzle.Fresh = true; themed {
		next.Puzzle.Lesson = lesson.ID
	}
	return next
}

// setPuzzle finds the puzzle that the state asks for, or proves the goal of its own.
func (t *step) setPuzzle(ctx context.Context) error {
	asked := t.view.State
	s, returned := t.returning(ctx)
	if !returned {
		s = asked
	}
	var z coach.Puzzle
	var err error
	if s.Puzzle.Draw {
		if s.Puzzle.Series == Adaptive && s.Puzzle.Seed == 0 { // the course's own links are always the same
			s.Puzzle.Seed = t.Random.Uint64()
		}
		if z, err = t.Adviser.invent(ctx, s.Game(), s.Wanted(t.Pupil), s.Puzzle.Seed); err == nil {
			s = Posing(z.Record)
		}
	} else {
		z, err = t.Adviser.pose(ctx, s.Posed().Record)
	}
	if err != nil {
		return err
	}
	s.Puzzle.Goal, s.Puzzle.Grade, s.Puzzle.Idea, s.Puzzle.Limit = z.Goal, z.Grade, z.Idea, max(z.Limit, s.Puzzle.Limit)
	s.Puzzle.Lesson, s.Puzzle.Series, s.Puzzle.Returned, s.Back = asked.Puzzle.Lesson, asked.Puzzle.Series, returned, asked.Back
	if asked.Game() != s.Game() {
		s.Puzzle.Board = asked.Game().Name()
	}
	t.view.State = s
	t.record(s.puzzleDeed(progress.Met))
	return nil
}
