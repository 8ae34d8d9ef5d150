package view

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/game"
)

// grid draws cells of equal width inside lines, with row 1 at the top.
type grid struct {
	columns, rows, cellWidth int
	cell                     func(game.Cell) string
}

const rowLabelWidth = 3

// heading puts a label over each column.
func (g grid) heading(label func(column int) string) string {
	line := strings.Repeat(" ", rowLabelWidth)
	for column := range g.columns {
		line += " " + centre(label(column), g.cellWidth)
	}
	return strings.TrimRight(line, " ")
}

// ruled draws a line between all cells. It is 2*rows+1 lines high.
func (g grid) ruled() []string {
	rule := func(left, middle, right string) string {
		spans := slices.Repeat([]string{strings.Repeat("─", g.cellWidth)}, g.columns)
		return strings.Repeat(" ", rowLabelWidth) + left + strings.Join(spans, middle) + right
	}
	lines := []string{rule("┌", "┬", "┐")}
	for _, row := range g.compact() {
		lines = append(lines, row, rule("├", "┼", "┤"))
	}
	lines[len(lines)-1] = rule("└", "┴", "┘")
	return lines
}

// compact draws lines between the columns alone.
func (g grid) compact() []string {
	lines := make([]string, g.rows)
	for row := range lines {
		lines[row] = fmt.Sprintf("%*d │", rowLabelWidth-1, row+1)
		for column := range g.columns {
			lines[row] += centre(g.cell(game.Cell{Column: column, Row: row}), g.cellWidth) + "│"
		}
	}
	return lines
}

var colourCodes = lazy.Regexp("\x1b\\[[0-9;]*m")

func width(text string) int { return utf8.RuneCountInString(colourCodes().ReplaceAllString(text, "")) }

func pad(text string, to int) string { return text + strings.Repeat(" ", max(to-width(text), 0)) }

func centre(text string, in int) string {
	return pad(strings.Repeat(" ", max(in-width(text)+1, 0)/2)+text, in)
}

// Beside puts one drawing to the right of another, from the given line down.
func Beside(left, right []string, from int) []string {
	margin := 0
	for _, line := range left {
		margin = max(margin, width(line)+2)
	}
	joined := make([]string, max(len(left), from+len(right)))
	copy(joined, left)
	for i, line := range right {
		joined[from+i] = strings.TrimRight(pad(joined[from+i], margin)+line, " ")
	}
	return joined
}
