package cli

import (
	"github.com/spf13/cobra"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/play"
)

func (a *app) puzzle() *cobra.Command {
	var seed uint64
	var file, theme string
	grade := coach.Medium
	command := a.gameVerb("puzzle GAME", "verb.puzzle", takes(1, 1), func(g game.Game, _ []string) error {
		c := a.console(seed)
		first := play.Drawing(g, grade, c.Random.Uint64())
		if file != "" {
			own, err := a.load(file, g)
			if err != nil {
				return err
			}
			first = play.Posing(own)
			first.Puzzle.Series = grade
		}
		if theme != "" {
			lesson, err := course.TrackOf(first.Game().Family()).Find(theme)
			if err != nil {
				return misuse(errBadFlag.With("flag", "--theme", "cause", err))
			}
			if file == "" && g.Name() == g.Family() { // the family's own board may have none on the theme
				first = play.Drawing(lesson.Game(), grade, first.Puzzle.Seed)
			}
			first.Puzzle.Lesson = lesson.ID
		}
		return c.PlayTasks(first)
	})
	command.Example = examples(
		"tabuleiro puzzle rastros:7 --grade easy",
		"tabuleiro puzzle rastros --theme corridors",
		"tabuleiro puzzle rastros --file position.txt")
	addFlag(command, &grade, "grade", a.say.Text("flag.grade"), oneOf(coach.Grades...))
	suggest(command, "grade", string(coach.Easy), string(coach.Medium), string(coach.Hard))
	command.Flags().StringVar(&file, "file", "", a.say.Text("flag.file_puzzle"))
	command.Flags().StringVar(&theme, "theme", "", a.say.Text("flag.theme"))
	a.addSeed(command, &seed)
	return command
}
