package cli

import (
	"context"

	"github.com/spf13/cobra"

	"tabuleiro/internal/console"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/play"
)

func (a *app) learn() *cobra.Command {
	var asJSON bool
	var seed uint64
	command := a.gameVerb("learn GAME [LESSON]", "verb.learn", takes(1, 2), func(g game.Game, rest []string) error {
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
			return a.console(seed).PlayTasks(play.Learning(track.Lessons[0], 1))
		}
		return a.console(seed).ChooseLesson(track)
	})
	command.Example = examples("tabuleiro learn rastros", "tabuleiro learn quarto safe")
	command.Flags().BoolVar(&asJSON, "json", false, a.say.Text("flag.json"))
	a.addSeed(command, &seed)
	return command
}
