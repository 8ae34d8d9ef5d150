package questions

import (
	"math/rand/v2"
	"slices"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/games/quarto"
)

// This file makes the games that a program is tried on. They are the same on every run.

// turn is a piece, and the cell where it goes.
type turn struct {
	piece quarto.Piece
	cell  game.Cell
}

const (
	side   = quarto.Side
	pieces = side * side
	// noPiece is typed in the form of a piece, and names none.
	noPiece quarto.Piece = pieces
)

func (t turn) code() game.Move { return t.piece.Code() }

// at puts the piece on another cell.
func (t turn) at(row, column int) turn { return turn{t.piece, game.Cell{Row: row, Column: column}} }

// line is four cells that may win.
type line [side]game.Cell

// kindOfLine is the rows, or the columns, or one diagonal, or the squares.
type kindOfLine struct {
	name  fault.Code
	lines []line
}

// newKind has so many lines. placeOf gives the row and the column of the nth line's ith cell.
func newKind(name fault.Code, count int, placeOf func(n, i int) (row, column int)) kindOfLine {
	lines := make([]line, count)
	for n := range lines {
		for i := range side {
			lines[n][i].Row, lines[n][i].Column = placeOf(n, i)
		}
	}
	return kindOfLine{name, lines}
}

func kindsOfLine(g game.Game) []kindOfLine {
	kinds := []kindOfLine{
		newKind("program.row", side, func(n, i int) (int, int) { return n, i }),
		newKind("program.column", side, func(n, i int) (int, int) { return i, n }),
		newKind("program.diagonal", 1, func(_, i int) (int, int) { return i, i }),
		newKind("program.other_diagonal", 1, func(_, i int) (int, int) { return i, side - 1 - i }),
	}
	if g.Name() != "quarto:squares" {
		return kinds
	}
	const across = side - 1
	inSquare := func(n, i int) (int, int) { return n/across + i/2, n%across + i%2 }
	return append(kinds, newKind("program.square", across*across, inSquare))
}

// maker makes games of one variant.
type maker struct {
	game   game.Game
	random *rand.Rand
}

func newMaker(g game.Game) maker { return maker{g, rand.New(rand.NewPCG(1, 0))} }

// outcome is how some turns end. It is false if the game was over before the last of them.
func (m maker) outcome(turns []turn) (game.Outcome, bool) {
	var words []string
	for _, t := range turns {
		words = append(words, string(t.code()), string(t.cell.Move()))
	}
	r, err := record.Replay(m.game, words)
	if err != nil {
		return game.Outcome{}, false
	}
	return r.Position().Outcome(), true
}

// shuffled puts all the pieces on all the cells, in any order.
func (m maker) shuffled() []turn {
	cells := m.random.Perm(pieces)
	turns := make([]turn, pieces)
	for i, piece := range m.random.Perm(pieces) {
		turns[i] = turn{quarto.Piece(piece), game.Cell{Row: cells[i] / side, Column: cells[i] % side}}
	}
	return turns
}

// full is a game that fills the board, and is then won or drawn.
func (m maker) full(isWon bool) []turn {
	for {
		turns := m.shuffled()
		outcome, isWhole := m.outcome(turns)
		if isWhole && (outcome.Winner != game.Nobody) == isWon {
			return turns
		}
	}
}

// filling fills a line with pieces that share the traits given, and no other.
func (m maker) filling(cells line, traits ...quarto.Trait) []turn {
	for {
		turns := m.shuffled()[:side]
		if !slices.Equal(sharedBy(turns), traits) {
			continue
		}
		for i, place := range m.random.Perm(side) {
			turns[i].cell = cells[place]
		}
		return turns
	}
}

// delayed starts a game with some more turns, which change nothing but who moves last.
func (m maker) delayed(turns []turn, delay int) []turn {
	want, _ := m.outcome(turns)
	for {
		longer := slices.Concat(m.shuffled()[:delay], turns)
		outcome, isWhole := m.outcome(longer)
		if isWhole && outcome.Over == want.Over {
			return longer
		}
	}
}

const traitCount = 2 * side

func sharedBy(turns []turn) []quarto.Trait {
	var shared []quarto.Trait
	for trait := range quarto.Trait(traitCount) {
		lacks := func(t turn) bool { return !t.piece.Has(trait) }
		if !slices.ContainsFunc(turns, lacks) {
			shared = append(shared, trait)
		}
	}
	return shared
}
