package versus

import (
	"slices"
	"strings"
	"unicode"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
)

// This file reads a board from a screen. It goes by the drawing alone, never by what the board should be.

// grid has the mark in each cell, in capitals, or a space.
type grid []rune

var (
	bar       = lazy.Regexp(`[|│║┃¦]+`)
	bracketed = lazy.Regexp(`\[([^\[\]]{1,3})\]`)
	// rule is a line between two rows. Dashes that stand alone are free cells.
	rule = lazy.Regexp(`^[^\pL\d]*([-=_]{3}|[─═━+┼])[^\pL\d]*$`)
)

// row is a line of a drawing, in parts.
type row struct {
	parts []string
	// followsRule says that a rule was drawn just above it.
	followsRule bool
}

// readGrids returns each board of a size that a text has, in order.
func readGrids(text string, size int) []grid {
	var grids []grid
	var run []row
	followsRule := false
	for line := range strings.Lines(text + "\nend") {
		line = strings.TrimSuffix(line, "\n")
		parts := partsOf(line, size)
		switch {
		case rule().MatchString(line):
			followsRule = true
			continue
		case parts == nil || isHeading(parts, size) && len(run)%size == 0 && !hasNumberedCells(text, size):
			grids = append(grids, gridsIn(run, size)...)
			run = nil
		default:
			run = append(run, row{parts, followsRule})
		}
		followsRule = false
	}
	return grids
}

// gridsIn reads rows that follow one another. Any before the last whole boards are a heading.
func gridsIn(run []row, size int) []grid {
	rows := withoutPadding(run, size)
	var grids []grid
	for rows := range slices.Chunk(rows[len(rows)%size:], size) {
		if g := gridOf(rows, size); g != nil {
			grids = append(grids, g)
		}
	}
	return grids
}

// withoutPadding keeps one line for each row of a board whose cells are several lines high.
func withoutPadding(run []row, size int) [][]string {
	var all, fullest [][]string
	ink := func(parts []string) int { return len(strings.Fields(strings.Join(parts, " "))) }
	for i, r := range run {
		all = append(all, r.parts)
		switch last := len(fullest) - 1; {
		case i == 0 || r.followsRule:
			fullest = append(fullest, r.parts)
		case ink(r.parts) > ink(fullest[last]):
			fullest[last] = r.parts
		}
	}
	if len(fullest) == size {
		return fullest
	}
	return all
}

// partsOf splits a row into its cells, and perhaps a label and what is outside its frame. It is nil for any other line.
func partsOf(line string, size int) []string {
	parts := bar().Split(line, -1)
	if len(parts) >= size && len(parts) <= size+3 {
		return parts
	}
	parts = nil
	for _, match := range bracketed().FindAllStringSubmatch(line, -1) {
		parts = append(parts, match[1])
	}
	if len(parts) == size {
		return parts
	}
	parts = strings.Fields(line)
	isLong := func(part string) bool { return len([]rune(part)) > 1 }
	isNumber := func(part string) bool { return unicode.IsDigit(rune(part[0])) }
	if len(parts) == size+1 && isNumber(parts[0]) {
		parts = parts[1:]
	}
	if len(parts) != size || slices.ContainsFunc(parts, isLong) || slices.ContainsFunc(parts, isNumber) {
		return nil
	}
	return parts
}

// isHeading reports whether a row has the labels of the columns.
func isHeading(parts []string, size int) bool {
	labels := strings.Join(strings.Fields(strings.Join(parts, "")), "")
	isRun := func(all string) bool { return len(labels) == size && strings.HasPrefix(all, labels) }
	return isRun("0123456789") || isRun("123456789") || isRun("ABCDEFGHI")
}

// hasNumberedCells reports whether free cells are drawn as their numbers, so that 1 2 3 is a row.
func hasNumberedCells(text string, size int) bool {
	for line := range strings.Lines(text) {
		for _, part := range bar().Split(line, -1)[1:] {
			part = strings.TrimSpace(part)
			if len(part) == 1 && part[0] > byte('0'+size) && part[0] <= '9' {
				return true
			}
		}
	}
	return false
}

// gridOf is nil if some cell has more than a mark.
func gridOf(rows [][]string, size int) grid {
	var g grid
	for _, parts := range rows {
		if len(parts) != len(rows[0]) {
			return nil
		}
		cells := cellsOf(parts, size, endsWithBar(rows))
		width := len([]rune(cells[1]))
		for i, cell := range cells {
			letters := []rune(cell)
			if i == 0 && len(parts) <= size+1 { // the row's label may come before it
				letters = letters[max(len(letters)-width, 0):]
			}
			mark, isMark := markOf(string(letters))
			if !isMark {
				return nil
			}
			g = append(g, mark)
		}
	}
	return g
}

// endsWithBar reports whether the rows have no room for a cell after their last bar.
func endsWithBar(rows [][]string) bool {
	for _, parts := range rows {
		last := parts[len(parts)-1]
		if strings.TrimSpace(last) != "" || len(last) >= max(len([]rune(parts[1]))-1, 1) {
			return false
		}
	}
	return true
}

func cellsOf(parts []string, size int, endsWithBar bool) []string {
	hasFrame := len(parts) >= size+2
	if len(parts) > size && (endsWithBar || hasFrame) {
		parts = parts[:len(parts)-1]
	}
	return parts[len(parts)-size:]
}

// markOf takes any digit or sign for a free cell.
func markOf(cell string) (mark rune, isMark bool) {
	letters := []rune(strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.Is(unicode.So, c) && !strings.ContainsRune("□⬜▢░", c) {
			return unicode.ToUpper(c)
		}
		return -1
	}, cell))
	if len(letters) == 0 {
		return ' ', true
	}
	return letters[0], len(letters) == 1
}

// board gives one mark to the user, and any other to the computer.
func (g grid) board(userMark rune) board {
	return board(lists.Map(g, func(mark rune) side {
		switch mark {
		case ' ':
			return nobody
		case userMark:
			return user
		}
		return computer
	}))
}
