package course_test

import (
	"slices"
	"testing"

	"tabuleiro/internal/course"
	"tabuleiro/internal/engine"
)

func TestAPathHasEveryLessonInOrderAndItsPuzzlesAfterIt(t *testing.T) {
	for _, track := range course.Tracks {
		var met []string
		for _, stop := range track.Path {
			if stop.Kind == course.AtLesson {
				met = append(met, stop.Lesson)
			}
			if stop.Kind == course.AtPuzzles && !slices.Contains(met, stop.Lesson) {
				t.Errorf("the puzzles of %s come before it", stop.Lesson)
			}
		}
		levels := track.Levels()
		if !slices.Equal(met, track.IDs()) || !slices.Equal(levels, engine.Levels[:len(levels)]) {
			t.Errorf("%s has the lessons %q and the levels %q", track.Family, met, levels)
		}
	}
}
