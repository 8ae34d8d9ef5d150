// Package roster reads a list of names as teachers have it: from a spreadsheet, or from a message.
package roster

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/text"
)

// Causes for refusing a list.
const (
	ErrNoNames fault.Code = "roster.no_names"
	ErrColumns fault.Code = "roster.which_column"
	ErrLine    fault.Code = "roster.bad_line"
)

// These three are matched on folded text.
var (
	nameHeading = regexp.MustCompile(`^((primeiro|first|full|given) ?)?` +
		`(nomes?|names?|alun[oa]s?( ?\(a\)|/a)?|estudantes?|students?|pupils?|jogador(es)?|players?)` +
		`( (completo|proprio|name|d[oa]s? alun.*|d[oa] estudante))?$`)
	surnameHeading = regexp.MustCompile(`^(apelidos?|sobrenomes?|ultimo nome|surnames?|(last|family) ?name)$`)
	title          = regexp.MustCompile(`:$|^#+ |^sep=|` +
		`^(turma|class|classe|lista|list|total|escola|school|clube|club|ano)\b`)
)

var (
	numbering      = regexp.MustCompile(`(?i)^(n\.?[º°o]\.? *)?\d+ *[º°ª]?[ .):\-–—]+|^[-*•·–—]+ *`)
	quotedCell     = regexp.MustCompile(`(?m)(^|[\t;,])"[^"\t]*"`)
	lastOfSentence = regexp.MustCompile(` (e|and) `)
	// invisible drops what comes along unseen, anywhere in a text that was pasted together from several places.
	invisible = strings.NewReplacer(text.Mark, "", "\u200b", "", "\u200e", "")
)

// Fold makes names equal that differ only in letter case, accents or spacing.
func Fold(name string) string {
	bare, _, _ := transform.String(transform.Chain(norm.NFD, runes.Remove(runes.In(unicode.Mn))), name)
	return strings.ToLower(tidy(bare))
}

// tidy leaves one space between words, and none around them.
func tidy(words string) string { return strings.Join(strings.Fields(words), " ") }

// Parse returns the names in a list, in order and with any that repeat.
func Parse(list string) ([]string, error) {
	lines := text.Lines(norm.NFC.String(invisible.Replace(list)))
	columns, rows, err := nameColumns(rowsOf(lines))
	if err != nil {
		return nil, err
	}
	var names []string
	for _, row := range rows {
		var parts []string
		for _, column := range columns {
			parts = append(parts, cell(row, column))
		}
		name := tidy(strings.Join(parts, " "))
		if strings.ContainsFunc(name, unicode.IsLetter) {
			names = append(names, name)
		} else if slices.ContainsFunc(row, looksLikeName) {
			return nil, ErrLine.With("line", fault.Quote(strings.Join(row, " ")))
		}
	}
	if names == nil {
		return nil, ErrNoNames
	}
	return names, nil
}

func cell(row []string, column int) string {
	if column >= len(row) {
		return ""
	}
	return row[column]
}

// rowsOf splits lines into cells, without titles, empty lines and numbering.
func rowsOf(lines []string) (rows [][]string) {
	lines = slices.DeleteFunc(joinQuotedCells(lines), isEmptyOrTitle)
	if len(lines) == 1 && isSentence(lines[0]) {
		lines = splitSentence(lines[0])
	}
	separator := separatorOf(lines)
	for _, line := range lines {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma = separator
		reader.LazyQuotes = true
		reader.TrimLeadingSpace = separator != '\t'
		row, _ := reader.Read() // with lazy quotes, any line is a record
		for i := range row {
			row[i] = strings.TrimRight(withoutNumbering(row[i]), ",;")
		}
		rows = append(rows, row)
	}
	return rows
}

// joinQuotedCells puts on one line a spreadsheet's cell that runs over several.
func joinQuotedCells(lines []string) []string {
	onOneLine := func(cell string) string { return strings.ReplaceAll(cell, "\n", " ") }
	return strings.Split(quotedCell.ReplaceAllStringFunc(strings.Join(lines, "\n"), onOneLine), "\n")
}

func isEmptyOrTitle(line string) bool {
	bare := Fold(strings.Trim(line, "\t ;,\"'"))
	return bare == "" || title.MatchString(bare) && !hasHeading(line)
}

// isSentence is true of a line such as "The team: Ana, Rui and Zé."
func isSentence(line string) bool {
	return !strings.Contains(line, "\t") && strings.ContainsAny(line, ",;") && !hasHeading(line)
}

func splitSentence(sentence string) []string {
	afterColon := sentence[strings.LastIndex(sentence, ":")+1:]
	names := strings.FieldsFunc(strings.TrimRight(afterColon, ". "), isSeparator)
	if len(names) == 0 {
		return nil
	}
	last := len(names) - 1
	return append(names[:last], lastOfSentence.Split(names[last], 2)...)
}

func withoutNumbering(line string) string { return numbering.ReplaceAllString(tidy(line), "") }

func isSeparator(c rune) bool { return c == '\t' || c == ';' || c == ',' || c == '|' }

// separatorOf finds what separates the cells. Commas do, unless every line is one name, like "Silva, Ana".
func separatorOf(lines []string) rune {
	for _, separator := range "\t;|" {
		if strings.ContainsRune(strings.Join(lines, ""), separator) {
			return separator
		}
	}
	for _, line := range lines {
		first, rest, _ := strings.Cut(withoutNumbering(line), ",")
		isOneName := isPartOfName(first) && isPartOfName(rest) && !strings.ContainsAny(rest, `,"`)
		if rest != "" && !isOneName {
			return ','
		}
	}
	return '\t'
}

func isPartOfName(words string) bool { return looksLikeName(words) && !isHeading(words) }

func hasHeading(line string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(line, isSeparator), isHeading)
}

func isHeading(cell string) bool { return nameHeading.MatchString(Fold(strings.Trim(cell, `":`))) }

// looksLikeName is false of numbers, dates, addresses, classes such as "5.º A", and marks such as "F".
func looksLikeName(cell string) bool {
	hasLetters := strings.ContainsFunc(cell, unicode.IsLetter)
	return hasLetters && len([]rune(tidy(cell))) > 1 && !strings.ContainsAny(cell, "0123456789@")
}

// nameColumns returns the columns that make a name, and the rows under the headings if there are any.
func nameColumns(rows [][]string) ([]int, [][]string, error) {
	at := slices.IndexFunc(rows, func(row []string) bool { return slices.ContainsFunc(row, isHeading) })
	if at < 0 {
		columns, err := guessColumn(rows)
		return columns, rows, err
	}
	headings, below := rows[at], rows[at+1:]
	columns := headedColumns(headings, below)
	repeatsHeadings := func(row []string) bool { return slices.Equal(row, headings) }
	return columns, slices.DeleteFunc(below, repeatsHeadings), nil
}

// headedColumns returns the column of names, and that of surnames if there is one. Of several headings it takes
// the one over the most names, since "Aluno" may head the pupils' numbers, beside "Nome".
func headedColumns(headings []string, rows [][]string) []int {
	best := slices.IndexFunc(headings, isHeading)
	for column, heading := range headings {
		if isHeading(heading) && distinctNames(rows, column) > distinctNames(rows, best) {
			best = column
		}
	}
	for column, heading := range headings {
		if surnameHeading.MatchString(Fold(heading)) {
			return []int{best, column}
		}
	}
	return []int{best}
}

// guessColumn returns the only column that has mostly names.
func guessColumn(rows [][]string) ([]int, error) {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	var columns []int
	for column := range width {
		if width == 1 || 2*distinctNames(rows, column) > len(rows) {
			columns = append(columns, column)
		}
	}
	if len(columns) != 1 && width > 0 {
		return nil, ErrColumns
	}
	return columns, nil
}

func distinctNames(rows [][]string, column int) int {
	names := map[string]bool{}
	for _, row := range rows {
		if looksLikeName(cell(row, column)) {
			names[cell(row, column)] = true
		}
	}
	return len(names)
}
