package moodle

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/spreadsheet"
	"tabuleiro/internal/base/text"
)

// Causes for refusing a worksheet.
const (
	errNotWorksheet fault.Code = "worksheet.not_one"
	errScale        fault.Code = "worksheet.scale"
	errMaximum      fault.Code = "worksheet.maximum"
)

// The titles of the columns, in English and in both Portuguese translations.
var (
	gradeTitles   = []string{"grade", "nota"}
	maximumTitles = []string{"maximum grade", "nota máxima"}
	scaleTitles   = []string{"scale", "escala"}
	groupTitles   = []string{"group", "grupo"}
	statusTitles  = []string{"status", "estado"}
	nameTitles    = []string{"full name", "nome completo", "nome"}
)

// identifier is how a row names its student. That column's title is no help, since one translation gives
// the same title to the student's number.
var identifier = lazy.Regexp(`(?i)^participante?[\s\x{a0}]*(\d+)$`)

// lateStatus finds the part "2 days 1 hour late" among those of a status, which " - " joins. See col_status in
// mod/assign/gradingtable.php, and the string submittedlateshort. Work that is overdue has its time at the end.
var lateStatus = lazy.Regexp(`\d[^-]* (late|atrasado|de atraso)( -|$)`)

// Worksheet is a grading worksheet, with a row for each student.
type Worksheet struct {
	// Data is the file as it was read.
	Data     []byte
	table    spreadsheet.Table
	students []student
	// These have the rows by what each says. A name goes by its letters.
	byID            map[string]int
	byGroup, byName map[string][]int
}

// student is what one row says.
type student struct {
	// id is empty in a row that is nobody's, such as a total.
	id, name, group string
	maximum         float64
	isLate          bool
}

// ReadWorksheet reads one as Moodle wrote it, or as a spreadsheet saved it.
func ReadWorksheet(data []byte) (*Worksheet, error) {
	table, err := spreadsheet.Read(data, func(r spreadsheet.Record) bool {
		return r.Column(gradeTitles...) >= 0 && (r.Column(maximumTitles...) >= 0 || r.Column(scaleTitles...) >= 0)
	})
	if errors.Is(err, spreadsheet.ErrNoHeader) {
		return nil, errNotWorksheet
	}
	if err != nil {
		return nil, err
	}
	if table.Header.Column(maximumTitles...) < 0 {
		return nil, errScale
	}
	w := &Worksheet{
		Data:    data,
		table:   table,
		byID:    map[string]int{},
		byGroup: map[string][]int{},
		byName:  map[string][]int{},
	}
	for _, record := range table.Records {
		s, err := readStudent(table.Header, record)
		if err != nil {
			return nil, spreadsheet.ErrRow.With("row", record.Number, "cause", err)
		}
		w.add(s)
	}
	return w, nil
}

func readStudent(header, record spreadsheet.Record) (student, error) {
	id := identifierIn(record)
	if id == "" {
		return student{}, nil
	}
	cell := record.Cell(header.Column(maximumTitles...))
	maximum, isNumber := spreadsheet.Number(cell)
	if !isNumber || maximum == 0 {
		return student{}, errMaximum.With("value", fault.Quote(cell))
	}
	name := record.Cell(header.Column(nameTitles...))
	group := record.Cell(header.Column(groupTitles...))
	isLate := lateStatus().MatchString(record.Cell(header.Column(statusTitles...)))
	return student{id: id, name: name, group: group, maximum: maximum, isLate: isLate}, nil
}

// IsLate reports whether Moodle calls the work of some rows late. It is on time if any member's was, as with an
// extension.
func (w *Worksheet) IsLate(rows []int) bool {
	isOnTime := func(row int) bool { return !w.students[row].isLate }
	return len(rows) > 0 && !slices.ContainsFunc(rows, isOnTime)
}

func identifierIn(record spreadsheet.Record) string {
	for _, cell := range record.Cells {
		if parts := identifier().FindStringSubmatch(cell); parts != nil {
			return parts[1]
		}
	}
	return ""
}

// Fill returns the worksheet with some grades in it, each a share of the maximum by the index of its row. It is
// in UTF-8 with commas, which the upload expects unless it is told otherwise. No other cell changes.
func (w *Worksheet) Fill(shares map[int]float64) []byte {
	var filled bytes.Buffer
	if bytes.HasPrefix(w.Data, []byte(text.Mark)) || !utf8.Valid(w.Data) { // so that Excel knows it for UTF-8
		filled.WriteString(text.Mark)
	}
	filled.WriteString(w.table.Header.WithCommas())
	for row, record := range w.table.Records {
		if share, isGraded := shares[row]; isGraded {
			record = record.With(w.table.Header.Column(gradeTitles...), w.spell(share, w.students[row].maximum))
		}
		filled.WriteString(record.WithCommas())
	}
	return filled.Bytes()
}

// spell writes a grade with the decimal sign of the worksheet's language, by which Moodle reads it.
func (w *Worksheet) spell(share, maximum float64) string {
	grade := min(math.Round(share*maximum*100)/100, maximum) // Moodle skips one above the maximum
	spelt := strconv.FormatFloat(grade, 'f', 2, 64)
	isEnglish := w.table.Header.Column("grade") >= 0
	if isEnglish {
		return spelt
	}
	return strings.Replace(spelt, ".", ",", 1)
}
