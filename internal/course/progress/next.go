package progress

import (
	"slices"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/course/homework"
	"tabuleiro/internal/engine"
)

// Grade is that of the puzzles that suit the pupil in a family.
func (p *Progress) Grade(family string) coach.Grade {
	return coach.Grades[min(max(p.Skill[family]/skillOfAGrade, 0), len(coach.Grades)-1)]
}

// Due returns the oldest puzzle of a family that should come back now. An empty theme is any.
func (p *Progress) Due(family, theme string, today Day) (Return, bool) {
	for _, r := range p.Returns {
		if r.Family == family && (theme == "" || r.Theme == theme) && (r.Wait == 0 || r.Day < today) {
			return r, true
		}
	}
	return Return{}, false
}

// Missing lists the steps of a lesson that are not done.
func (p *Progress) Missing(lesson course.Lesson) (steps []int) {
	for step := 1; step <= len(lesson.Steps); step++ {
		if !slices.Contains(p.Lessons[lesson.ID], step) {
			steps = append(steps, step)
		}
	}
	return steps
}

// Finished lists the IDs of the lessons that lack no step.
func (p *Progress) Finished() (ids []string) {
	for _, track := range course.Tracks {
		for _, lesson := range track.Lessons {
			if p.Missing(lesson) == nil {
				ids = append(ids, lesson.ID)
			}
		}
	}
	return ids
}

// Next is what a pupil should do now: homework, or else a stop of a track.
type Next struct {
	Homework *homework.Homework
	// Task is the index of the homework's first that is not done.
	Task  int
	Track course.Track
	Stop  course.Stop
	// Returning says that the stop is puzzles that the pupil got wrong.
	Returning bool
}

// Next prefers the latest homework, then mistakes from earlier days, and then the path that the pupil is on. The
// levels above the club's wait until all else is done in every track. After them there are always puzzles.
func (p *Progress) Next(today Day) Next {
	if next := p.unfinishedHomework(); next.Homework != nil {
		return next
	}
	anyPuzzles := course.PuzzlesStop("")
	for _, r := range slices.Concat(p.Returns, p.Lost) {
		if track := course.TrackOf(r.Family); r.Day < today && track.Lessons != nil {
			return Next{Track: track, Stop: anyPuzzles, Returning: true}
		}
	}
	tracks := course.Tracks
	if latest := course.TrackOf(p.Latest); latest.Lessons != nil {
		tracks = append([]course.Track{latest}, tracks...)
	}
	var left []Next
	for _, track := range tracks {
		for _, stop := range p.stopsLeft(track) {
			left = append(left, Next{Track: track, Stop: stop})
		}
	}
	if len(left) == 0 {
		return Next{Track: tracks[0], Stop: anyPuzzles}
	}
	withinReach := func(next Next) bool { return next.Stop.Level != engine.Expert && next.Stop.Level != engine.Perfect }
	return left[max(slices.IndexFunc(left, withinReach), 0)]
}

// NextOn is what a pupil should do now on one track.
func (p *Progress) NextOn(track course.Track) Next {
	return Next{Track: track, Stop: append(p.stopsLeft(track), course.PuzzlesStop(""))[0]}
}

// unfinishedHomework looks at the latest alone, so that one left undone is not offered for ever.
func (p *Progress) unfinishedHomework() Next {
	if len(p.Homework) == 0 {
		return Next{}
	}
	latest := p.Homework[len(p.Homework)-1]
	h, _ := homework.Parse(latest.Link) // one that cannot be read has no tasks
	for task := range h.Tasks {
		if latest.Work.Missing(h, task) != nil {
			return Next{Homework: &h, Task: task}
		}
	}
	return Next{}
}
