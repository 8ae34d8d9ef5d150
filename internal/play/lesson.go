package play

import "tabuleiro/internal/course"

// Lesson is one step of a lesson of the course.
type Lesson struct {
	Task
	Of course.Lesson
	// Step counts from 1.
	Step int
}

// Learning is a step of a lesson, counted from 1.
func Learning(lesson course.Lesson, step int) State {
	posed := lesson.Puzzle(step)
	return facingPerfect(posed.Record, Lesson{Task: Task{Posed: posed}, Of: lesson, Step: step})
}

// IsLast reports whether the step ends its lesson.
func (l Lesson) IsLast() bool { return l.Step == len(l.Of.Steps) }

// query names the step.
func (l Lesson) query() query {
	var q query
	q.add("id", l.Of.ID)
	q.add("step", l.Step)
	return q
}

func (l Lesson) route(s State) (string, query) {
	q := l.query()
	l.addTries(&q, s)
	return "lesson", q
}

// apply goes on to the next step, or the next lesson. A track's last lesson leads to its puzzles.
func (l Lesson) apply(t *step, a Action) error {
	if a.Kind != NextPuzzle {
		return ErrAction
	}
	following, more := l.Of.Next()
	switch {
	case !l.IsLast():
		t.goOnTo(Learning(l.Of, l.Step+1))
	case more:
		t.State = Learning(following, 1)
	default:
		t.State = Practising(l.Of, t.Random.Uint64())
	}
	return nil
}
