// Package velha is Jogo da Velha (tic-tac-toe) on any board: the players take turns to
// mark a cell, and K marks in a row, column or diagonal win. Row 1 is at the top.
package velha

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

// The limits of a board's sides. The shortest side is also the shortest winning line.
const (
	minSide  = 3
	maxSide  = 19
	maxCells = maxSide * maxSide
	maxLines = 2*maxSide*(maxSide-minSide+1) + 2*(maxSide-minSide+1)*(maxSide-minSide+1)
)

// Causes for refusing a variant.
const (
	ErrVariant   fault.Code = "velha.bad_variant"
	ErrSide      fault.Code = "velha.bad_side"
	ErrShortLine fault.Code = "velha.short_line"
	ErrLongLine  fault.Code = "velha.bad_length"
)

// Family is the catalogue's entry.
var Family = game.Family{
	Name:     "velha",
	Aliases:  []string{"galo", "tictactoe"},
	Featured: []string{"velha", "velha:4", "velha:6x5:4", "velha:15x15:5"},
	Solo:     true,
	Symbols:  [2]string{marks[game.First], marks[game.Second]},
	Notation: game.Notation{CellWidth: 1, ParseMark: parseMark},
}

type shape struct{ columns, rows, length int }

// Game is one board and winning length. Cells are numbered row by row from the top left.
type Game struct {
	shape
	names []game.Move
	// lines holds every run of length cells, and through the lines that cross each cell.
	lines   [][]int
	through [][]int
}

// variants keeps one Game for each shape, so that equal positions compare equal.
var variants sync.Map

// New returns the game on a board where length marks in a row win.
func New(columns, rows, length int) (*Game, error) {
	if min(columns, rows) < minSide || max(columns, rows) > maxSide {
		return nil, ErrSide.With("min", minSide, "max", maxSide)
	}
	if length < minSide {
		return nil, ErrShortLine.With("min", minSide)
	}
	if length > max(columns, rows) {
		return nil, ErrLongLine.With("length", length, "columns", columns, "rows", rows)
	}
	s := shape{columns, rows, length}
	known, ok := variants.Load(s)
	if !ok {
		g := &Game{shape: s, names: game.CellNames(columns, rows)}
		g.traceLines()
		known, _ = variants.LoadOrStore(s, g)
	}
	return known.(*Game), nil
}

// ParseVariant reads the parts of a name that follow the family.
func ParseVariant(parts []string) (*Game, error) {
	var words []string
	switch len(parts) {
	case 0:
		return New(minSide, minSide, minSide)
	case 1:
		words = []string{parts[0], parts[0], parts[0]}
	case 2:
		columns, rows, _ := strings.Cut(parts[0], "x")
		words = []string{columns, rows, parts[1]}
	default:
		return nil, ErrVariant
	}
	var numbers [3]int
	for i, word := range words {
		number, err := strconv.ParseUint(word, 10, 16)
		if err != nil {
			return nil, ErrVariant
		}
		numbers[i] = int(number)
	}
	return New(numbers[0], numbers[1], numbers[2])
}

// traceLines numbers the lines by direction, and those of one row, column or diagonal in a run.
func (g *Game) traceLines() {
	g.through = make([][]int, g.cells())
	for _, step := range []game.Cell{{Column: 1}, {Row: 1}, {Column: 1, Row: 1}, {Column: -1, Row: 1}} {
		for first := range g.cells() {
			column, row := first%g.columns, first/g.columns
			if g.contains(column-step.Column, row-step.Row) {
				continue
			}
			var track []int
			for ; g.contains(column, row); column, row = column+step.Column, row+step.Row {
				track = append(track, row*g.columns+column)
			}
			for ; len(track) >= g.length; track = track[1:] {
				g.addLine(track[:g.length])
			}
		}
	}
}

func (g *Game) addLine(line []int) {
	for _, cell := range line {
		g.through[cell] = append(g.through[cell], len(g.lines))
	}
	g.lines = append(g.lines, line)
}

func (g *Game) contains(column, row int) bool {
	return column >= 0 && column < g.columns && row >= 0 && row < g.rows
}

func (g *Game) cells() int { return g.columns * g.rows }

// Size returns the number of columns and rows, and the length of a winning line.
func (g *Game) Size() (columns, rows, length int) { return g.columns, g.rows, g.length }

// Name implements game.Game.
func (g *Game) Name() string {
	switch {
	case g.columns != g.rows || g.columns != g.length:
		return fmt.Sprintf("velha:%dx%d:%d", g.columns, g.rows, g.length)
	case g.length != minSide:
		return fmt.Sprintf("velha:%d", g.length)
	}
	return g.Family()
}

// Family implements game.Game.
func (*Game) Family() string { return "velha" }

// Start implements game.Game.
func (g *Game) Start() game.Position { return Position{game: g} }

// ParseMove implements game.Game.
func (*Game) ParseMove(word string) (game.Move, bool) { return game.ParseCellMove(word) }

// Board implements game.Game.
func (g *Game) Board() game.Phrase {
	return game.Say("velha.board", "columns", g.columns, "rows", g.rows, "length", g.length)
}

// Rules implements game.Game.
func (g *Game) Rules() []game.Phrase {
	return []game.Phrase{game.Say("velha.rules", "length", g.length)}
}
