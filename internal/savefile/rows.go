package savefile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
)

// A board has at least this many rows and columns, and a row's line at most that many bytes.
// No more rows are looked at than many boards would have.
const (
	smallestBoard = 3
	longestRow    = 1000
	mostRows      = 200
)

// row is a line that looks like a row of a board. Its labels are still among its cells,
// because only the whole board tells the label "1" from Rastros's goal "1".
type row struct {
	line
	cells []string
}

var (
	mentionsCell = lazy.Regexp(`(?i)(^|[^\pL\d])([a-z]\d+)+($|[^\pL\d])`)
	digitRuns    = lazy.Regexp(`\d+|\D+`)
)

// isFrame reports whether a character may stand between cells, or around the board.
func isFrame(r rune) bool {
	const firstBoxDrawing, lastBoxDrawing = '─', '╿'
	return strings.ContainsRune(" |¦:,;()[]-–—_=+~¯‾", r) || r >= firstBoxDrawing && r <= lastBoxDrawing
}

func withoutFrame(text string) string { return strings.Join(strings.FieldsFunc(text, isFrame), "") }

func isRule(l line) bool { return strings.TrimFunc(l.text, isFrame) == "" }

func isBanner(l line) bool {
	return strings.Trim(l.text, "# ") == "" || strings.Trim(l.text, "* ") == ""
}

func isNumber(text string) bool { return text != "" && strings.TrimFunc(text, unicode.IsDigit) == "" }

// isGarbledRow tells "....a4##." from a sentence that mentions a cell.
func isGarbledRow(text string) bool {
	return strings.Contains(text, "..") && !strings.Contains(text, " ")
}

// hasTwoMarks is a quick test that every row passes. What is not ASCII may stand for a mark.
func hasTwoMarks(text string, notation game.Notation) bool {
	found := 0
	for i := 0; i+notation.CellWidth <= len(text) && found < 2; i++ {
		if _, ok := notation.ParseMark(text[i : i+notation.CellWidth]); ok || text[i] >= utf8.RuneSelf {
			found++
		}
	}
	return found == 2
}

// splitRow cuts a line into cells. It reports whether most of them are the notation's
// marks: a row with one wrong character is still a row, and gets its own message.
func splitRow(l line, notation game.Notation) (row, bool) {
	if len(l.text) > longestRow || !hasTwoMarks(l.text, notation) {
		return row{}, false
	}
	if mentionsCell().MatchString(l.text) && !isGarbledRow(l.text) {
		return row{}, false
	}
	r := row{line: l}
	_, digitsAreMarks := notation.ParseMark("1")
	for _, field := range strings.FieldsFunc(l.text, isFrame) {
		for _, run := range digitRuns().FindAllString(field, -1) {
			if isNumber(run) && (!digitsAreMarks || run[0] == '0') {
				r.cells = append(r.cells, run)
				continue
			}
			for cell := range slices.Chunk([]rune(run), notation.CellWidth) {
				r.cells = append(r.cells, string(cell))
			}
		}
	}
	unnumbered := len(r.cells) - lists.Count(r.cells, isNumber)
	return r, unnumbered >= smallestBoard && 3*r.strays(notation) <= unnumbered
}

// strays counts the cells that are neither marks nor numbers.
func (r row) strays(notation game.Notation) int {
	return lists.Count(r.cells, func(cell string) bool {
		_, isMark := notation.ParseMark(cell)
		return !isMark && !isNumber(cell)
	})
}

// findBlocks returns each run of rows that is tall enough to be a board.
func findBlocks(lines []line, notation game.Notation) [][]row {
	var blocks [][]row
	var run []row
	endRun := func() {
		run = trimDecoration(run, notation)
		if len(run) >= smallestBoard {
			blocks = append(blocks, run)
		}
		run = nil
	}
	for _, l := range lines {
		if len(run) > mostRows || len(blocks) > mostRows { // the file is refused whatever follows
			break
		}
		if len(run) == 0 && isBanner(l) {
			continue
		}
		if r, ok := splitRow(l, notation); ok {
			run = append(run, r)
		} else if !isRule(l) {
			endRun()
		}
	}
	endRun()
	return blocks
}

// trimDecoration drops banners such as "*****", and titles that merely resemble a row,
// from both ends of a run.
func trimDecoration(run []row, notation game.Notation) []row {
	width := commonWidth(run)
	decorates := func(r row) bool { return isBanner(r.line) || len(r.cells) != width && r.strays(notation) > 0 }
	for len(run) > 0 && decorates(run[0]) {
		run = run[1:]
	}
	for len(run) > 0 && decorates(run[len(run)-1]) {
		run = run[:len(run)-1]
	}
	return run
}

func commonWidth(rows []row) int {
	tally, common := map[int]int{}, 0
	for _, r := range rows {
		tally[len(r.cells)]++
		if tally[len(r.cells)] > tally[common] {
			common = len(r.cells)
		}
	}
	return common
}
