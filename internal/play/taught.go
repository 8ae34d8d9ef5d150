package play

import (
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
)

// Audience is who the coach speaks to in a state, given the lessons that the user has finished.
func (s State) Audience(finished []string) coach.Audience {
	if lesson, themed := s.Theme(); themed {
		return lesson.Audience(finished)
	}
	return course.TrackOf(s.Game().Family()).Audience(finished)
}

// taught lists the lessons that the user has finished, once each.
func (t *step) taught() []string {
	return lists.Distinct(slices.Concat(t.Flow.Taught, t.Pupil.Finished()))
}

func (t *step) audience() coach.Audience { return t.Audience(t.taught()) }
