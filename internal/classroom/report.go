package classroom

import (
	"slices"
	"time"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/game"
)

// This file sums a pupil's work up for their teacher.

const (
	mostWeeks, recentWeeks = 52, 4
	// A pupil needs help with an idea after so many misses in so many days, unless they were right more often.
	worryingMisses = 3
	recentDays     = 28
)

// Totals count games and work. Thrown counts the games in which a win was thrown away.
type Totals struct {
	Won    int `json:"won"`
	Drawn  int `json:"drawn"`
	Lost   int `json:"lost"`
	Thrown int `json:"thrown"`
	Steps  int `json:"steps"`
	Solved int `json:"solved"`
	Missed int `json:"missed"`
}

// Week counts what a pupil did from one Monday.
type Week struct {
	Monday progress.Day `json:"monday"`
	Totals
	// Homework counts those that were handed in.
	Homework int `json:"homework"`
}

// Report is a pupil's record.
type Report struct {
	Pupil    Pupil
	Progress *progress.Progress
	// Work has the best result of each homework, and the steps and puzzles that were done in those.
	Work []Work
	// Games are those with a move or a result, the oldest first.
	Games []Room
	now   time.Time
}

// Report returns a pupil's record.
func (h *Hall) Report(pupil Pupil) (Report, error) {
	_, p, err := h.diaryOf(pupil.ID)
	if err != nil {
		return Report{}, err
	}
	lines, err := h.Work(WorkQuery{Pupil: pupil.ID})
	if err != nil {
		return Report{}, err
	}
	r := Report{Pupil: pupil, Progress: p, now: h.now()}
	for _, line := range bestResults(lines) {
		r.Work = append(r.Work, line)
		if line.Kind == HandedIn {
			r.Work = append(r.Work, credit(r.Progress, line)...)
		}
	}
	rooms, err := h.Find(Query{Pupils: []string{pupil.ID}, Played: true})
	r.Games = lists.Keep(rooms, func(room Room) bool { return room.SideOf(pupil.ID) != game.Nobody })
	return r, err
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

// during leaves out the work and the games that are not in a period.
func (r Report) during(period Period) Report {
	r.Work = lists.Keep(r.Work, func(w Work) bool { return period.Has(w.Day) })
	r.Games = lists.Keep(r.Games, func(room Room) bool { return period.Has(DayOf(room.Updated)) })
	return r
}

func count(lines []Work, kind WorkKind) int {
	return lists.Count(lines, func(w Work) bool { return w.Kind == kind })
}

func (r Report) totals() Totals {
	results := map[game.Value]int{}
	for _, room := range r.Games {
		results[room.Outcome().For(room.SideOf(r.Pupil.ID))]++
	}
	return Totals{
		Won: results[game.Win], Drawn: results[game.Draw], Lost: results[game.Loss], Thrown: count(r.Work, Threw),
		Steps: count(r.Work, Learnt), Solved: count(r.Work, Solved), Missed: count(r.Work, Missed),
	}
}

// Weeks run from this one back to the first with anything in it.
func (r Report) Weeks() (weeks []Week) {
	used := 1
	for i := range mostWeeks {
		monday := r.monday(i)
		week := r.during(Period{From: DayOf(monday)})
		weeks = append(weeks, Week{DayOf(monday), week.totals(), count(week.Work, HandedIn)})
		if len(week.Work)+len(week.Games) > 0 {
			used = len(weeks)
		}
		r = r.during(Period{To: DayOf(monday.AddDate(0, 0, -1))}) // what is left for the weeks before
	}
	return weeks[:used]
}

// Recent adds up the last four weeks.
func (r Report) Recent() Week {
	monday := DayOf(r.monday(recentWeeks - 1))
	recent := r.during(Period{From: monday})
	return Week{monday, recent.totals(), count(recent.Work, HandedIn)}
}

// monday starts the week that is so many before this one.
func (r Report) monday(before int) time.Time {
	daysSinceMonday := (int(r.now.Weekday()) + 6) % 7
	return r.now.AddDate(0, 0, -daysSinceMonday-7*before)
}

// triesAt lists the tries at a lesson's idea. The right ones are those that are Solved.
func (r Report) triesAt(lesson course.Lesson) []Work {
	return lists.Keep(r.Work, func(w Work) bool {
		return w.Theme == lesson.ID && slices.Contains([]WorkKind{Solved, Missed, Threw, Erred}, w.Kind)
	})
}

// Needs has the lessons that the pupil needs help with, in the course's order.
func (r Report) Needs() []course.Lesson {
	recent := r.during(Period{From: DayOf(r.now.AddDate(0, 0, -recentDays))})
	return lists.Keep(course.Lessons(), func(lesson course.Lesson) bool {
		tries := recent.triesAt(lesson)
		right := count(tries, Solved)
		return len(tries)-right >= max(worryingMisses, right)
	})
}
