package progress_test

import (
	"slices"
	"testing"

	"tabuleiro/internal/course"
	"tabuleiro/internal/course/progress"
	"tabuleiro/internal/engine"
)

// earn does all that a stop asks.
func earn(p *progress.Progress, track course.Track, stop course.Stop) {
	deed := progress.Deed{Game: track.Board, Lesson: stop.Lesson, Level: stop.Level}
	deed.Kind = map[course.StopKind]progress.Kind{
		course.AtLesson: progress.Learnt, course.AtPuzzles: progress.Solved, course.AtOpponent: progress.Beat,
	}[stop.Kind]
	_, parts := p.Done(track, stop)
	for deed.Step = 1; deed.Step <= parts; deed.Step++ {
		p.Record(deed)
	}
}

func TestFollowingWhatComesNextEarnsEveryStarOnce(t *testing.T) {
	p := progress.New()
	var done []string
	for next := p.Next(monday); next.Stop != course.PuzzlesStop(""); next = p.Next(monday) {
		if p.HasStar(next.Track, next.Stop) {
			t.Fatalf("%+v is offered again", next.Stop)
		}
		earn(p, next.Track, next.Stop)
		if !p.HasStar(next.Track, next.Stop) {
			t.Fatalf("%+v gives no star", next.Stop)
		}
		done = append(done, next.Track.Family+" "+next.Stop.Lesson+string(next.Stop.Level))
	}
	first := []string{"rastros moving", "rastros goals", "rastros random", "rastros beside"}
	last := []string{"velha expert", "velha perfect", "rastros expert", "rastros perfect", "quarto expert"}
	if len(done) != 38 || !slices.Equal(done[:len(first)], first) || !slices.Equal(done[len(done)-len(last):], last) {
		t.Errorf("got %q", done)
	}
}

func TestAWinCarriesAPupilOnAndGivesItsOwnStarAlone(t *testing.T) {
	p, track := progress.New(), course.TrackOf("rastros")
	defender := course.OpponentStop(engine.Defender)
	p.Record(progress.Deed{Kind: progress.Beat, Game: "rastros:5", Level: engine.Club})
	p.Record(progress.Deed{Kind: progress.Solved, Game: "rastros:6", Lesson: "trapping", Helped: true})
	p.Lessons["moving"] = []int{1, 1, 2, 9}
	earn(p, track, defender)
	for _, stop := range track.Path {
		if p.HasStar(track, stop) != (stop == defender) {
			t.Errorf("the star of %+v is wrong", stop)
		}
	}
	if next := p.Next(monday); next.Stop != course.LessonStop("corridors") || p.NextLevel(track) != engine.Club {
		t.Errorf("next come %+v and %s", next.Stop, p.NextLevel(track))
	}
	earn(p, track, course.OpponentStop(engine.Perfect))
	if next := p.Next(monday); next.Stop != course.LessonStop("moving") || p.NextLevel(track) != engine.Perfect {
		t.Errorf("at the top come %+v and %s", next.Stop, p.NextLevel(track))
	}
}

func TestHomeworkComesFirstAndThenEarlierMistakes(t *testing.T) {
	p := progress.New()
	p.Record(progress.Deed{Kind: progress.Lost, Game: "quarto", Link: "lost", Day: monday})
	if next := p.Next(monday); next.Returning || next.Stop.Lesson != "traits" {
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
