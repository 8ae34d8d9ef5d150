package versus

import (
	"cmp"
	"slices"
	"strings"

	"tabuleiro/internal/base/lists"
)

// side is what a cell holds, or who has won.
type side byte

const (
	nobody   side = ' '
	user     side = 'u'
	computer side = 'c'
)

// board has a side for each cell, row by row. It need not be a position that play can reach.
type board string

func (b board) at(cell int) side { return side(b[cell]) }

func (b board) with(cell int, s side) board { return b[:cell] + board(rune(s)) + b[cell+1:] }

func (b board) withAll(cells []int, s side) board {
	for _, cell := range cells {
		b = b.with(cell, s)
	}
	return b
}

func (b board) cellsOf(s side) []int {
	var cells []int
	for cell := range len(b) {
		if b.at(cell) == s {
			cells = append(cells, cell)
		}
	}
	return cells
}

func (b board) free() []int { return b.cellsOf(nobody) }

func (b board) isFull() bool { return !strings.ContainsRune(string(b), rune(nobody)) }

// geometry has the lines of a square board.
type geometry struct {
	size int
	// lines has the rows, the columns, the diagonal from the top left, and the other.
	lines [][]int
}

func newGeometry(size int) geometry {
	g := geometry{size, make([][]int, 2*size+2)}
	for cell := range size * size {
		row, column := cell/size, cell%size
		g.lines[row] = append(g.lines[row], cell)
		g.lines[size+column] = append(g.lines[size+column], cell)
		if row == column {
			g.lines[2*size] = append(g.lines[2*size], cell)
		}
		if row+column == size-1 {
			g.lines[2*size+1] = append(g.lines[2*size+1], cell)
		}
	}
	return g
}

func (g geometry) empty() board { return board(strings.Repeat(string(nobody), g.size*g.size)) }

func (b board) count(line []int, s side) int {
	count := 0
	for _, cell := range line {
		if b.at(cell) == s {
			count++
		}
	}
	return count
}

// linesOf lists the lines that a side has filled, by their numbers.
func (g geometry) linesOf(b board, s side) []int {
	var filled []int
	for number, line := range g.lines {
		if b.count(line, s) == g.size {
			filled = append(filled, number)
		}
	}
	return filled
}

// winner is nobody both for a draw and for a game that is not over.
func (g geometry) winner(b board) (winner side, isOver bool) {
	for _, s := range []side{user, computer} {
		if len(g.linesOf(b, s)) > 0 {
			return s, true
		}
	}
	return nobody, b.isFull()
}

func (g geometry) isOver(b board) bool {
	_, isOver := g.winner(b)
	return isOver
}

// isDead reports whether neither side can still fill a line.
func (g geometry) isDead(b board) bool {
	isOpen := func(line []int) bool { return b.count(line, user) == 0 || b.count(line, computer) == 0 }
	return !slices.ContainsFunc(g.lines, isOpen)
}

// threat is a line that a side would fill with one cell.
type threat struct{ line, cell int }

func (g geometry) threats(b board, s side) []threat {
	var threats []threat
	for number, line := range g.lines {
		if b.count(line, s) == g.size-1 && b.count(line, nobody) == 1 {
			gap := slices.IndexFunc(line, func(cell int) bool { return b.at(cell) == nobody })
			threats = append(threats, threat{number, line[gap]})
		}
	}
	return threats
}

func isAnswered(threats []threat, cell int) bool {
	return slices.ContainsFunc(threats, func(t threat) bool { return t.cell == cell })
}

// symbols has the letter of each side.
type symbols map[side]rune

// rows spells a board. A free cell is a space.
func (x *examiner) rows(b board) (rows []string) {
	for row := range slices.Chunk([]side(b), x.size) {
		rows = append(rows, string(lists.Map(row, func(s side) rune { return cmp.Or(x.letters[s], ' ') })))
	}
	return rows
}

// draw is for a person to read.
func (x *examiner) draw(b board) string {
	withBars := func(row string) string { return "| " + strings.Join(strings.Split(row, ""), " | ") + " |" }
	return strings.Join(lists.Map(x.rows(b), withBars), "\n")
}
