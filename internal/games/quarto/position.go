package quarto

import (
	"math/bits"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
)

// Causes for refusing a move.
const (
	ErrNotAPiece fault.Code = "quarto.not_a_piece"
	ErrUsed      fault.Code = "quarto.used"
	ErrMustGive  fault.Code = "quarto.must_give"
	ErrMustPlace fault.Code = "quarto.must_place"
)

// Position is the board, and the piece in hand if one has been given.
type Position struct {
	game  *Game
	board board
	used  pieceSet // placed or in hand
	hand  Piece
	won   bool
}

// Game implements game.Position.
func (p Position) Game() game.Game { return p.game }

// Ply implements game.Position.
func (p Position) Ply() int { return count(p.used) + count(p.board.taken) }

// Turn implements game.Position. The turn passes when a piece is given.
func (p Position) Turn() game.Player { return game.Alternating(count(p.used)) }

// Outcome implements game.Position.
func (p Position) Outcome() game.Outcome {
	if p.won {
		return game.WonBy(p.Turn())
	}
	return game.Outcome{Over: ^p.board.taken == 0}
}

// Moves implements game.Position.
func (p Position) Moves() []game.Move {
	if p.Outcome().Over {
		return nil
	}
	open, names := ^p.board.taken, cellNames
	if p.hand == noPiece {
		open, names = ^p.used, pieceCodes[:]
	}
	moves := make([]game.Move, 0, count(open))
	for ; open != 0; open &= open - 1 {
		moves = append(moves, names[lowest(open)])
	}
	return moves
}

// Play implements game.Position.
func (p Position) Play(move game.Move) (game.Position, error) {
	if p.Outcome().Over {
		return nil, game.ErrOver
	}
	if p.hand == noPiece {
		return p.playPiece(move)
	}
	return p.playCell(move)
}

func (p Position) playPiece(move game.Move) (game.Position, error) {
	if _, isCell := game.ParseCell(move); isCell {
		return nil, ErrMustGive.With("move", move)
	}
	piece, ok := ParsePiece(string(move))
	if !ok {
		return nil, ErrNotAPiece.With("move", fault.Quote(string(move)))
	}
	if p.used>>piece&1 != 0 {
		return nil, ErrUsed.With("move", move)
	}
	return p.give(piece), nil
}

func (p Position) playCell(move game.Move) (game.Position, error) {
	if _, isPiece := ParsePiece(string(move)); isPiece {
		return nil, ErrMustPlace.With("move", move)
	}
	cell, err := game.Locate(move, Side, Side)
	if err != nil {
		return nil, err
	}
	if _, taken := p.At(cell); taken {
		return nil, game.ErrTaken.With("move", move)
	}
	return p.place(cell.Row*Side + cell.Column), nil
}

func (p Position) give(piece Piece) Position {
	p.hand, p.used = piece, p.used|1<<piece
	return p
}

func (p Position) place(cell int) Position {
	p = p.placeSafe(cell)
	p.won = p.board.completesAny(p.game.lines)
	return p
}

// placeSafe is place for a piece that is known to win nowhere.
func (p Position) placeSafe(cell int) Position {
	p.board, p.hand = p.board.with(p.hand, cell), noPiece
	return p
}

// At returns the piece on a cell, if there is one.
func (p Position) At(cell game.Cell) (piece Piece, taken bool) {
	return p.board.at(cell.Row*Side + cell.Column)
}

// InHand returns the piece that must be placed, if one has been given.
func (p Position) InHand() (piece Piece, given bool) { return p.hand, p.hand != noPiece }

// Left lists the pieces that have not been given.
func (p Position) Left() []Piece {
	var left []Piece
	for piece := range Piece(pieceCount) {
		if p.used>>piece&1 == 0 {
			left = append(left, piece)
		}
	}
	return left
}

// Line is four cells, and the traits that their pieces share.
type Line struct {
	Cells  []game.Move
	Traits []Trait
}

// WinningLines lists the lines that the last piece completed.
func (p Position) WinningLines() []Line {
	var lines []Line
	for _, line := range p.game.lines {
		if p.board.completes(line) {
			lines = append(lines, p.describe(line))
		}
	}
	return lines
}

func (p Position) describe(line cells) Line {
	var described Line
	for rest := line; rest != 0; rest &= rest - 1 {
		described.Cells = append(described.Cells, cellNames[lowest(rest)])
	}
	for rest := p.board.shared(line); rest != 0; rest &= rest - 1 {
		described.Traits = append(described.Traits, Trait(bits.TrailingZeros8(rest)))
	}
	return described
}

// Diagram implements game.Position.
func (p Position) Diagram() game.Diagram {
	return game.NewDiagram(Side, Side, func(column, line int) string {
		if piece, taken := p.At(game.Cell{Column: column, Row: line}); taken {
			return string(piece.Code())
		}
		return emptyMark
	})
}

const emptyMark = "...."

func parseMark(text string) (string, bool) {
	if piece, ok := ParsePiece(strings.ToLower(text)); ok {
		return string(piece.Code()), true
	}
	return emptyMark, strings.Trim(text, ".") == ""
}
