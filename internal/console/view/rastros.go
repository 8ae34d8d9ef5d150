package view

import (
	"cmp"
	"fmt"

	"github.com/fatih/color"

	"tabuleiro/internal/game"
	"tabuleiro/internal/games/rastros"
)

// rastrosView shows the course's board and prompt, which programs rely on byte for byte.
type rastrosView struct{ base }

func init() { byFamily[rastros.Family.Name] = func(b base) View { return rastrosView{b} } }

var rastrosLooks = map[string][]color.Attribute{
	rastros.MarkWhite:      {color.Bold, color.FgYellow},
	rastros.MarkBlack:      {color.FgBlue},
	rastros.MarkFirstGoal:  {color.Bold, color.FgCyan},
	rastros.MarkSecondGoal: {color.Bold, color.FgMagenta},
}

func (rastrosView) Scrolls() bool       { return true }
func (rastrosView) Status(Scene) string { return "" }

func (v rastrosView) Board(scene Scene) []string {
	var lines []string
	letters := "  "
	diagram := scene.Position.Diagram()
	for i, marks := range diagram {
		row := len(diagram) - 1 - i
		line := fmt.Sprintf("%d ", row+1)
		for column, mark := range marks {
			cell := game.Cell{Column: column, Row: row}
			line += cmp.Or(scene.Labels[cell.Move()], v.style.Paint(mark, rastrosLooks[mark]...))
		}
		lines, letters = append(lines, line), letters+game.ColumnName(i)
	}
	return append(lines, letters)
}

func (rastrosView) Prompt(scene Scene) string {
	return fmt.Sprintf("# %02d PL%d (%d)> ", scene.Command, scene.Position.Turn(), (scene.Position.Ply()+1)/2)
}

func (v rastrosView) Played(_ game.Position, move game.Move) string {
	return v.say.Text("rastros.played", "move", move)
}
