package classroom

import (
	"sort"
	"time"

	"tabuleiro/internal/course"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/game"
)

// This file sums a pupil's work up for their teacher.

const (
	mostWeeks = 52
	// A pupil needs help with an idea after so many misses in so many days, unless they were right more often.
	worryingMisses = 3
	recentDays     = 28
)

// Tally counts games and work.
type Tally struct {
	Won, Drawn, Lost int
	Work             map[WorkKind]int
}

// Week counts what a pupil did from one Monday.
type Week struct {
	Monday progress.Day
	Tally
}

// Report is a pupil's record.
type Report struct {
	Pupil    string
	Progress *progress.Progress
	// Work has the best result of each homework, and the steps and puzzles that were done in those.
	Work []Work
	// Games are those with a move or a result, the oldest first.
	Games []Room
	// Weeks run from the first with anything in it to this one.
	Weeks []Week
	// Needs has the lessons that the pupil needs help with, in the course's order.
	Needs []course.Lesson
}

// Report returns a pupil's record.
func (h *Hall) Report(pupil string) (Report, error) {
	r := Report{Pupil: pupil}
	diary, err := h.store.Diary(pupil)
	if err != nil {
		return Report{}, err
	}
	r.Progress, err = diary.progress()
	if err != nil {
		return Report{}, err
	}
	lines, err := h.store.Work(WorkQuery{Pupil: pupil})
	if err != nil {
		return Report{}, err
	}
	for _, line := range bestResults(lines) {
		r.Work = append(r.Work, line)
		if line.Kind == HandedIn {
			r.Work = append(r.Work, credit(r.Progress, line)...)
		}
	}
	rooms, err := h.Find(Query{Pupils: []string{pupil}, Played: true})
	if err != nil {
		return Report{}, err
	}
	for _, room := range rooms {
		if room.SideOf(pupil) != game.Nobody {
			r.Games = append(r.Games, room)
		}
	}
	r.Weeks = r.weeks(h.now())
	r.Needs = r.needs(h.now())
	return r, nil
}

// ResultOf returns the pupil's best result of the homework with an ID, if they have any.
func (r Report) ResultOf(homework string) (_ Work, found bool) {
	for _, line := range r.Work {
		if line.Kind == HandedIn && line.Homework() == homework {
			return line, true
		}
	}
	return Work{}, false
}

// SideOf is the one that a pupil played, or Nobody.
func (r Room) SideOf(pupil string) game.Player {
	for i, seat := range r.Seats {
		if seat.Pupil == pupil {
			return game.Alternating(i)
		}
	}
	return game.Nobody
}

func (r Report) weeks(now time.Time) []Week {
	daysSinceMonday := (int(now.Weekday()) + 6) % 7
	firstMonday := now.AddDate(0, 0, -daysSinceMonday-7*(mostWeeks-1))
	weeks := make([]Week, mostWeeks)
	for i := range weeks {
		weeks[i] = Week{Monday: DayOf(firstMonday.AddDate(0, 0, 7*i)), Tally: Tally{Work: map[WorkKind]int{}}}
	}
	// weekOf is the place of a day's week, or -1 for a day before the first.
	weekOf := func(day progress.Day) int {
		return sort.Search(mostWeeks, func(i int) bool { return weeks[i].Monday > day }) - 1
	}
	firstUsed := mostWeeks - 1
	for _, w := range r.Work {
		if at := weekOf(w.Day); at >= 0 {
			weeks[at].Work[w.Kind]++
			firstUsed = min(firstUsed, at)
		}
	}
	for _, room := range r.Games {
		if at := weekOf(DayOf(room.Updated)); at >= 0 {
			weeks[at].countGame(room.Outcome().For(room.SideOf(r.Pupil)))
			firstUsed = min(firstUsed, at)
		}
	}
	return weeks[firstUsed:]
}

func (t *Tally) countGame(result game.Value) {
	switch result {
	case game.Win:
		t.Won++
	case game.Draw:
		t.Drawn++
	case game.Loss:
		t.Lost++
	}
}

func (r Report) needs(now time.Time) (needs []course.Lesson) {
	since := DayOf(now.AddDate(0, 0, -recentDays))
	right, wrong := map[string]int{}, map[string]int{}
	for _, w := range r.Work {
		if w.Day < since {
			continue
		}
		switch w.Kind {
		case Solved:
			right[w.Theme]++
		case Missed, Threw, Erred:
			wrong[w.Theme]++
		}
	}
	for _, lesson := range allLessons() {
		if wrong[lesson.ID] >= max(worryingMisses, right[lesson.ID]) {
			needs = append(needs, lesson)
		}
	}
	return needs
}
