package questions

import (
	"math/rand/v2"
	"slices"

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

// line is four cells that may win.
type line [side]game.Cell

// kindOfLine is the rows, or the columns, or one diagonal, or the squares.
type kindOfLine struct {
	name  string
	lines []line
}

func kindsOfLine(g game.Game) []kindOfLine {
	rows, columns := make([]line, side), make([]line, side)
	var diagonal, otherDiagonal line
	for i := range side {
		for j := range side {
			rows[i][j] = game.Cell{Row: i, Column: j}
			columns[i][j] = game.Cell{Row: j, Column: i}
		}
		diagonal[i] = game.Cell{Row: i, Column: i}
		otherDiagonal[i] = game.Cell{Row: i, Column: side - 1 - i}
	}
	kinds := []kindOfLine{
		{"row", rows}, {"column", columns}, {"diagonal", []line{diagonal}}, {"other_diagonal", []line{otherDiagonal}},
	}
	if g.Name() == "quarto:squares" {
		kinds = append(kinds, kindOfLine{"square", squares()})
	}
	return kinds
}

func squares() []line {
	var all []line
	for row := range side - 1 {
		for column := range side - 1 {
			var square line
			for i := range square {
				square[i] = game.Cell{Row: row + i/2, Column: column + i%2}
			}
			all = append(all, square)
		}
	}
	return all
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
