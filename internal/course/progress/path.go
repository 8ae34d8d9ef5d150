package progress

import (
	"slices"

	"tabuleiro/internal/course"
	"tabuleiro/internal/engine"
)

// Done counts the parts of a stop that the pupil has done, and all its parts. Stars are not stored. They follow from
// the steps, puzzles and wins that are, so a path can change and no file need.
func (p *Progress) Done(track course.Track, stop course.Stop) (done, parts int) {
	switch stop.Kind {
	case course.AtLesson:
		lesson := course.MustFind(stop.Lesson)
		return len(lesson.Steps) - len(p.Missing(lesson)), len(lesson.Steps)
	case course.AtPuzzles:
		return min(max(p.Themes[stop.Lesson].Solved, 0), course.PuzzlesForAStar), course.PuzzlesForAStar
	}
	if slices.Contains(p.Beaten[track.Board], stop.Level) {
		return 1, 1
	}
	return 0, 1
}

// HasStar reports whether all of a stop is done.
func (p *Progress) HasStar(track course.Track, stop course.Stop) bool {
	done, parts := p.Done(track, stop)
	return done == parts
}

// NextLevel is the one after the strongest that the pupil has beaten on a track, or else the track's last.
func (p *Progress) NextLevel(track course.Track) engine.Level {
	next, levels := engine.Random, track.Levels()
	for i, level := range levels {
		if p.HasStar(track, course.OpponentStop(level)) {
			next = levels[min(i+1, len(levels)-1)]
		}
	}
	return next
}

// stopsLeft lists those still to do, in the order in which they are offered. A win carries a pupil past the stops
// before it: their lessons and puzzles then come last, and their weaker opponents not at all.
func (p *Progress) stopsLeft(track course.Track) []course.Stop {
	var ahead, passed []course.Stop
	for _, stop := range track.Path {
		switch {
		case !p.HasStar(track, stop):
			ahead = append(ahead, stop)
		case stop.Kind == course.AtOpponent:
			passed = append(passed, slices.DeleteFunc(ahead, isOpponent)...)
			ahead = nil
		}
	}
	return append(ahead, passed...)
}

func isOpponent(stop course.Stop) bool { return stop.Kind == course.AtOpponent }
