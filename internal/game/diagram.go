package game

import "strings"

// Diagram is a board as saved games write it: the text of each cell, top row first.
type Diagram [][]string

// NewDiagram builds a diagram from the text of each cell; line 0 is the top one.
func NewDiagram(columns, lines int, text func(column, line int) string) Diagram {
	diagram := make(Diagram, lines)
	for line := range diagram {
		diagram[line] = make([]string, columns)
		for column := range columns {
			diagram[line][column] = text(column, line)
		}
	}
	return diagram
}

// Lines writes each row. Only cells of several letters need a space between them.
func (d Diagram) Lines() []string {
	lines := make([]string, len(d))
	for i, row := range d {
		separator := ""
		if len(row[0]) > 1 {
			separator = " "
		}
		lines[i] = strings.Join(row, separator)
	}
	return lines
}
