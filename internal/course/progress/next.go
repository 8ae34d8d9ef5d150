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

// Missing is the first step of a lesson that is not done, or 0.
func (p *Progress) Missing(lesson course.Lesson) int {
	for step := 1; step <= len(lesson.Steps); step++ {
		if !slices.Contains(p.Lessons[lesson.ID], step) {
			return step
		}
	}
	return 0
}

// StepsDone counts those of a lesson.
func (p *Progress) StepsDone(lesson course.Lesson) int {
	return min(len(p.Lessons[lesson.ID]), len(lesson.Steps))
}

// LessonsDone counts those that lack no step.
func (p *Progress) LessonsDone() (count int) {
	for id := range p.Lessons {
		if lesson, err := course.Find(id); err == nil && p.Missing(lesson) == 0 {
			count++
		}
	}
	return count
}

// HasBeaten reports whether the pupil has beaten a level on a track's board.
func (p *Progress) HasBeaten(track course.Track, level engine.Level) bool {
	return slices.Contains(p.Beaten[track.Board], level)
}

// Next is what a pupil should do now: homework, a lesson, a level, or else the puzzles of a track.
type Next struct {
	Homework *homework.Homework
	Track    course.Track
	Lesson   *course.Lesson
	Level    engine.Level
	// Returning says that the puzzles are ones that the pupil got wrong.
	Returning bool
}

// Next prefers the latest homework, then mistakes from earlier days, and then the track that the
// pupil is on, which ends with its levels up to the club's before another begins.
func (p *Progress) Next(today Day) Next {
	if h := p.unfinishedHomework(); h != nil {
		return Next{Homework: h}
	}
	for _, r := range slices.Concat(p.Returns, p.Lost) {
		if track := course.TrackOf(r.Family); r.Day < today && track.Lessons != nil {
			return Next{Track: track, Returning: true}
		}
	}
	tracks := slices.Insert(slices.Clone(course.Tracks), 0, course.TrackOf(p.Latest))
	for _, top := range []engine.Level{engine.Club, engine.Perfect} {
		for _, track := range tracks {
			if next, found := p.nextIn(track, top); found {
				return next
			}
		}
	}
	if tracks[0].Lessons == nil {
		return Next{Track: tracks[1]}
	}
	return Next{Track: tracks[0]}
}

func (p *Progress) nextIn(track course.Track, top engine.Level) (next Next, found bool) {
	for _, lesson := range track.Lessons {
		if p.Missing(lesson) > 0 {
			return Next{Track: track, Lesson: &lesson}, true
		}
	}
	for _, level := range slices.Backward(track.Levels()) {
		if p.HasBeaten(track, level) {
			break
		}
		next = Next{Track: track, Level: level}
	}
	return next, next.Level != "" && slices.Index(engine.Levels, next.Level) <= slices.Index(engine.Levels, top)
}

// unfinishedHomework looks at the latest alone, so that one left undone is not offered for ever.
func (p *Progress) unfinishedHomework() *homework.Homework {
	if len(p.Homework) == 0 {
		return nil
	}
	latest := p.Homework[len(p.Homework)-1]
	if h, err := homework.Parse(latest.Link); err == nil && latest.Work.Finished(h) < len(h.Tasks) {
		return &h
	}
	return nil
}
