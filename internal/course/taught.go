package course

import (
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
)

// Audience is a pupil who has finished some lessons, named by their IDs.
func (t Track) Audience(finished []string) coach.Audience {
	var all []string
	known := slices.Clone(t.Plain)
	for _, lesson := range t.Lessons {
		all = append(all, lesson.Teaches...)
		if slices.Contains(finished, lesson.ID) {
			known = append(known, lesson.Teaches...)
		}
	}
	return coach.Audience{Untaught: lists.Keep(all, func(kind string) bool { return !slices.Contains(known, kind) })}
}

// Audience is a pupil who is at the lesson or its puzzles. Later lessons are left out even if they are finished,
// since the coach must agree with this one.
func (l Lesson) Audience(finished []string) coach.Audience {
	earlier := slices.DeleteFunc(l.earlier(), func(id string) bool { return !slices.Contains(finished, id) })
	a := l.track().Audience(append(earlier, l.ID))
	a.Topic = slices.Concat(l.Ideas, l.Teaches)
	return a
}

// Class is who a lesson's printed pages are for: pupils who have followed the course up to it.
func (l Lesson) Class() coach.Audience { return l.Audience(l.earlier()) }

// earlier lists the IDs of the lessons before this one in its track.
func (l Lesson) earlier() []string {
	ids := l.track().IDs()
	return ids[:slices.Index(ids, l.ID)]
}

// Teaching returns the first lesson that teaches a kind of reason in a game, if any does.
func Teaching(g game.Game, idea string) (Lesson, bool) {
	for _, lesson := range TrackOf(g.Family()).Lessons {
		if slices.Contains(lesson.Teaches, idea) {
			return lesson, true
		}
	}
	return Lesson{}, false
}
