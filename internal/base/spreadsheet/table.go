package spreadsheet

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/text"
)

// Causes for refusing a table.
const (
	ErrNoHeader fault.Code = "spreadsheet.no_header"
	ErrRow      fault.Code = "spreadsheet.row"
	errQuotes   fault.Code = "spreadsheet.quotes"
)

// Table is a CSV file as it was saved.
type Table struct {
	Header Record
	// Records are the rows below the header, but for those with nothing in them.
	Records   []Record
	Separator rune
}

// Record is one row of a table.
type Record struct {
	// Number is the row's as a spreadsheet shows it, counted from 1.
	Number int
	// Cells have no space around them.
	Cells []string
	// LineEnd is empty in a last row that has none.
	LineEnd string
	// spelt has each cell as it is in the file, with any quotes.
	spelt []string
}

// Read finds a table by its header, which is the first row that isHeader accepts when it is split at commas,
// semicolons or tabs. Whatever is above the header, such as a title, is left out.
func Read(data []byte, isHeader func(Record) bool) (Table, error) {
	source := text.Decode(data)
	if !strings.Contains(source, "\n") { // Excel on a Mac may end lines with CR alone
		source = strings.ReplaceAll(source, "\r", "\n")
	}
	for _, separator := range ",;\t" {
		records, err := split(source, separator)
		at := slices.IndexFunc(records, isHeader)
		if at < 0 {
			continue
		}
		if err != nil {
			return Table{}, err
		}
		below := slices.DeleteFunc(records[at+1:], Record.isBlank)
		return Table{Header: records[at], Records: below, Separator: separator}, nil
	}
	return Table{}, ErrNoHeader
}

// split returns the records of a text, or those before a fault in it.
func split(source string, separator rune) ([]Record, error) {
	reader := csv.NewReader(strings.NewReader(source))
	reader.Comma = separator
	reader.FieldsPerRecord = -1
	reader.LazyQuotes = true // people type quotes inside a cell
	lineStarts := startsOfLines(source)
	var records []Record
	number := 0
	for {
		previousEnd := int(reader.InputOffset())
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		}
		if err != nil {
			return records, ErrRow.With("row", number+1, "cause", errQuotes)
		}
		starts := make([]int, len(cells))
		for i := range cells {
			line, column := reader.FieldPos(i)
			starts[i] = lineStarts[line-1] + column - 1
		}
		emptyLines := strings.Count(source[previousEnd:starts[0]], "\n")
		number += emptyLines + 1
		record := newRecord(number, cells, starts, source[:reader.InputOffset()])
		if slices.ContainsFunc(record.spelt, isUnclosed) {
			return records, ErrRow.With("row", number, "cause", errQuotes)
		}
		records = append(records, record)
	}
}

func startsOfLines(source string) []int {
	starts := []int{0}
	for line := range strings.Lines(source) {
		starts = append(starts, starts[len(starts)-1]+len(line))
	}
	return starts
}

// newRecord takes the offset of each cell in a source that ends with the record.
func newRecord(number int, cells []string, starts []int, source string) Record {
	withoutEnd := strings.TrimRight(source, "\r\n")
	record := Record{Number: number, LineEnd: source[len(withoutEnd):]}
	for i, cell := range cells {
		end := max(len(withoutEnd), starts[i])
		if i+1 < len(cells) {
			end = starts[i+1] - 1
		}
		record.Cells = append(record.Cells, norm.NFC.String(strings.TrimSpace(cell)))
		record.spelt = append(record.spelt, source[starts[i]:end])
	}
	return record
}

// isUnclosed reports whether a cell opens a quote and does not end with it. Such a cell swallows those that follow.
func isUnclosed(spelt string) bool {
	rest, isQuoted := strings.CutPrefix(spelt, `"`)
	if !isQuoted {
		return false
	}
	rest = strings.ReplaceAll(rest, `""`, "")
	return rest == "" || strings.Index(rest, `"`) != len(rest)-1
}

func (r Record) isBlank() bool { return strings.Join(r.Cells, "") == "" }

// Column returns the index of the first cell that is one of some titles, whatever its case, or else -1.
func (r Record) Column(titles ...string) int {
	return slices.IndexFunc(r.Cells, func(cell string) bool {
		return slices.Contains(titles, strings.ToLower(cell))
	})
}

// Cell is empty for a column that the record lacks.
func (r Record) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// With returns the record with one cell replaced.
func (r Record) With(column int, cell string) Record {
	missing := make([]string, max(0, column+1-len(r.Cells)))
	r.Cells = slices.Concat(r.Cells, missing)
	r.spelt = slices.Concat(r.spelt, missing)
	r.Cells[column] = cell
	r.spelt[column] = quote(cell, `,"`+"\n")
	return r
}

// WithCommas spells the record with commas between its cells. One that was read so stays the same byte for byte.
func (r Record) WithCommas() string {
	cells := slices.Clone(r.spelt)
	for i, cell := range cells {
		if !strings.HasPrefix(cell, `"`) {
			cells[i] = quote(cell, ",")
		}
	}
	return strings.Join(cells, ",") + r.LineEnd
}

// quote puts a cell in quotes if it has any of some characters.
func quote(cell, characters string) string {
	if !strings.ContainsAny(cell, characters) {
		return cell
	}
	return `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
}
