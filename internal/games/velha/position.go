package velha

import (
	"slices"
	"strings"

	"tabuleiro/internal/game"
)

// cellSet has one bit for each cell of the largest board.
type cellSet [(maxCells + 63) / 64]uint64

func (s *cellSet) has(cell int) bool { return s[cell/64]>>(cell%64)&1 != 0 }
func (s *cellSet) add(cell int)      { s[cell/64] |= 1 << (cell % 64) }

// Position is the marks on a board.
type Position struct {
	game   *Game
	marks  [2]cellSet
	ply    int
	winner game.Player
}

// Game implements game.Position.
func (p Position) Game() game.Game { return p.game }

// Ply implements game.Position.
func (p Position) Ply() int { return p.ply }

// Turn implements game.Position.
func (p Position) Turn() game.Player { return game.Alternating(p.ply) }

// Outcome implements game.Position.
func (p Position) Outcome() game.Outcome {
	return game.Outcome{Over: p.winner != game.Nobody || p.ply == p.game.cells(), Winner: p.winner}
}

// Moves implements game.Position.
func (p Position) Moves() []game.Move {
	if p.Outcome().Over {
		return nil
	}
	moves := make([]game.Move, 0, p.game.cells()-p.ply)
	for cell, name := range p.game.names {
		if p.owner(cell) == game.Nobody {
			moves = append(moves, name)
		}
	}
	return moves
}

// Play implements game.Position.
func (p Position) Play(move game.Move) (game.Position, error) {
	if p.Outcome().Over {
		return nil, game.ErrOver
	}
	at, err := game.Locate(move, p.game.columns, p.game.rows)
	if err != nil {
		return nil, err
	}
	if p.At(at) != game.Nobody {
		return nil, game.ErrTaken.With("move", move)
	}
	cell, mover := at.Row*p.game.columns+at.Column, p.Turn()
	p.marks[mover.Index()].add(cell)
	p.ply++
	for _, line := range p.game.through[cell] {
		if p.fills(mover, p.game.lines[line]) {
			p.winner = mover
		}
	}
	return p, nil
}

// At returns the player who marked a cell, or Nobody.
func (p Position) At(cell game.Cell) game.Player {
	return p.owner(cell.Row*p.game.columns + cell.Column)
}

// WinningCells lists the cells of every completed line, in reading order.
func (p Position) WinningCells() []game.Move {
	var cells []int
	for _, line := range p.game.lines {
		if p.winner != game.Nobody && p.fills(p.winner, line) {
			cells = append(cells, line...)
		}
	}
	slices.Sort(cells)
	return p.named(slices.Compact(cells))
}

// Diagram implements game.Position.
func (p Position) Diagram() game.Diagram {
	return game.NewDiagram(p.game.columns, p.game.rows, func(column, line int) string {
		return marks[p.At(game.Cell{Column: column, Row: line})]
	})
}

// marks is the text of a cell in a diagram, by its owner.
var marks = [...]string{game.Nobody: ".", game.First: "X", game.Second: "O"}

func parseMark(text string) (string, bool) {
	mark := strings.ToUpper(text)
	return mark, slices.Contains(marks[:], mark)
}

func (p *Position) owner(cell int) game.Player {
	switch {
	case p.marks[0].has(cell):
		return game.First
	case p.marks[1].has(cell):
		return game.Second
	}
	return game.Nobody
}

func (p *Position) fills(player game.Player, line []int) bool {
	for _, cell := range line {
		if !p.marks[player.Index()].has(cell) {
			return false
		}
	}
	return true
}
