package game

import (
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
)

// Cell is a place on a board, counted from 0. Each game says where row 0 is drawn.
type Cell struct{ Column, Row int }

// Move spells the cell as its column's letter and its row's number.
func (c Cell) Move() Move { return Move(ColumnName(c.Column) + strconv.Itoa(c.Row+1)) }

// ColumnName is the letter of a column.
func ColumnName(column int) string { return string(rune('a' + column)) }

// ParseCell reads a lower-case letter and a number of up to three digits. The cell may
// lie off any board.
func ParseCell(move Move) (Cell, bool) {
	if len(move) < 2 || len(move) > 4 || move[0] < 'a' || move[0] > 'z' || move[1] == '0' && len(move) > 2 {
		return Cell{}, false
	}
	number := 0
	for _, digit := range []byte(move[1:]) {
		if digit < '0' || digit > '9' {
			return Cell{}, false
		}
		number = number*10 + int(digit-'0')
	}
	return Cell{Column: int(move[0] - 'a'), Row: number - 1}, true
}

// Locate finds the cell that a move names on a board of the given size.
func Locate(move Move, columns, rows int) (Cell, error) {
	cell, ok := ParseCell(move)
	if !ok {
		return Cell{}, ErrNotACell.With("move", fault.Quote(string(move)))
	}
	if cell.Column >= columns || cell.Row < 0 || cell.Row >= rows {
		return Cell{}, ErrOffBoard.With("move", move, "last", Cell{columns - 1, rows - 1}.Move())
	}
	return cell, nil
}

// CellNames spells every cell of a board, row by row, so that hot paths need not.
func CellNames(columns, rows int) []Move {
	names := make([]Move, columns*rows)
	for i := range names {
		names[i] = Cell{Column: i % columns, Row: i / columns}.Move()
	}
	return names
}

// ParseCellMove is Game.ParseMove for a game whose moves are all cells.
func ParseCellMove(word string) (Move, bool) {
	move := Move(strings.ToLower(word))
	_, wellFormed := ParseCell(move)
	return move, wellFormed
}
