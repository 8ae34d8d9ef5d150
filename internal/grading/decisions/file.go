// Package decisions reads decisions.csv, in which a lecturer settles what only a person can, and overrules the
// rest. The file is theirs: rows are added at its end, and nothing in it is ever changed.
package decisions

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/base/text"
)

const errNoHeader fault.Code = "decisions.no_header"

// The titles of the columns. A file may lack the last two.
const (
	nameTitle    = "name"
	itemTitle    = "item"
	valueTitle   = "value"
	commentTitle = "comment"
	factsTitle   = "facts"
)

// File is the content of decisions.csv.
type File struct {
	data  []byte
	table spreadsheet.Table
}

// Blank returns a file with only the titles, which Excel opens as UTF-8.
func Blank(separator string) []byte {
	titles := []string{nameTitle, itemTitle, valueTitle, commentTitle, factsTitle}
	return []byte(text.Mark + strings.Join(titles, separator) + "\n")
}

// Parse reads the file however a spreadsheet saved it.
func Parse(data []byte) (*File, error) {
	table, err := spreadsheet.Read(data, func(r spreadsheet.Record) bool {
		return r.Column(nameTitle) >= 0 && r.Column(itemTitle) >= 0 && r.Column(valueTitle) >= 0
	})
	if errors.Is(err, spreadsheet.ErrNoHeader) {
		return nil, errNoHeader
	}
	return &File{data: data, table: table}, err
}

func (f *File) cell(record spreadsheet.Record, title string) string {
	return record.Cell(f.table.Header.Column(title))
}

// Question is something that waits for a person.
type Question struct {
	Name, Item string
	// Facts help to decide it.
	Facts string
	// IsOfNewWork says that the group's work has changed since it was last asked about.
	IsOfNewWork bool
}

// Ask returns the file with a row at its end for each question that has no open row. One about new work is asked
// again if the facts have changed. Rows are those that the file has.
func (f *File) Ask(questions []Question, rows []Decision) []byte {
	type subject struct{ name, item string }
	asked := map[subject][]string{}
	for _, row := range rows {
		if row.Value != nil || row.IsStale {
			continue // it has no room for an answer
		}
		about := subject{row.Name, strings.ToLower(row.Item)}
		asked[about] = append(asked[about], row.facts)
	}
	hasFacts := f.table.Header.Column(factsTitle) >= 0

	var more bytes.Buffer
	out := csv.NewWriter(&more)
	out.Comma = f.table.Separator
	out.UseCRLF = f.table.Header.LineEnd == "\r\n"
	for _, q := range questions {
		facts, wasAsked := asked[subject{q.Name, strings.ToLower(q.Item)}]
		isOutdated := q.IsOfNewWork && hasFacts && !slices.Contains(facts, spreadsheet.Text(q.Facts))
		if !wasAsked || isOutdated {
			_ = out.Write(f.rowFor(q)) // a buffer takes everything
		}
	}
	out.Flush()
	return f.append(more.String())
}

// rowFor follows the order of the file's own columns.
func (f *File) rowFor(q Question) []string {
	cells := map[string]string{nameTitle: q.Name, itemTitle: q.Item, factsTitle: q.Facts}
	cellUnder := func(title string) string { return spreadsheet.Text(cells[strings.ToLower(title)]) }
	return lists.Map(f.table.Header.Cells, cellUnder)
}

func (f *File) append(rows string) []byte {
	if rows == "" {
		return f.data
	}
	existing := text.Decode(f.data)
	if !strings.HasSuffix(existing, "\n") && !strings.HasSuffix(existing, "\r") {
		rows = cmp.Or(f.table.Header.LineEnd, "\n") + rows
	}
	if strings.Contains(existing, "\r") && !strings.Contains(existing, "\n") {
		rows = strings.ReplaceAll(rows, "\n", "\r")
	}
	return text.Append(f.data, rows)
}
