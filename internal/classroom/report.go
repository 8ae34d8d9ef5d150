package classroom

import (
	"errors"
	"slices"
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
	worryingMisses, recentDays = 3, 28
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

// Report returns a pupil's.
func (h *Hall) Report(pupil string) (r Report, _ error) {
	var errs [4]error
	var diary Diary
	diary, errs[0] = h.store.Diary(pupil)
	r.Progress, errs[1] = diary.progress()
	r.Work, errs[2] = h.store.Work(pupil)
	r.Games, errs[3] = h.Find(Query{Pupil: pupil})
	r.Games = slices.DeleteFunc(r.Games, func(room Room) bool { return room.Unplayed() || room.SideOf(pupil) == game.Nobody })
	r.Weeks, r.Needs = r.weeks(pupil, h.now()), r.needs(h.now())
	return r, errors.Join(errs[:]...)
}

// SideOf is the one that a pupil played, or Nobody.
func (r Room) SideOf(pupil string) game.Player {
	return game.Player(1 + slices.IndexFunc(r.Seats[:], func(s Seat) bool { return s.Pupil == pupil }))
}

func (r Report) weeks(pupil string, now time.Time) []Week {
	weeks, first := make([]Week, mostWeeks), mostWeeks-1
	monday := now.AddDate(0, 0, -(int(now.Weekday())+6)%7)
	for i := range weeks {
		weeks[i] = Week{Monday: DayOf(monday.AddDate(0, 0, 7*(i+1-mostWeeks))), Work: map[WorkKind]int{}}
	}
	count := func(day progress.Day, add func(*Week)) {
		if at := sort.Search(mostWeeks, func(i int) bool { return weeks[i].Monday > day }) - 1; at >= 0 {
			first = min(first, at)
			add(&weeks[at])
		}
	}
	for _, w := range r.Work {
		count(w.Day, func(week *Week) { week.Work[w.Kind]++ })
	}
	for _, room := range r.Games {
		count(DayOf(room.Updated), func(week *Week) {
			switch room.Outcome().For(room.SideOf(pupil)) {
			case game.Win:
				week.Won++
			case game.Draw:
				week.Drawn++
			case game.Loss:
				week.Lost++
			}
		})
	}
	return weeks[first:]
}

func (r Report) needs(now time.Time) (needs []course.Lesson) {
	right, wrong, since := map[string]int{}, map[string]int{}, DayOf(now.AddDate(0, 0, -recentDays))
	for _, w := range r.Work {
		if w.Day >= since && w.Kind == Solved {
			right[w.Theme]++
		} else if w.Day >= since && (w.Kind == Missed || w.Kind == Threw || w.Kind == Erred) {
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
