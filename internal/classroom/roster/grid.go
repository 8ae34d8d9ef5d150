package roster

import (
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/lists"
)

// grid is a sheet's rows, parted at its headings.
type grid struct {
	titles   [][]string
	headings []string
	body     [][]string
}

// gridOf takes for the headings the fullest of the first rows that names a column of names.
func gridOf(rows [][]string) grid {
	const mostTitles = 12
	g := grid{headings: make([]string, len(rows[0])), body: rows}
	for at, row := range rows[:min(len(rows), mostTitles)] {
		if slices.ContainsFunc(row, isHeading) && filled(row) > filled(g.headings) {
			g = grid{titles: rows[:at], headings: row, body: rows[at+1:]}
		}
	}
	return g
}

func (g grid) column(at int) []string {
	return lists.Map(g.body, func(row []string) string { return row[at] })
}

// names lists those in a column, each once.
func (g grid) names(column int) []string {
	return lists.Distinct(lists.Keep(lists.Map(g.column(column), bareName), looksLikeName))
}

// nameColumns returns the column of names, and that of surnames if there is one.
func (g grid) nameColumns() []int {
	names := g.likeliestColumn()
	surnames := slices.IndexFunc(g.headings, func(cell string) bool { return surnameHeading().MatchString(Fold(cell)) })
	if surnames < 0 || surnames == names || !headsNames(g.headings[names]) {
		return []int{names}
	}
	return []int{names, surnames}
}

// likeliestColumn trusts a heading that has names under it: "Aluno" may head the pupils' numbers, beside "Nome".
// With none, it takes the first column that has about the most names, and prefers whole names to single words.
func (g grid) likeliestColumn() int {
	names, most := make([][]string, len(g.headings)), 0
	for column := range names {
		names[column] = g.names(column)
		most = max(most, len(names[column]))
	}
	isFull := func(column int) bool { return 4*len(names[column]) >= 3*most }
	for _, suits := range []func(column int) bool{
		func(column int) bool { return headsNames(g.headings[column]) && len(names[column]) > 0 },
		func(column int) bool { return headsNames(g.headings[column]) && filled(g.column(column)) == 0 },
		func(column int) bool { return isFull(column) && 2*containing(names[column], " ") > len(names[column]) },
		isFull,
	} {
		for column := range names {
			if suits(column) {
				return column
			}
		}
	}
	return 0
}

// stacked puts under each other the blocks of a list that was printed side by side.
func (g grid) stacked() grid {
	for second := range g.headings {
		// The names are in the first block, which is as wide as the step from them to the next.
		for first := 0; 2*first < second; first++ {
			if g.continues(first, second) {
				width := second - first
				return grid{blocks(g.titles, width), g.headings[:width], blocks(g.body, width)}
			}
		}
	}
	return g
}

// continues reports whether a column of names goes on in another: by their heading, or else by their numbering.
func (g grid) continues(first, second int) bool {
	if g.headings[first] != g.headings[second] {
		return false
	}
	if g.headings[first] != "" {
		return headsNames(g.headings[first])
	}
	if first == 0 {
		return false
	}
	const widestGap = 3 // pupils who leave take their numbers with them
	left, right := g.risingNumbers(first-1), g.risingNumbers(second-1)
	if left == nil || right == nil {
		return false
	}
	followsOn := right[0] >= left[0] && right[0] <= left[len(left)-1]+widestGap
	return followsOn && len(g.names(first)) > 0 && len(g.names(second)) > 0
}

// risingNumbers returns the numbers in a column, or nil unless each is above the last.
func (g grid) risingNumbers(column int) (numbers []int) {
	for _, cell := range g.column(column) {
		number, err := strconv.Atoi(strings.TrimRight(cell, ".)"))
		if err != nil {
			continue
		}
		if len(numbers) > 0 && number <= numbers[len(numbers)-1] {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// blocks cuts rows into blocks of some width, and lists the rows of one block after another.
func blocks(rows [][]string, width int) (stacked [][]string) {
	for start := 0; len(rows) > 0 && start < len(rows[0]); start += width {
		for _, row := range rows {
			cells := make([]string, width)
			copy(cells, row[start:])
			if filled(cells) > 0 {
				stacked = append(stacked, cells)
			}
		}
	}
	return stacked
}
