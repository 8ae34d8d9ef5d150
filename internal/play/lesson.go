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

func (l Lesson) route(s State) (string, query) {
	var q query
	q.add("id", l.Of.ID)
	q.add("step", l.Step)
	l.addTries(&q, s)
	return "lesson", q
}

// apply goes on to the next step, or the next lesson. A track's last lesson leads to its puzzles.
func (l Lesson) apply(t *step, a Action) error {
	if a.Kind != NextPuzzle {
		return ErrAction
	}
	later := l.Of.Later()
	switch {
	case !l.IsLast():
		t.goOnTo(Learning(l.Of, l.Step+1))
	case len(later) > 0:
		t.State = Learning(later[0], 1)
	default:
		t.State = Practising(l.Of, t.Random.Uint64())
	}
	return nil
}
