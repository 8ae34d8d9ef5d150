package cli

import (
	"tabuleiro/internal/coach"
	"tabuleiro/internal/course"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

func (a *app) puzzle() verb {
	var file, theme string
	grade := coach.Medium
	v := a.gameVerb("puzzle GAME", "verb.puzzle", takes(1, 1), func(g game.Game, _ []string) (err error) {
		c := a.console()
		drawnFrom := c.Random.Uint64()
		var own record.Record
		if file != "" {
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
				return badFlag("--theme", err)
			}
			if g.Name() == g.Family() { // the family's own board may have none on the theme
				g = lesson.Game()
			}
			series.Theme = lesson
		}
		if file == "" {
			return c.PlayTasks(play.Drawing(g, play.PuzzleRequest{Series: series, Seed: drawnFrom}))
		}
		return c.PlayTasks(play.Posing(own, 0, series))
	})
	v.examples(
		"tabuleiro puzzle rastros:7 --grade easy",
		"tabuleiro puzzle rastros --theme corridors",
		"tabuleiro puzzle rastros --file position.txt")
	addChoice(v, &grade, "grade", "flag.grade", coach.Grades...)
	v.addText(&file, "file", "flag.file_puzzle")
	v.addText(&theme, "theme", "flag.theme")
	v.addSeed(&a.seed)
	return v
}
