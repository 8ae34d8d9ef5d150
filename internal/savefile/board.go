package savefile

import (
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
)

// Causes for refusing a board.
const (
	ErrTwoGames     fault.Code = "file.two_games"
	ErrTooTall      fault.Code = "file.too_tall"
	ErrRowLength    fault.Code = "file.row_length"
	ErrMark         fault.Code = "file.bad_mark"
	ErrRowLabel     fault.Code = "file.row_label"
	ErrColumnLabels fault.Code = "file.column_labels"
)

// board is the rows of a file's board, as one family reads them.
type board struct {
	family game.Family
	rows   []row
}

func (b *board) first() line { return b.rows[0].line }
func (b *board) last() line  { return b.rows[len(b.rows)-1].line }

// marked counts the cells that hold something only this family would write.
func (b *board) marked() (count int) {
	for _, r := range b.rows {
		for _, cell := range r.cells {
			if mark, ok := b.family.Notation.ParseMark(cell); ok && !isEmpty(mark) && !isNumber(mark) {
				count++
			}
		}
	}
	return count
}

func isEmpty(mark string) bool { return strings.HasPrefix(mark, ".") }

// findBoard returns the file's board, or nil if it has none. Rows of dots suit several
// families: the marks decide, then the family that is expected, then one that needs no name.
func findBoard(lines []line, expected string) (*board, error) {
	var found []*board
	for _, family := range games.Families {
		for _, rows := range findBlocks(lines, family.Notation) {
			if len(rows) > mostRows {
				return nil, rows[0].refuse(ErrTooTall)
			}
			found = append(found, &board{family.Family, rows})
		}
	}
	var best *board
	bestFit := -1
	for _, b := range found {
		fit := 4 * b.marked()
		if b.family.Name == expected {
			fit += 2
		} else if b.family.Notation.OfSize != nil {
			fit++
		}
		if fit > bestFit {
			best, bestFit = b, fit
		}
	}
	for _, other := range found {
		if other.first().number > best.last().number {
			return nil, other.first().refuse(ErrTwoGames)
		}
		if other.last().number < best.first().number {
			return nil, best.first().refuse(ErrTwoGames)
		}
	}
	return best, nil
}

// diagram checks and drops the labels, and spells each cell in the standard way.
func (b *board) diagram() (game.Diagram, error) {
	left := b.cutLabels(func(row) int { return 0 })
	right := b.cutLabels(func(r row) int { return len(r.cells) - 1 })
	width := commonWidth(b.rows)
	diagram := make(game.Diagram, len(b.rows))
	for i, r := range b.rows {
		for _, cell := range r.cells {
			mark, ok := b.family.Notation.ParseMark(cell)
			if !ok {
				return nil, r.refuse(ErrMark.With("mark", fault.Quote(cell)))
			}
			diagram[i] = append(diagram[i], mark)
		}
		if len(r.cells) != width {
			return nil, r.refuse(ErrRowLength.With("count", len(r.cells), "others", width))
		}
	}
	for _, side := range [][]string{left, right} {
		if err := b.checkLabels(side); err != nil {
			return nil, err
		}
	}
	return diagram, nil
}

// cutLabels takes the number off one side of each row, if every row has one there.
func (b *board) cutLabels(side func(row) int) (labels []string) {
	if slices.ContainsFunc(b.rows, func(r row) bool { return !isNumber(r.cells[side(r)]) }) {
		return nil
	}
	for i, r := range b.rows {
		at := side(r)
		labels = append(labels, r.cells[at])
		b.rows[i].cells = slices.Delete(r.cells, at, at+1)
	}
	return labels
}

// checkLabels demands that the rows be numbered in the game's direction, from 1 or 0.
func (b *board) checkLabels(labels []string) error {
	fromZero := slices.Contains(labels, "0")
	for i, label := range labels {
		want := b.rowIndex(i)
		if !fromZero {
			want++
		}
		if number, _ := strconv.Atoi(label); number != want {
			return b.rows[i].refuse(ErrRowLabel.With("label", fault.Quote(label), "want", want))
		}
	}
	return nil
}

// rowIndex is the game's row, from 0, that the i-th line of the board shows.
func (b *board) rowIndex(i int) int {
	if b.family.Notation.RowOneAtBottom {
		return len(b.rows) - 1 - i
	}
	return i
}

// checkColumnLabels refuses a board whose letters say that it is drawn mirrored.
func checkColumnLabels(lines []line, columns int) error {
	var backwards strings.Builder
	for column := columns - 1; column >= 0; column-- {
		backwards.WriteString(game.ColumnName(column))
	}
	for _, l := range lines {
		if strings.EqualFold(withoutFrame(l.text), backwards.String()) {
			return l.refuse(ErrColumnLabels)
		}
	}
	return nil
}
