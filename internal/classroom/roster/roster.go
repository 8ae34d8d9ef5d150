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
)

// Causes for refusing a list.
const (
	ErrNoNames fault.Code = "roster.no_names"
	ErrColumns fault.Code = "roster.which_column"
	ErrLine    fault.Code = "roster.bad_line"
)

var (
	// The headings are matched on folded text.
	nameHeading    = regexp.MustCompile(`^((primeiro|first|full|given) ?)?(nomes?|names?|alun[oa]s?( ?\(a\)|/a)?|estudantes?|students?|pupils?|jogador(es)?|players?)( (completo|proprio|name|d[oa]s? alun.*|d[oa] estudante))?$`)
	surnameHeading = regexp.MustCompile(`^(apelidos?|sobrenomes?|ultimo nome|surnames?|(last|family) ?name)$`)
	title          = regexp.MustCompile(`^(#+ |sep=|(turma|class|classe|lista|list|total|escola|school|clube|club|ano)\b)|:$`)
	numbering      = regexp.MustCompile(`(?i)^(n\.?[º°o]\.? *)?\d+ *[º°ª]?[ .):\-–—]+|^[-*•·–—]+ *`)
	quotedCell     = regexp.MustCompile(`(?m)(^|[\t;,])"[^"\t]*"`)
	lastOfSentence = regexp.MustCompile(` (e|and) `)
)

// Fold makes names equal that differ only in letter case, accents or spacing.
func Fold(name string) string {
	bare, _, _ := transform.String(transform.Chain(norm.NFD, runes.Remove(runes.In(unicode.Mn))), name)
	return strings.ToLower(tidy(bare))
}

func tidy(text string) string { return strings.Join(strings.Fields(text), " ") }

// Parse returns the names in a text, in order and with any that repeat.
func Parse(text string) (names []string, _ error) {
	rows := rowsOf(norm.NFC.String(strings.NewReplacer("\ufeff", "", "\u200b", "", "\u200e", "", "\r", "\n").Replace(text)))
	columns, rows, err := nameColumns(rows)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		var parts []string
		for _, column := range columns {
			parts = append(parts, cell(row, column))
		}
		if name := tidy(strings.Join(parts, " ")); strings.ContainsFunc(name, unicode.IsLetter) {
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

// rowsOf splits a text into cells, without its titles, empty lines and numbering.
func rowsOf(text string) (rows [][]string) {
	text = quotedCell.ReplaceAllStringFunc(text, func(cell string) string { return strings.ReplaceAll(cell, "\n", " ") })
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool {
		bare := Fold(strings.Trim(line, "\t ;,\"'"))
		return bare == "" || title.MatchString(bare) && !hasHeading(line)
	})
	if len(lines) == 1 && !strings.Contains(lines[0], "\t") && strings.ContainsAny(lines[0], ",;") && !hasHeading(lines[0]) { // "The team: Ana, Rui and Zé."
		sentence := strings.TrimRight(lines[0][strings.LastIndex(lines[0], ":")+1:], ". ")
		lines = strings.FieldsFunc(sentence, isSeparator)
		if last := len(lines) - 1; last >= 0 {
			lines = append(lines[:last], lastOfSentence.Split(lines[last], 2)...)
		}
	}
	separator := separatorOf(lines)
	for _, line := range lines {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		row, _ := reader.Read() // with lazy quotes, any line is a record
		for i := range row {
			row[i] = strings.TrimRight(numbering.ReplaceAllString(tidy(row[i]), ""), ",;")
		}
		rows = append(rows, row)
	}
	return rows
}

func isSeparator(c rune) bool { return c == '\t' || c == ';' || c == ',' || c == '|' }

// separatorOf takes a comma for one unless every line is like "Silva, Ana".
func separatorOf(lines []string) rune {
	for _, separator := range "\t;|" {
		if strings.ContainsRune(strings.Join(lines, ""), separator) {
			return separator
		}
	}
	for _, line := range lines {
		first, rest, _ := strings.Cut(numbering.ReplaceAllString(tidy(line), ""), ",")
		if rest != "" && (isHeading(first) || isHeading(rest) || !looksLikeName(first) || !looksLikeName(rest) || strings.ContainsAny(rest, `,"`)) {
			return ','
		}
	}
	return '\t'
}

func hasHeading(line string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(line, isSeparator), isHeading)
}

func isHeading(text string) bool { return nameHeading.MatchString(Fold(strings.Trim(text, `":`))) }

// looksLikeName is false of numbers, dates, addresses, classes such as "5.º A", and marks such as "F".
func looksLikeName(text string) bool {
	return len([]rune(tidy(text))) > 1 && strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsAny(text, "0123456789@")
}

// nameColumns returns the columns that make a name, and the rows under the headings if there are any.
func nameColumns(rows [][]string) (columns []int, _ [][]string, _ error) {
	width := 0
	for i, row := range rows {
		if width = max(width, len(row)); !slices.ContainsFunc(row, isHeading) {
			continue
		}
		// "Aluno" may head the pupils' numbers, beside "Nome".
		for column, heading := range row {
			if isHeading(heading) && (columns == nil || distinctNames(rows[i+1:], column) > distinctNames(rows[i+1:], columns[0])) {
				columns = []int{column}
			}
		}
		if surname := slices.IndexFunc(row, func(text string) bool { return surnameHeading.MatchString(Fold(text)) }); surname >= 0 {
			columns = append(columns, surname)
		}
		return columns, slices.DeleteFunc(slices.Clone(rows[i+1:]), func(other []string) bool { return slices.Equal(other, row) }), nil
	}
	for column := range width {
		if width == 1 || 2*distinctNames(rows, column) > len(rows) {
			columns = append(columns, column)
		}
	}
	if len(columns) != 1 && width > 0 {
		return nil, nil, ErrColumns
	}
	return columns, rows, nil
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
