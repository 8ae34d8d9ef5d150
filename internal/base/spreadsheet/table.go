package spreadsheet

import (
	"regexp"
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
		records, err := split(source, string(separator))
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

// cellAndEnd matches a cell, and then a comma or the end of its line. A cell is all in quotes, or else does not start
// with one: people type quotes inside a cell.
const cellAndEnd = `^("(?:[^"]|"")*"|(?:[^",\n][^,\n]*?)??)(,|\r*\n|\r*$)`

var unquote = strings.NewReplacer(`""`, `"`, "\r\n", "\n")

// split returns the records of a text, or those before a fault in it. Package csv would not tell how a cell is spelt.
func split(source, separator string) (records []Record, _ error) {
	pattern := regexp.MustCompile(strings.ReplaceAll(cellAndEnd, ",", separator))
	for source != "" {
		record := Record{Number: len(records) + 1}
		for {
			match := pattern.FindStringSubmatch(source)
			if match == nil {
				return records, ErrRow.With("row", record.Number, "cause", errQuotes)
			}
			source = source[len(match[0]):]
			record.add(match[1])
			if end := match[2]; end != separator {
				record.LineEnd = end
				break
			}
		}
		records = append(records, record)
	}
	return records, nil
}

func (r *Record) add(spelt string) {
	cell := spelt
	if strings.HasPrefix(spelt, `"`) {
		cell = unquote.Replace(spelt[1 : len(spelt)-1])
	}
	r.Cells = append(r.Cells, norm.NFC.String(strings.TrimSpace(cell)))
	r.spelt = append(r.spelt, spelt)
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
