package course_test

import (
	"slices"
	"testing"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/solver"
)

func everyLesson(t *testing.T, check func(*testing.T, course.Lesson, *coach.Coach)) {
	for _, track := range course.Tracks {
		for _, lesson := range track.Lessons {
			t.Run(lesson.ID, func(t *testing.T) {
				t.Parallel()
				check(t, lesson, &coach.Coach{Solver: gametest.Solver(t, lesson.Game(), solver.Options{})})
			})
		}
	}
}

func TestTheSolverProvesEachExercise(t *testing.T) {
	everyLesson(t, func(t *testing.T, lesson course.Lesson, _ *coach.Coach) {
		exercises := 0
		for i, step := range lesson.Steps {
			z := lesson.Puzzle(i + 1)
			c, p := coach.Coach{Solver: gametest.Solver(t, z.Game(), solver.Options{NoBook: true})}, z.Position()
			if !step.IsExercise() {
				isRight := func(move game.Move) bool { return !c.Judge(t.Context(), z, p, move).Wrong }
				if !slices.ContainsFunc(p.Moves(), isRight) {
					t.Errorf("step %d has no right move", i+1)
				}
				continue
			}
			exercises++
			truth := c.Solver.Analyse(t.Context(), p, nil)
			if truth.Value != z.Goal || len(truth.Keeping()) == len(p.Moves()) {
				t.Errorf("step %d asks for a %v, and is %+v", i+1, z.Goal, truth)
			}
			for move, value := range truth.Moves {
				if c.Judge(t.Context(), z, p, move).Wrong != (value < z.Goal) {
					t.Errorf("step %d misjudges %s, which is a %v", i+1, move, value)
				}
			}
		}
		if exercises < 3 && !slices.Contains([]string{"moving", "traits"}, lesson.ID) || exercises == 0 {
			t.Errorf("there are only %d exercises", exercises)
		}
	})
}

func TestEachLessonHasItsWordsAndItsPuzzles(t *testing.T) {
	everyLesson(t, func(t *testing.T, lesson course.Lesson, c *coach.Coach) {
		texts := []game.Phrase{lesson.Title(), lesson.Idea(), lesson.ForClass()}
		for i := range lesson.Steps {
			texts = append(texts, lesson.Text(i+1))
		}
		say := i18n.New(i18n.Portuguese)
		for _, text := range texts {
			if say.Phrases(nil, text) == text.ID {
				t.Errorf("there is no %s", text.ID)
			}
		}
		if spare := lesson.Text(len(lesson.Steps) + 1); say.Phrases(nil, spare) != spare.ID {
			t.Errorf("%s has no step", spare.ID)
		}
		count := gametest.Sized(2, 12)
		sheet, err := c.Sheet(t.Context(), coach.Wanted{Grade: coach.Easy, Ideas: lesson.Ideas}, count, 1, func(int) {})
		if err != nil || len(sheet) < count {
			t.Fatalf("a sheet has %d puzzles: %v", len(sheet), err)
		}
		for _, z := range sheet {
			if !slices.Contains(lesson.Ideas, z.Idea) {
				t.Errorf("%v is about %s", z.Moves(), z.Idea)
			}
		}
	})
}

func TestAStepThatCountsTheSafePiecesCountsThemRight(t *testing.T) {
	for _, c := range []struct {
		lesson     string
		step, safe int
	}{{"counting", 2, 3}, {"none", 1, 2}} {
		p := course.MustFind(c.lesson).Puzzle(c.step).Position()
		if safe := engine.SensibleMoves(p); len(safe) != c.safe {
			t.Errorf("%s %d says that %d pieces are safe, and has %v", c.lesson, c.step, c.safe, safe)
		}
	}
}
