package xlsx

import (
	"bytes"
	"errors"
	"strings"

	"github.com/xuri/excelize/v2"
)

// ErrTooLarge is for a sheet that has more rows than its reader wants.
var ErrTooLarge = errors.New("the sheet has too many rows")

// Sheet has the cells as a spreadsheet shows them, in the rows that have something in them.
type Sheet struct {
	Name string
	Rows [][]string
}

// Read returns the sheets of a workbook that are not hidden. It writes nothing to the disk.
func Read(file []byte, mostRows int) ([]Sheet, error) {
	const largestUnpacked = 32 << 20
	limits := excelize.Options{UnzipSizeLimit: largestUnpacked, UnzipXMLSizeLimit: largestUnpacked}
	book, err := excelize.OpenReader(bytes.NewReader(file), limits)
	if err != nil {
		return nil, err
	}
	defer book.Close()
	if book.SheetCount == 0 {
		return nil, excelize.ErrWorkbookFileFormat // some other zip, such as a document
	}
	var sheets []Sheet
	for _, name := range book.GetSheetList() {
		visible, err := book.GetSheetVisible(name)
		if err != nil {
			return nil, err
		}
		if !visible {
			continue
		}
		rows, err := readRows(book, name, mostRows)
		if err != nil {
			return nil, err
		}
		sheets = append(sheets, Sheet{Name: name, Rows: rows})
	}
	return sheets, nil
}

func readRows(book *excelize.File, sheet string, most int) (found [][]string, _ error) {
	rows, err := book.Rows(sheet)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		cells, err := rows.Columns()
		if err != nil {
			return nil, err
		}
		if strings.Join(cells, "") != "" {
			found = append(found, cells)
		}
		if len(found) > most {
			return nil, ErrTooLarge
		}
	}
	return found, rows.Error()
}
