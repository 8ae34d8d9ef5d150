package progress_test

import (
	"slices"
	"testing"

	"tabuleiro/internal/course"
	"tabuleiro/internal/course/progress"
)

// doNext does what is offered, and returns its name, or "" for puzzles.
func doNext(p *progress.Progress) string {
	next := p.Next(monday)
	switch {
	case next.Lesson != nil:
		step := p.Missing(*next.Lesson)
		p.Record(progress.Deed{Kind: progress.Learnt, Game: next.Lesson.Board, Lesson: next.Lesson.ID, Step: step})
		return next.Lesson.ID
	case next.Level != "":
		p.Record(progress.Deed{Kind: progress.Beat, Game: next.Track.Board, Level: next.Level})
		return next.Track.Family + " " + string(next.Level)
	}
	return ""
}

func TestFollowingWhatComesNextFinishesTheCourse(t *testing.T) {
	p := progress.New()
	var done []string
	for range 200 {
		done = append(done, doNext(p))
	}
	want := slices.Concat(
		course.TrackOf("rastros").IDs(), []string{"rastros random", "rastros defender", "rastros club"},
		course.TrackOf("quarto").IDs(), []string{"quarto random", "quarto defender", "quarto club"},
		course.TrackOf("velha").IDs(), []string{"velha random", "velha defender", "velha club"},
		[]string{"velha expert", "velha perfect", "rastros expert", "rastros perfect", "quarto expert", ""})
	if done = slices.Compact(done); !slices.Equal(done, want) {
		t.Errorf("got %q", done)
	}
}

func TestHomeworkComesFirstAndThenEarlierMistakes(t *testing.T) {
	p := progress.New()
	p.Record(progress.Deed{Kind: progress.Lost, Game: "quarto", Link: "lost", Day: monday})
	if next := p.Next(monday); next.Returning || next.Lesson.ID != "traits" {
		t.Errorf("on the same day comes %+v", next)
	}
	if next := p.Next(tuesday); !next.Returning || next.Track.Family != "quarto" {
		t.Errorf("on the next day comes %+v", next)
	}
	p.Assign(sampleHomework(t, "earlier"))
	p.Assign(sampleHomework(t, "latest"))
	if next := p.Next(tuesday); next.Homework == nil || next.Homework.Title != "latest" {
		t.Errorf("with homework comes %+v", next)
	}
}
