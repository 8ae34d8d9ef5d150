package roster

import (
	"encoding/csv"
	"slices"
	"strings"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
)

// This file parts lines of text into cells.

var (
	quotedCell     = lazy.Regexp(`(?m)(^|[\t;,])"[^"\t]*"([\t;,]|$)`)
	lastOfSentence = lazy.Regexp(` (e|and) `)
)

func split(lines []string) [][]string {
	lines = joinQuotedCells(lines)
	if names := namesInSentence(lines); names != nil {
		return splitPlain(names)
	}
	separator := separatorOf(lines)
	rows := lists.Map(lines, func(line string) []string { return cellsOf(line, separator) })
	if slices.ContainsFunc(rows, func(cells []string) bool { return filled(cells[1:]) > 0 }) {
		return rows
	}
	return splitPlain(lists.Map(rows, func(cells []string) string { return cells[0] }))
}

// joinQuotedCells puts on one line a spreadsheet's cell that runs over several.
func joinQuotedCells(lines []string) []string {
	onOneLine := func(cell string) string { return strings.ReplaceAll(cell, "\n", " ") }
	return strings.Split(quotedCell().ReplaceAllStringFunc(strings.Join(lines, "\n"), onOneLine), "\n")
}

// cellsOf reads one line by itself, so that a stray quote cannot swallow those below. It gives at least one cell.
func cellsOf(line string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma = separator
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = separator != '\t'
	cells, err := reader.Read()
	if err != nil {
		return []string{line}
	}
	return cells
}

// namesInSentence returns the names of a list such as "The team: Ana, Rui and Zé.", or nil for any other list.
func namesInSentence(lines []string) []string {
	if len(lines) == 2 && strings.HasSuffix(Tidy(lines[0]), ":") {
		lines = lines[1:]
	}
	if len(lines) != 1 || strings.Contains(lines[0], "\t") {
		return nil
	}
	line := Tidy(lines[0])
	sentence := strings.TrimRight(line[strings.LastIndex(line, ":")+1:], ". ")
	names := strings.FieldsFunc(sentence, func(r rune) bool { return r == ',' || r == ';' })
	if len(names) < 2 || slices.ContainsFunc(names, isHeading) {
		return nil
	}
	last := len(names) - 1
	names = append(names[:last], lastOfSentence().Split(names[last], 2)...)
	isOneWord := func(name string) bool { return len(strings.Fields(name)) == 1 }
	if len(names) == 2 && isSurnameFirst(line) && slices.ContainsFunc(names, isOneWord) {
		return nil
	}
	return names
}

// separatorOf finds what parts the cells. Commas do, unless most are in names, like "Silva, Ana".
func separatorOf(lines []string) rune {
	commas := lists.Count(lines, hasCommaBetweenCells)
	for _, separator := range "\t;|" {
		found := containing(lines, string(separator))
		if found > 0 && 2*found >= commas {
			return separator
		}
	}
	if 2*commas > containing(lines, ",") {
		return ','
	}
	return '\t'
}

func hasCommaBetweenCells(line string) bool {
	if len(cellsOf(line, ',')) == 1 {
		return false
	}
	isSpaced := strings.Count(line, ",") == 1 && strings.Contains(line, ", ")
	_, rest := cutNumbering(line)
	return !isSpaced || !isSurnameFirst(runsOf(rest)[0])
}

// splitPlain parts lines that have no separator, as a PDF gives them, where words meet numbers.
func splitPlain(lines []string) (rows [][]string) {
	var whole [][]string
	names := map[string]bool{}
	for _, line := range lines {
		line = Tidy(line)
		numbering, rest := cutNumbering(line)
		if rest == "" || isTitle(line) {
			numbering, rest = "", line
		}
		whole = append(whole, []string{numbering, rest})
		runs := []string{rest}
		if !isTitle(line) {
			runs = runsOf(rest)
		}
		rows = append(rows, append([]string{numbering}, runs...))
		names[runs[0]] = true
	}
	if len(names) == 1 && len(lines) > 1 {
		return whole // only their numbers tell "Player 1" from "Player 2"
	}
	return rows
}

// runsOf gives a cell to each piece of data in a line, and to each run of words. It gives at least one.
func runsOf(line string) []string {
	words := strings.Fields(line)
	if len(words) == 0 || ordinal().MatchString(line) {
		return []string{line}
	}
	standsAlone := func(at int) bool {
		isSex := (words[at] == "F" || words[at] == "M") && at+1 < len(words) && isData(words[at+1])
		return isSex || isData(words[at])
	}
	runs := []string{words[0]}
	for at := 1; at < len(words); at++ {
		if standsAlone(at) || standsAlone(at-1) {
			runs = append(runs, words[at])
		} else {
			runs[len(runs)-1] += " " + words[at]
		}
	}
	return runs
}
