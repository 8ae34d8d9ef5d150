package play

import (
	"context"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Task is what a Puzzle and a Lesson share: a position to play out against perfect, in which each move is judged.
type Task struct {
	// Posed has no Goal until its position is proven.
	Posed coach.Puzzle
	// Wrong is a move that missed the goal, and is being refuted.
	Wrong game.Move
	// Helped says that the user has had a hint or made a wrong move, and Repeated that they have solved it before.
	Helped, Repeated bool
}

// isFirstTry reports whether solving the task would count.
func (task Task) isFirstTry() bool { return !task.Helped && !task.Repeated }

func (task Task) givenMoves() int { return task.Posed.Len() }

// facingPerfect puts the user on the side to move at the end of a history, against perfect.
func facingPerfect(history record.Record, mode Mode) State {
	user := history.Position().Turn()
	return State{History: history, At: history.Len(), Computer: engine.Perfect, User: user, Mode: mode}
}

// Task returns the task of a puzzle or a lesson. In any other mode it is the zero Task.
func (s State) Task() Task {
	if lesson, learning := s.Mode.(Lesson); learning {
		return lesson.Task
	}
	puzzle, _ := s.Mode.(Puzzle)
	return puzzle.Task
}

func (s State) inTask() bool { return In[Puzzle](s) || In[Lesson](s) }

// changeTask edits the task of a puzzle or a lesson, if there is one.
func (s State) changeTask(change func(*Task)) State {
	switch mode := s.Mode.(type) {
	case Puzzle:
		change(&mode.Task)
		s.Mode = mode
	case Lesson:
		change(&mode.Task)
		s.Mode = mode
	}
	return s
}

// Posed is the state's task as the coach knows it. It is the zero Puzzle if there is none.
func (s State) Posed() coach.Puzzle { return s.Task().Posed }

// Theme is the lesson that the state is a step of, or that its puzzles are about. If there is none, it has no ID.
func (s State) Theme() course.Lesson {
	switch mode := s.Mode.(type) {
	case Lesson:
		return mode.Of
	case Puzzle:
		return mode.Series.Theme
	case PuzzleRequest:
		return mode.Series.Theme
	}
	return course.Lesson{}
}

// Refuting reports whether the board shows why a wrong move fails.
func (s State) Refuting() bool { return s.Task().Wrong != "" }

// solving reports whether the user is on the task's side of a position that comes from it.
func (s State) solving() bool {
	return s.inTask() && s.At >= s.Posed().Len() && s.User == s.Posed().Position().Turn()
}

// Solved reports whether the moves shown finish the task.
func (s State) Solved() bool { return s.solving() && s.Posed().SolvedBy(s.Shown()) }

// Dominoes are those that the pupil has laid, in a lesson or a theme that is about them.
func (s State) Dominoes() coach.Dominoes {
	if !s.Theme().Dominoes || !s.solving() {
		return nil
	}
	from := s.Mode.givenMoves()
	if lesson, is := s.Mode.(Lesson); is && lesson.Of.Steps[lesson.Step-1].Aided {
		from -= 2 // the first domino was laid for the pupil
	}
	return coach.DominoesOf(s.Shown(), from, s.User)
}

// addTries adds to a task's link what the user has done since it was set.
func (task Task) addTries(q *query, s State) {
	q.add("played", game.Join(s.History.Moves()[task.Posed.Len():], ","))
	q.add("wrong", task.Wrong)
	q.flag("helped", task.Helped)
	q.flag("repeated", task.Repeated)
}

// judge has the coach judge a move in a task. A wrong one becomes the task's, to be refuted.
func (t *step) judge(ctx context.Context, move game.Move) error {
	posed, p := t.Posed(), t.Position()
	work := func(ctx context.Context, c *coach.Coach) (coach.Judgement, error) {
		return c.Judge(ctx, posed, p, move), nil
	}
	judgement, err := ask(ctx, t, t.Adviser.judgements, t.key(move, posed.Goal, posed.Asked), t.Game(), work)
	if err != nil {
		return err
	}
	if !judgement.Wrong {
		move = ""
	}
	t.Judgement = &judgement
	t.State = t.changeTask(func(task *Task) { task.Wrong = move })
	return nil
}

// recallRefutation judges again the move that a link says is wrong, since a link may claim anything.
func (t *step) recallRefutation(ctx context.Context) error {
	if !t.Refuting() {
		return nil
	}
	err := t.judge(ctx, t.Task().Wrong)
	if !t.Refuting() {
		t.Judgement = nil // it would give a right move away
	}
	return err
}
