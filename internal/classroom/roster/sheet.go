package roster

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/base/xlsx"
)

// Sheet is the cells of a list. Only those of a workbook have a Name.
type Sheet struct {
	Name string
	// rows are tidy, equally long, and each has something in it.
	rows [][]string
}

// Paste reads a list that is text.
func Paste(list string) (Sheet, error) {
	lines := slices.DeleteFunc(text.Lines(list), isBlank)
	if len(lines) > MostRows {
		return Sheet{}, errTooLarge
	}
	return newSheet("", split(lines))
}

// isBlank is also true of the fence that a chat puts around a list.
func isBlank(line string) bool {
	return strings.Trim(line, "\t ;,\"") == "" || strings.HasPrefix(line, "```")
}

// Open reads a file of text, or the sheets of a workbook that have something in them. There is at least one.
func Open(file []byte) ([]Sheet, error) {
	if bytes.HasPrefix(file, []byte("PK\x03\x04")) {
		return openWorkbook(file)
	}
	list := text.Decode(file)
	if strings.Contains(list, "\x00") || strings.HasPrefix(list, "%PDF") || strings.HasPrefix(list, `{\rtf`) {
		return nil, ErrFormat
	}
	sheet, err := Paste(list)
	return []Sheet{sheet}, err
}

func openWorkbook(file []byte) ([]Sheet, error) {
	book, err := xlsx.Read(file, MostRows)
	if errors.Is(err, xlsx.ErrTooLarge) {
		return nil, errTooLarge
	}
	if err != nil {
		return nil, ErrFormat
	}
	var sheets []Sheet
	for _, read := range book {
		sheet, err := newSheet(read.Name, read.Rows)
		if err != nil {
			return nil, err
		}
		if len(sheet.rows) > 0 {
			sheets = append(sheets, sheet)
		}
	}
	if sheets == nil {
		return []Sheet{{}}, nil
	}
	return sheets, nil
}

// newSheet tidies some rows, and leaves out the rows and the columns that are empty.
func newSheet(name string, rows [][]string) (Sheet, error) {
	var used []int
	for _, row := range rows {
		for column := range row {
			row[column] = Tidy(row[column])
			if row[column] != "" && !slices.Contains(used, column) {
				used = append(used, column)
			}
			if len(used) > MostColumns {
				return Sheet{}, errTooLarge
			}
		}
	}
	slices.Sort(used)
	sheet := Sheet{Name: name}
	for _, row := range rows {
		cells := make([]string, len(used))
		for i, column := range used {
			if column < len(row) {
				cells[i] = row[column]
			}
		}
		if filled(cells) > 0 {
			sheet.rows = append(sheet.rows, cells)
		}
	}
	if len(sheet.rows) > MostRows {
		return Sheet{}, errTooLarge
	}
	return sheet, nil
}

// filled counts the cells that have something in them.
func filled(cells []string) int {
	return lists.Count(cells, func(cell string) bool { return cell != "" })
}

// containing counts the texts that have some part.
func containing(texts []string, part string) int {
	return lists.Count(texts, func(whole string) bool { return strings.Contains(whole, part) })
}
