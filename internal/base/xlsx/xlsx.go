// Package xlsx writes a table as a workbook, which opens the same in every locale: numbers stay numbers, and
// text stays text. Its library is large, so nothing that is compiled to WebAssembly may import it.
package xlsx

import (
	"fmt"
	"io"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"tabuleiro/internal/base/lists"
)

// The widths of a column, in characters.
const narrowest, widest = 6, 60

// Table is a sheet to write. Its first row holds the titles, and stays in view with the first column.
// A cell is a string, a number, a bool, which is written as 1 or 0, or nil.
type Table struct {
	Name string
	Rows [][]any
}

// Write writes a workbook of one sheet or more.
func Write(out io.Writer, sheets ...Table) error {
	book := excelize.NewFile()
	defer book.Close()
	if err := book.SetSheetName(book.GetSheetName(0), sheets[0].Name); err != nil {
		return err
	}
	for _, sheet := range sheets {
		if err := fill(book, sheet.Name, sheet.Rows); err != nil {
			return err
		}
	}
	return book.Write(out)
}

func fill(book *excelize.File, sheet string, rows [][]any) error {
	if _, err := book.NewSheet(sheet); err != nil { // one that exists is left as it is
		return err
	}
	font, err := book.GetDefaultFont()
	if err != nil {
		return err
	}
	bold, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Family: font, Bold: true}})
	if err != nil {
		return err
	}
	for i, row := range rows {
		cells := lists.Map(row, toStore)
		if err := book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &cells); err != nil {
			return err
		}
	}
	if err := book.SetRowStyle(sheet, 1, 1, bold); err != nil {
		return err
	}
	if err := fitColumns(book, sheet, rows); err != nil {
		return err
	}
	panes := excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"}
	return book.SetPanes(sheet, &panes)
}

// toStore makes yes and no numbers, which a spreadsheet can add up.
func toStore(cell any) any {
	switch cell {
	case true:
		return 1
	case false:
		return 0
	case "":
		return nil
	}
	return cell
}

func fitColumns(book *excelize.File, sheet string, rows [][]any) error {
	const margin = 2
	var widths []int
	for _, row := range rows {
		for column, cell := range row {
			if column == len(widths) {
				widths = append(widths, narrowest)
			}
			widths[column] = max(widths[column], utf8.RuneCountInString(fmt.Sprint(cell))+margin)
		}
	}
	for column, width := range widths {
		name, _ := excelize.ColumnNumberToName(column + 1) // a cell has been written in it
		if err := book.SetColWidth(sheet, name, name, float64(min(width, widest))); err != nil {
			return err
		}
	}
	return nil
}
