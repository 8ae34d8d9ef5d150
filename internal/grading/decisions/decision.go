package decisions

import (
	"fmt"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/grading/assignment"
)

// Why a row is wrong.
const (
	errName     fault.Code = "decisions.name"
	errItem     fault.Code = "decisions.item"
	errPoints   fault.Code = "decisions.points"
	errVerdict  fault.Code = "decisions.verdict"
	errComma    fault.Code = "decisions.comma"
	errConflict fault.Code = "decisions.conflict"
)

// Decision is one row of the file.
type Decision struct {
	// Row is as a spreadsheet numbers it.
	Row  int
	Name string
	// Item is one of the rubric's, a check such as "save", one case of a check such as "save-2", or empty for a
	// comment on the whole work. A check is in lower case.
	Item string
	// Value is an item's points, or 1 and 0 for a check that passes and fails. It is nil in a row that waits.
	Value   *float64
	Comment string
	// IsStale says that the part of the work which it concerns has changed since. A Ledger sets it.
	IsStale bool

	facts   string
	isOfBot bool
}

// Says reports whether the lecturer has written anything in the row.
func (d Decision) Says() bool { return d.Value != nil || d.Comment != "" }

var digits = lazy.Regexp(`^\d+$`)

// The words that settle a check.
var (
	passWords = []string{"1", "pass", "passed", "ok", "yes", "true", "passa", "passou", "certo", "sim", "verdadeiro"}
	failWords = []string{"0", "fail", "failed", "no", "false", "falha", "falhou", "errado", "não", "nao", "falso"}
)

// Decisions returns the rows that are about some groups, with names and items spelt as Tabuleiro spells them.
// Each row that is wrong gives an error in its place.
func (f *File) Decisions(a assignment.Assignment, names []string) (all []Decision, wrong []error) {
	r := reader{File: f, assignment: a, names: newRoster(names)}
	for _, record := range f.table.Records {
		d, err := r.read(record)
		switch {
		case err != nil && !r.isFilled(record):
			// An empty row decides nothing, so nothing is lost with it.
		case err != nil:
			wrong = append(wrong, spreadsheet.ErrRow.With("row", record.Number, "cause", err))
		default:
			all = append(all, d)
		}
	}
	return all, wrong
}

// Conflicts has an error for each row that gives an item a second value. Stale rows give none.
func Conflicts(all []Decision) (wrong []error) {
	settled := map[string]Decision{}
	for _, d := range all {
		if d.Value == nil || d.IsStale {
			continue
		}
		earlier, isSettled := settled[d.subject()]
		if isSettled && *d.Value != *earlier.Value {
			cause := errConflict.With("other", earlier.Row)
			wrong = append(wrong, spreadsheet.ErrRow.With("row", d.Row, "cause", cause))
			continue
		}
		settled[d.subject()] = d
	}
	return wrong
}

// IsReplacedBy reports whether another row says about today's work what this one said about earlier work.
func (d Decision) IsReplacedBy(other Decision) bool {
	isAnswer := other.Value != nil || d.Value == nil && other.Says()
	return d.IsStale && !other.IsStale && d.subject() == other.subject() && isAnswer
}

type reader struct {
	*File
	assignment assignment.Assignment
	names      roster
}

// isFilled also holds for a line that was not split, as when it has another separator than the header.
func (r reader) isFilled(record spreadsheet.Record) bool {
	isUnsplit := r.cell(record, itemTitle) == "" && strings.ContainsAny(record.Cell(0), ",;\t")
	return isUnsplit || r.cell(record, valueTitle) != "" || r.cell(record, commentTitle) != ""
}

func (r reader) read(record spreadsheet.Record) (Decision, error) {
	d := Decision{Row: record.Number, Comment: r.cell(record, commentTitle), facts: r.cell(record, factsTitle)}
	if r.hasStrayComma(record) {
		return d, errComma
	}
	var err error
	d.Name, err = r.names.find(r.cell(record, nameTitle))
	if err != nil {
		return d, err
	}
	item, value := r.cell(record, itemTitle), r.cell(record, valueTitle)
	if item == "" && value == "" {
		return d, nil
	}
	if known := r.assignment.Rubric.Find(item); known != nil {
		d.Item, d.isOfBot = known.Name, known.Rule == assignment.ByTournament
		d.Value, err = readPoints(value, known.Points)
		return d, err
	}
	d.Item, err = r.readCheck(item)
	if err != nil {
		return d, err
	}
	d.Value, err = readVerdict(value)
	return d, err
}

// hasStrayComma finds a row that was typed with a decimal comma, or one in a comment, and without quotes.
func (r reader) hasStrayComma(record spreadsheet.Record) bool {
	columns := len(r.table.Header.Cells)
	if len(record.Cells) > columns && strings.Join(record.Cells[columns:], "") != "" {
		return true
	}
	value := r.table.Header.Column(valueTitle)
	isCutInTwo := digits().MatchString(record.Cell(value)) && digits().MatchString(record.Cell(value+1))
	return r.table.Separator == ',' && isCutInTwo
}

func (r reader) readCheck(item string) (string, error) {
	key := strings.ToLower(item)
	check, _, _ := strings.Cut(key, "-")
	if r.assignment.Has(check) {
		return key, nil
	}
	items := lists.Map(r.assignment.Rubric, func(known assignment.Item) string { return known.Name })
	checks := strings.Join(r.assignment.Checks, ", ")
	return "", errItem.With("item", fault.Quote(item), "items", strings.Join(items, ", "), "checks", checks)
}

func readPoints(cell string, most float64) (*float64, error) {
	if cell == "" {
		return nil, nil
	}
	points, isNumber := spreadsheet.Number(cell)
	if !isNumber || points > most {
		return nil, errPoints.With("value", fault.Quote(cell), "most", most)
	}
	return &points, nil
}

func readVerdict(cell string) (*float64, error) {
	word := strings.ToLower(cell)
	if number, isNumber := spreadsheet.Number(cell); isNumber {
		word = fmt.Sprint(number) // a spreadsheet may show 1 as 1,00
	}
	switch {
	case word == "":
		return nil, nil
	case slices.Contains(passWords, word):
		return new(1.0), nil
	case slices.Contains(failWords, word):
		return new(0.0), nil
	}
	return nil, errVerdict.With("value", fault.Quote(cell))
}

// roster has the groups' names by each way in which a spreadsheet may save them.
type roster map[string][]string

func newRoster(names []string) roster {
	r := roster{}
	for _, name := range names {
		r[looseName(name)] = append(r[looseName(name)], name)
	}
	return r
}

// looseName ignores case, the apostrophe that keeps a cell as text, and the zeros that a spreadsheet takes off
// a student's number.
func looseName(name string) string {
	name = strings.ToLower(strings.TrimPrefix(name, "'"))
	if digits().MatchString(name) {
		return strings.TrimLeft(name, "0")
	}
	return strings.ReplaceAll(name, " ", "_")
}

func (r roster) find(cell string) (string, error) {
	candidates := r[looseName(cell)]
	switch {
	case slices.Contains(candidates, cell):
		return cell, nil
	case len(candidates) == 1 && cell != "":
		return candidates[0], nil
	}
	return "", errName.With("name", fault.Escape(cell))
}
