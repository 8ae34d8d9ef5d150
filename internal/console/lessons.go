package console

import (
	"context"
	"encoding/json"
	"io"

	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/savefile"
	"tabuleiro/internal/solver"
)

type exercise struct {
	File  string      `json:"file"`
	Right []game.Move `json:"right"`
}

// PrintLessons writes lessons as JSON, with the moves that the solver proves right in each exercise.
// Titles are in English, since output for programs is the same in every language.
func PrintLessons(ctx context.Context, out io.Writer, lessons []course.Lesson) error {
	type printed struct {
		ID        string     `json:"id"`
		Title     string     `json:"title"`
		Exercises []exercise `json:"exercises"`
	}
	all, english := []printed{}, i18n.New(i18n.English)
	for _, lesson := range lessons {
		exercises, err := prove(ctx, lesson)
		if err != nil {
			return err
		}
		all = append(all, printed{lesson.ID, english.Phrases(nil, lesson.Title()), exercises})
	}
	return json.NewEncoder(out).Encode(all)
}

func prove(ctx context.Context, lesson course.Lesson) (exercises []exercise, _ error) {
	for i, step := range lesson.Steps {
		if !step.IsExercise() {
			continue
		}
		puzzle := lesson.Puzzle(i + 1)
		exact, err := games.NewSolver(puzzle.Game(), solver.Options{})
		if err != nil {
			return nil, err
		}
		right := exact.Analyse(ctx, puzzle.Position(), nil).Keeping()
		exact.Close()
		exercises = append(exercises, exercise{string(savefile.Format(puzzle.Record)), right})
	}
	return exercises, ctx.Err()
}
