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

// Week counts what a pupil did from one Monday.
type Week struct {
	Monday           progress.Day
	Won, Drawn, Lost int
	Work             map[WorkKind]int
}

// Report is a pupil's record.
type Report struct {
	Progress *progress.Progress
	Work     []Work
	// Games are those with a move or a result, the oldest first.
	Games []Room
	// Weeks run from the first with anything in it to this one.
	Weeks []Week
	// Needs has the lessons that the pupil needs help with, in the course's order.
	Needs []course.Lesson
}

// Report returns a pupil's record.
func (h *Hall) Report(pupil string) (Report, error) {
	var r Report
	diary, err := h.store.Diary(pupil)
	if err != nil {
		return Report{}, err
	}
	r.Progress, err = diary.progress()
	if err != nil {
		return Report{}, err
	}
	r.Work, err = h.store.Work(pupil)
	if err != nil {
		return Report{}, err
	}
	rooms, err := h.Find(Query{Pupil: pupil})
	if err != nil {
		return Report{}, err
	}
	for _, room := range rooms {
		if !room.Unplayed() && room.SideOf(pupil) != game.Nobody {
			r.Games = append(r.Games, room)
		}
	}
	r.Weeks = r.weeks(pupil, h.now())
	r.Needs = r.needs(h.now())
	return r, nil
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

func (r Report) weeks(pupil string, now time.Time) []Week {
	daysSinceMonday := (int(now.Weekday()) + 6) % 7
	firstMonday := now.AddDate(0, 0, -daysSinceMonday-7*(mostWeeks-1))
	weeks := make([]Week, mostWeeks)
	for i := range weeks {
		weeks[i] = Week{Monday: DayOf(firstMonday.AddDate(0, 0, 7*i)), Work: map[WorkKind]int{}}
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
			weeks[at].countGame(room.Outcome().For(room.SideOf(pupil)))
			firstUsed = min(firstUsed, at)
		}
	}
	return weeks[firstUsed:]
}

func (w *Week) countGame(result game.Value) {
	switch result {
	case game.Win:
		w.Won++
	case game.Draw:
		w.Drawn++
	case game.Loss:
		w.Lost++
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
	for _, track := range course.Tracks {
		for _, lesson := range track.Lessons {
			if wrong[lesson.ID] >= max(worryingMisses, right[lesson.ID]) {
				needs = append(needs, lesson)
			}
		}
	}
	return needs
}
