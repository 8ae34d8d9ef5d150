package cli

import (
	"github.com/spf13/cobra"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/savefile"
)

func (a *app) puzzle() *cobra.Command {
	var seed uint64
	var file string
	grade := coach.Medium
	command := a.gameVerb("puzzle GAME", "verb.puzzle", takes(1, 1), func(g game.Game, _ []string) error {
		if file == "" {
			return a.console(seed).PlayPuzzles(g, grade, nil)
		}
		own, err := savefile.Load(file, g)
		if err != nil {
			return err
		}
		return a.console(seed).PlayPuzzles(own.Game(), grade, &own)
	})
	command.Example = "  tabuleiro puzzle rastros:7 --grade easy\n  tabuleiro puzzle rastros --file position.txt"
	addFlag(command, &grade, "grade", a.say.Text("flag.grade"), oneOf(coach.Grades...))
	suggest(command, "grade", string(coach.Easy), string(coach.Medium), string(coach.Hard))
	command.Flags().StringVar(&file, "file", "", a.say.Text("flag.file_puzzle"))
	a.addSeed(command, &seed)
	return command
}
