package cli

import (
	"github.com/spf13/cobra"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

func (a *app) puzzle() *cobra.Command {
	var seed uint64
	var file, theme string
	grade := coach.Medium
	command := a.gameVerb("puzzle GAME", "verb.puzzle", takes(1, 1), func(g game.Game, _ []string) error {
		c := a.console(seed)
		drawnFrom := c.Random.Uint64()
		var own record.Record
		if file != "" {
			var err error
			own, err = a.load(file, g)
			if err != nil {
				return err
			}
			g = own.Game()
		}
		series := play.Series{Grade: grade}
		if theme != "" {
			lesson, err := course.TrackOf(g.Family()).Find(theme)
			if err != nil {
				return misuse(errBadFlag.With("flag", "--theme", "cause", err))
			}
			if g.Name() == g.Family() { // the family's own board may have none on the theme
				g = lesson.Game()
			}
			series.Theme = lesson.ID
		}
		if file == "" {
			return c.PlayTasks(play.Drawing(g, series, drawnFrom))
		}
		first := play.Posing(own, 0, series)
		return c.PlayTasks(first)
	})
	command.Example = examples(
		"tabuleiro puzzle rastros:7 --grade easy",
		"tabuleiro puzzle rastros --theme corridors",
		"tabuleiro puzzle rastros --file position.txt")
	addChoice(command, &grade, "grade", a.say.Text("flag.grade"), coach.Grades...)
	command.Flags().StringVar(&file, "file", "", a.say.Text("flag.file_puzzle"))
	command.Flags().StringVar(&theme, "theme", "", a.say.Text("flag.theme"))
	a.addSeed(command, &seed)
	return command
}
