package view

import (
	"slices"
	"strconv"

	"github.com/fatih/color"

	"tabuleiro/internal/game"
	"tabuleiro/internal/games/velha"
)

var (
	happyUser = []string{
		`  \ (^o^) /`,
		`   \__|__/`,
		`      |`,
		`     / \`,
		`   _/   \_`,
	}
	happyComputer = []string{
		`  .-------.`,
		`\ | ^   ^ | /`,
		` \| \___/ |/`,
		`  '---+---'`,
		`  [=======]`,
	}
	scoreboard = []string{
		`.-----------.`,
		`|           |`,
		`|   0 X 0   |`,
		`|           |`,
		`'-----------'`,
	}
)

// linesUnderBoard is the room that a ruled board leaves for messages and the prompt.
const linesUnderBoard = 5

type velhaView struct {
	base
	columns, rows int
	// symbols is what each side is drawn with, and chosen the user's and the computer's.
	symbols, chosen [2]string
}

func init() { byFamily[velha.Family.Name] = newVelha }

func newVelha(b base) View {
	v := &velhaView{base: b, symbols: [2]string{"X", "O"}, chosen: [2]string{"X", "O"}}
	v.columns, v.rows, _ = b.game.(*velha.Game).Size()
	return v
}

func (v *velhaView) Seat(user game.Player) {
	v.symbols[user.Index()], v.symbols[user.Opponent().Index()] = v.chosen[0], v.chosen[1]
}

func (v *velhaView) PlayerName(p game.Player) string { return v.symbols[p.Index()] }

func (v *velhaView) Board(scene Scene) []string {
	p := scene.Position.(velha.Position)
	ruled, winning := 2*v.rows+3+linesUnderBoard <= scene.Rows, p.WinningCells()
	g := grid{columns: v.columns, rows: v.rows, cellWidth: 2, cell: func(cell game.Cell) string {
		owner := p.At(cell)
		if owner == game.Nobody {
			return v.emptyCell(scene, cell)
		}
		look := []color.Attribute{color.Bold, [...]color.Attribute{color.FgCyan, color.FgYellow}[owner.Index()]}
		if slices.Contains(winning, cell.Move()) {
			look = append(look, color.ReverseVideo)
		} else if cell.Move() == scene.Last {
			look = append(look, color.Underline)
		}
		return v.style.Paint(v.PlayerName(owner), look...)
	}}
	if ruled || v.columns <= 14 { // wider boards leave room for a picture beside them
		g.cellWidth = 3
	}
	number := func(column int) string { return strconv.Itoa(column + 1) }
	lines := []string{g.heading(number), g.heading(game.ColumnName)}
	if ruled {
		return append(lines, g.ruled()...)
	}
	return append(lines, g.compact()...)
}

func (v *velhaView) Status(scene Scene) string {
	turn := scene.Position.Turn()
	id := scene.pick(turn, "velha.turn", "velha.turn_user", "velha.turn_computer")
	return v.round(scene) + v.say.Text(id, "symbol", v.PlayerName(turn))
}

func (v *velhaView) Prompt(Scene) string { return v.say.Text("velha.prompt") + " " }

func (v *velhaView) Played(_ game.Position, move game.Move) string {
	cell, _ := game.ParseCell(move)
	return v.say.Text("velha.played", "row", cell.Row+1, "column", cell.Column+1, "move", move)
}

func (v *velhaView) Ending(scene Scene) (sentences, picture []string) {
	switch winner := scene.Position.Outcome().Winner; {
	case winner == game.Nobody:
		return []string{v.say.Text("velha.drawn")}, scoreboard
	case scene.User == game.Nobody:
		return []string{v.say.Text("velha.symbol_won", "symbol", v.PlayerName(winner))}, nil
	case scene.User == winner:
		return []string{v.say.Text("velha.user_won")}, happyUser
	}
	return []string{v.say.Text("velha.computer_won")}, happyComputer
}
