package cli

import (
	"context"

	"tabuleiro/internal/console"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/play"
)

func (a *app) learn() verb {
	var asJSON bool
	v := a.gameVerb("learn GAME [LESSON]", "verb.learn", takes(1, 2), func(g game.Game, rest []string) error {
		track := course.TrackOf(g.Family())
		if len(track.Lessons) == 0 {
			return course.ErrNoLessons
		}
		if len(rest) > 0 {
			lesson, err := track.Find(rest[0])
			if err != nil {
				return misuse(err)
			}
			track.Lessons = []course.Lesson{lesson}
		}
		switch {
		case asJSON:
			return untilInterrupted(func(ctx context.Context) error {
				return console.PrintLessons(ctx, a.out, track.Lessons)
			})
		case len(rest) > 0:
			return a.console().PlayTasks(play.Learning(track.Lessons[0], 1))
		}
		return a.console().ChooseLesson(track)
	})
	v.examples("tabuleiro learn rastros", "tabuleiro learn quarto safe")
	v.addSwitch(&asJSON, "json", "flag.json")
	v.addSeed(&a.seed)
	return v
}
