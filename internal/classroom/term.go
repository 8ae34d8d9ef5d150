package classroom

import (
	"slices"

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
	Tally
	// Meetings counts the days on which they were ticked as here, or played at a desk.
	Meetings int
	// Lessons counts those that they finished, and Homework those of which they did every task.
	Lessons, Homework int
	Improved          []Gain
}

// Gain is an idea that a pupil got right more often in the later Half of their tries than in the earlier.
type Gain struct {
	Lesson              course.Lesson
	Half, Before, After int
}

// Term sums the record up.
func (r Report) Term(period Period) Term {
	term := Term{Tally: Tally{Work: map[WorkKind]int{}}}
	attended := map[progress.Day]bool{}
	lastStep := map[string]progress.Day{}
	tries := map[string][]bool{}
	for _, w := range r.Work {
		if w.Kind == Learnt {
			lastStep[w.Theme] = w.Day
		}
		if !period.Has(w.Day) {
			continue
		}
		term.Work[w.Kind]++
		switch w.Kind {
		case Attended:
			attended[w.Day] = true
		case Solved, Missed, Threw, Erred:
			tries[w.Theme] = append(tries[w.Theme], w.Kind == Solved)
		}
		if w.Kind == HandedIn && w.Done == w.Tasks {
			term.Homework++
		}
	}
	for _, room := range r.Games {
		day := DayOf(room.Updated)
		if period.Has(day) {
			term.countGame(room.Outcome().For(room.SideOf(r.Pupil)))
		}
		if period.Has(day) && room.Table > 0 {
			attended[day] = true
		}
	}
	term.Meetings = len(attended)
	for _, lesson := range allLessons() {
		day, begun := lastStep[lesson.ID]
		if begun && period.Has(day) && r.Progress.Missing(lesson) == 0 {
			term.Lessons++
		}
		if gain := gainIn(lesson, tries[lesson.ID]); gain.After > gain.Before {
			term.Improved = append(term.Improved, gain)
		}
	}
	return term
}

func allLessons() (lessons []course.Lesson) {
	for _, track := range course.Tracks {
		lessons = slices.Concat(lessons, track.Lessons)
	}
	return lessons
}

func gainIn(lesson course.Lesson, tries []bool) Gain {
	gain := Gain{Lesson: lesson, Half: len(tries) / 2}
	if len(tries) < leastTries {
		return gain
	}
	for i := range gain.Half {
		if tries[i] {
			gain.Before++
		}
		if tries[len(tries)-1-i] {
			gain.After++
		}
	}
	return gain
}
