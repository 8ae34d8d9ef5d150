// Package quarto is Blaise Müller's Quarto: each player chooses the piece that the other
// must place, and whoever completes a line of four pieces with a trait in common wins.
// Row 1 is at the top.
package quarto

import (
	"strings"
	"sync"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

// Side is the number of cells along the board.
const Side = 4

const cellCount = Side * Side

// ErrVariant refuses a name that is no variant of Quarto.
const ErrVariant fault.Code = "quarto.bad_variant"

// Family is the catalogue's entry.
var Family = game.Family{
	Name:     "quarto",
	Featured: []string{"quarto", "quarto:squares"},
	Notation: game.Notation{CellWidth: attributeCount, ParseMark: parseMark},
}

// A set of cells has one bit for each:
//
//	a1 b1 c1 d1     0  1  2  3
//	a2 b2 c2 d2     4  5  6  7
//	a3 b3 c3 d3     8  9 10 11
//	a4 b4 c4 d4    12 13 14 15
type cells = uint16

// Game is Quarto with one set of winning lines.
type Game struct {
	name       string
	lines      []cells
	symmetries func() []symmetry
	layout     func() *layout
}

func newGame(name string, lines []cells) *Game {
	return &Game{name, lines, symmetriesOf(lines), sync.OnceValue(func() *layout { return newLayout(lines) })}
}

var (
	straightLines = []cells{0x000f, 0x00f0, 0x0f00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248}
	squareLines   = []cells{0x0033, 0x0066, 0x00cc, 0x0330, 0x0660, 0x0cc0, 0x3300, 0x6600, 0xcc00}

	classic     = newGame("quarto", straightLines)
	withSquares = newGame("quarto:squares", append(squareLines, straightLines...))

	cellNames = game.CellNames(Side, Side)
)

// ParseVariant reads the parts of a name that follow the family.
func ParseVariant(parts []string) (*Game, error) {
	switch {
	case len(parts) == 0:
		return classic, nil
	case len(parts) == 1 && parts[0] == "squares":
		return withSquares, nil
	}
	return nil, ErrVariant
}

// Name implements game.Game.
func (g *Game) Name() string { return g.name }

// Family implements game.Game.
func (*Game) Family() string { return "quarto" }

// Start implements game.Game.
func (g *Game) Start() game.Position { return Position{game: g, hand: noPiece} }

// ParseMove implements game.Game.
func (*Game) ParseMove(word string) (game.Move, bool) {
	if piece, ok := ParsePiece(strings.ToLower(word)); ok {
		return piece.Code(), true
	}
	return game.ParseCellMove(word)
}

// Board implements game.Game.
func (g *Game) Board() game.Phrase {
	if g == withSquares {
		return game.Say("quarto.board_squares")
	}
	return game.Say("quarto.board")
}

// Rules implements game.Game.
func (g *Game) Rules() []game.Phrase {
	if g == withSquares {
		return append(classic.Rules(), game.Say("quarto.rules_squares"))
	}
	return []game.Phrase{game.Say("quarto.rules")}
}
