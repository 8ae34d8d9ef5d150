// Package rastros is Bill Taylor's Rastros (Slimetrail): both players move one white
// piece, which leaves a black trail, each hoping to bring it to their own corner or to
// leave the other with no move. Row 1 is at the bottom.
package rastros

import (
	"cmp"
	"strconv"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

const (
	minSize = 5
	maxSize = 8
)

// ErrVariant refuses a name that is no variant of Rastros.
const ErrVariant fault.Code = "rastros.bad_variant"

// Family is the catalogue's entry.
var Family = game.Family{
	Name:     "rastros",
	Featured: []string{"rastros:7", "rastros", "rastros:6", "rastros:5"},
	Notation: game.Notation{CellWidth: 1, ParseMark: parseMark, RowOneAtBottom: true, OfSize: ofSize},
}

// Game is Rastros on one size of board.
type Game struct {
	size  int
	board cells
	goals [2]int
}

var variants = func() (games [maxSize + 1]*Game) {
	for size := minSize; size <= maxSize; size++ {
		g := &Game{size: size, goals: [2]int{0, cellAt(size-1, size-1)}}
		for row := range size {
			g.board |= (1<<size - 1) << cellAt(0, row)
		}
		games[size] = g
	}
	return games
}()

// ParseVariant reads the parts of a name that follow the family.
func ParseVariant(parts []string) (*Game, error) {
	if len(parts) == 0 {
		return variants[maxSize], nil
	}
	size, err := strconv.ParseUint(parts[0], 10, 8)
	if len(parts) > 1 || err != nil || size < minSize || size > maxSize {
		return nil, ErrVariant.With("min", minSize, "max", maxSize)
	}
	return variants[size], nil
}

// Size is the number of cells along a side.
func (g *Game) Size() int { return g.size }

// Goal is the cell where a player wins.
func (g *Game) Goal(p game.Player) game.Move { return cellNames[g.goals[p.Index()]] }

// Name implements game.Game.
func (g *Game) Name() string {
	if g.size == maxSize {
		return g.Family()
	}
	return g.Family() + ":" + strconv.Itoa(g.size)
}

// Family implements game.Game.
func (*Game) Family() string { return "rastros" }

// Start implements game.Game.
func (g *Game) Start() game.Position {
	middle := (g.size + 1) / 2
	return Position{game: g, white: cellAt(middle, middle)}
}

// ParseMove implements game.Game.
func (*Game) ParseMove(word string) (game.Move, bool) { return game.ParseCellMove(word) }

// Board implements game.Game.
func (g *Game) Board() game.Phrase {
	named := map[int]string{7: "rastros.board_schools", 8: "rastros.board_course"}
	return game.Say(cmp.Or(named[g.size], "rastros.board"), "size", g.size)
}

// Rules implements game.Game.
func (g *Game) Rules() []game.Phrase {
	return []game.Phrase{game.Say("rastros.rules", "first", g.Goal(game.First), "second", g.Goal(game.Second))}
}
