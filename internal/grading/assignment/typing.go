package assignment

import (
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/game"
)

// DialectName is what a dialect's file is called in a submission.
const DialectName = "tabuleiro.toml"

// Typing says how a program is typed at. A dialect is a file of these keys alone.
type Typing struct {
	// Start answers what is asked before the first move. If it is nil, the checks find their own way.
	Start []string `toml:"start"`
	Cell  Spelling `toml:"cell"`
	Piece Spelling `toml:"piece"`
	// Pieces is the order in which the program numbers the pieces of Quarto, as their codes.
	Pieces []string `toml:"pieces"`
	// CellFirst says that a turn asks for the cell, and then for the piece.
	CellFirst bool `toml:"cell_first"`
	// SecondGame says that the program offers one, which Yes accepts and No declines.
	SecondGame bool   `toml:"second_game"`
	Yes        string `toml:"yes"`
	No         string `toml:"no"`
}

// Spelling is what is typed for a cell or a piece, with fields such as "{row:1}" or "{size:b/t}".
// A line break in it starts another line.
type Spelling string

var field = lazy.Regexp(`\{(\w+):([^{}]*)\}`)

// The fields that count something. Each is followed by its first value: 0, 1, a or A.
var (
	cellFields  = []string{"row", "column", "cell"}
	pieceFields = []string{"piece", "left"}
	firstValues = []string{"0", "1", "a", "A"}
)

// traitFields are followed by two words. They are in the order of the letters of a piece's code.
var traitFields = []string{"size", "colour", "shape", "top"}

// firstOfEachTrait is the piece that has the first word of each trait.
const firstOfEachTrait = "blsf"

// SpellCell returns the lines that name a cell on a board of some width. The cell may lie off the board.
func (t Typing) SpellCell(cell game.Cell, width int) []string {
	counts := map[string]int{"row": cell.Row, "column": cell.Column, "cell": cell.Row*width + cell.Column}
	return t.Cell.fill(func(name, first string) string { return count(first, counts[name]) })
}

// SpellPiece returns the lines that name a piece of Quarto, when some are already used.
func (t Typing) SpellPiece(piece game.Move, used []game.Move) []string {
	number := slices.Index(t.Pieces, string(piece))
	isLeft := func(earlier string) bool { return !slices.Contains(used, game.Move(earlier)) }
	return t.Piece.fill(func(name, values string) string {
		switch name {
		case "piece":
			return count(values, number)
		case "left":
			return count(values, lists.Count(t.Pieces[:max(number, 0)], isLeft))
		}
		first, second, _ := strings.Cut(values, "/")
		trait := slices.Index(traitFields, name)
		if piece[trait] == firstOfEachTrait[trait] {
			return first
		}
		return second
	})
}

// SpellNoPiece returns lines in the form of a piece that name none.
func (t Typing) SpellNoPiece() []string {
	const beyondTheLast = 20
	return t.Piece.fill(func(name, values string) string {
		if slices.Contains(pieceFields, name) {
			return count(values, beyondTheLast)
		}
		return "z"
	})
}

// Has reports whether the spelling has a field.
func (s Spelling) Has(name string) bool { return strings.Contains(string(s), "{"+name+":") }

// CountsFromZero reports whether some field does.
func (s Spelling) CountsFromZero() bool { return strings.Contains(string(s), ":0}") }

func (s Spelling) fill(value func(name, argument string) string) []string {
	text := field().ReplaceAllStringFunc(string(s), func(whole string) string {
		parts := field().FindStringSubmatch(whole)
		return value(parts[1], parts[2])
	})
	return strings.Split(text, "\n")
}

// count writes a number that is counted from 0 as it is written when counted from a first value.
func count(first string, number int) string {
	switch first {
	case "0":
		return strconv.Itoa(number)
	case "1":
		return strconv.Itoa(number + 1)
	}
	return string(rune(int(first[0]) + number))
}
