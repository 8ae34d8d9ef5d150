package api

import (
	"context"
	"slices"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/play"
)

// GuideRequest names a lesson.
type GuideRequest struct {
	Lesson string
}

// Guide is half a page about a lesson, for its teacher.
type Guide struct {
	Game     About  `json:"game"`
	Title    string `json:"title"`
	Idea     string `json:"idea"`
	ForClass string `json:"forClass"`
	// Example is the lesson's first exercise, and Link opens the lesson.
	Example Exercise `json:"example"`
	Link    string   `json:"link"`
}

// Guide writes the guide to a lesson.
func (c Caller) Guide(ctx context.Context, request GuideRequest, send func(Guide) error) error {
	lesson, err := course.Find(request.Lesson)
	if err != nil {
		return err
	}
	puzzle := lesson.Puzzle(1 + slices.IndexFunc(lesson.Steps, course.Step.IsExercise))
	n := c.narrator(puzzle.Game(), nil)
	guide := Guide{
		Game:     n.about(),
		Title:    n.words(lesson.Title()),
		Idea:     n.words(lesson.Idea()),
		ForClass: n.words(lesson.ForClass()),
		Link:     play.Learning(lesson, 1).Link(),
	}
	err = c.Adviser.Coach(ctx, play.Awaited, puzzle.Game(), func(ctx context.Context, teacher *coach.Coach) error {
		guide.Example = n.exercise(ctx, teacher.For(lesson.Class()), puzzle)
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	return send(guide)
}
