package console

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fatih/color"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/console/view"
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// valueLooks is how each value is marked on a board, and the message that lists its moves.
var valueLooks = []struct {
	value  game.Value
	sign   string
	colour color.Attribute
	id     string
}{
	{game.Win, "+", color.FgGreen, "solve.winning"},
	{game.Draw, "=", color.FgYellow, "solve.drawing"},
	{game.Loss, "-", color.FgRed, "solve.losing"},
	{game.Unknown, "?", color.Faint, "solve.unproven"},
}

// ShowAnalysis draws a position with the value of each move on it. With no map of moves, it
// gives the position's value alone.
func (c *Console) ShowAnalysis(p game.Position, a solver.Analysis) {
	v := c.viewOf(p.Game())
	scene := c.newScene(p)
	if p.Outcome().Over {
		sentences, _ := v.Ending(scene)
		c.Terminal.Print(slices.Concat(v.Board(scene), []string{"", c.Say.Text("solve.over")}, sentences)...)
		return
	}
	mover, other := v.PlayerName(p.Turn()), v.PlayerName(p.Turn().Opponent())
	lines := []string{"", c.Say.Text("solve."+a.Value.String(), "player", mover, "other", other)}
	if a.Distance.Moves > 0 {
		winner := mover
		if a.Value == game.Loss {
			winner = other
		}
		lines = append(lines, c.Say.Text("value.wins_in", "player", winner, "count", a.Distance.Turns))
	}
	var valued []game.Move // in alphabetical order
	if a.Moves != nil {
		valued = lists.Distinct(p.Moves())
	}
	for _, look := range valueLooks {
		sign := c.Terminal.Style.Paint(look.sign, color.Bold, look.colour)
		moves := lists.Keep(valued, func(move game.Move) bool { return a.Moves[move] == look.value })
		for _, move := range moves {
			// Of several moves to one cell, the best comes first and is the one shown.
			target := view.Target(move)
			scene.Labels[target] = cmp.Or(scene.Labels[target], sign)
		}
		if len(moves) > 0 {
			lines = append(lines, c.wrap(sign+" "+c.Say.Text(look.id, "moves", withTurns(moves, a)))...)
		}
	}
	if len(a.Distances) > 0 {
		lines = append(lines, c.wrap(c.Say.Text("value.turns_key"))...)
	}
	if stubborn := a.Stubborn(); len(stubborn) > 0 {
		lines = append(lines, c.wrap(c.Say.Text("value.stubborn", "moves", game.Join(stubborn, " ")))...)
	}
	c.Terminal.Print(append(v.Board(scene), lines...)...)
}

// withTurns lists moves, each with the turns that its winner needs if that is known.
func withTurns(moves []game.Move, a solver.Analysis) string {
	words := lists.Map(moves, func(move game.Move) string {
		if d, known := a.Distances[move]; known {
			return fmt.Sprintf("%s(%d)", move, d.Turns)
		}
		return string(move)
	})
	return strings.Join(words, " ")
}
