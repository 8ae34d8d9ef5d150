package classroom

import (
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/progress"
)

// This file sums a pupil's record up between two days.

// leastTries is how many tries at an idea it takes to tell whether a pupil got better at it.
const leastTries = 4

// Period runs From a day To another, both included. An empty one is no bound.
type Period struct{ From, To progress.Day }

// Has reports whether a day is in the period.
func (p Period) Has(day progress.Day) bool { return day >= p.From && (p.To == "" || day <= p.To) }

// Term is what a pupil did in a period.
type Term struct {
	// Meetings counts the days on which they were ticked as here, or played at a desk.
	Meetings int `json:"meetings"`
	// Lessons counts those that they finished, and Homework those of which they did every task.
	Lessons  int `json:"lessons"`
	Homework int `json:"homework"`
	// Tried counts the puzzles that were solved or missed.
	Tried int `json:"tried"`
	Totals
}

// Gain is an idea that a pupil got right more often in the later Half of their tries than in the earlier.
type Gain struct {
	Lesson              course.Lesson
	Half, Before, After int
}

// Term sums the record up.
func (r Report) Term(period Period) Term {
	part := r.during(period)
	term := Term{Totals: part.totals()}
	term.Tried = term.Solved + term.Missed
	attended := map[progress.Day]bool{}
	for _, w := range part.Work {
		if w.Kind == Attended {
			attended[w.Day] = true
		}
		if w.Kind == HandedIn && w.Done == w.Tasks {
			term.Homework++
		}
	}
	for _, room := range part.Games {
		if room.Desk > 0 {
			attended[DayOf(room.Updated)] = true
		}
	}
	term.Meetings = len(attended)
	lastStep := map[string]progress.Day{}
	for _, w := range r.Work {
		if w.Kind == Learnt {
			lastStep[w.Theme] = w.Day
		}
	}
	term.Lessons = lists.Count(r.Progress.Finished(), func(lesson string) bool {
		day, begun := lastStep[lesson]
		return begun && period.Has(day)
	})
	return term
}

// Gains lists the ideas that the pupil got better at in a period.
func (r Report) Gains(period Period) (gains []Gain) {
	part := r.during(period)
	for _, lesson := range course.Lessons() {
		tries := part.triesAt(lesson)
		half := len(tries) / 2
		before, after := count(tries[:half], Solved), count(tries[len(tries)-half:], Solved)
		if len(tries) >= leastTries && after > before {
			gains = append(gains, Gain{lesson, half, before, after})
		}
	}
	return gains
}
