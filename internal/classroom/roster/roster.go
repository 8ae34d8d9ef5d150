// Package roster reads a list of names as teachers have it: from a spreadsheet, a PDF or a message. It makes a table
// of the list and proposes where the names are. No row is ever left out, since the teacher has the last word.
package roster

import (
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
)

// Causes for refusing a list.
const (
	ErrTooLarge fault.Code = "roster.too_large"
	ErrFormat   fault.Code = "roster.format"
)

// The limits of a list.
const (
	MostRows    = 2000
	MostColumns = 100
)

var errTooLarge = ErrTooLarge.With("rows", MostRows, "columns", MostColumns)

// Table is a list with a proposal. Its headings and each of its rows have a cell for every column.
type Table struct {
	// Headings are empty where the list has none.
	Headings []string
	Rows     []Row
	// Columns, counted from 0, make a name when they are joined: that of names, and any of surnames.
	Columns []int
}

// Row is one that has something in it.
type Row struct {
	Cells []string
	Name  string
	// Likely says that the row seems to be a person's, and not a title or a total.
	Likely bool
}

// Propose makes a table of a sheet. It takes the names from some columns, or with none from the likeliest.
func (s Sheet) Propose(columns []int) Table {
	if len(s.rows) == 0 {
		return Table{}
	}
	g := gridOf(s.rows).stacked()
	isOutside := func(column int) bool { return column < 0 || column >= len(g.headings) }
	isChosen := len(columns) > 0 && !slices.ContainsFunc(columns, isOutside)
	if !isChosen {
		columns = g.nameColumns()
	}
	table := Table{Headings: g.headings, Columns: columns}
	for _, cells := range g.titles {
		table.Rows = append(table.Rows, Row{Cells: cells, Name: nameIn(cells, columns)})
	}
	for _, cells := range g.body {
		name := nameIn(cells, columns)
		// A column that the teacher chose may hold what no name looks like, such as the pupils' numbers.
		likely := looksLikeName(name) || isChosen && name != ""
		table.Rows = append(table.Rows, Row{Cells: cells, Name: name, Likely: likely})
	}
	return table
}

func nameIn(cells []string, columns []int) string {
	parts := lists.Map(columns, func(column int) string { return cells[column] })
	return bareName(strings.Join(parts, " "))
}
