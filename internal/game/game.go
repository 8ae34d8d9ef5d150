// Package game is the vocabulary that every game speaks: Game, Position, Move, Player
// and Outcome. Front ends, files and engines know a game through it alone.
package game

import (
	"strings"

	"tabuleiro/internal/base/fault"
)

// Causes for refusing a move that several games share.
const (
	ErrOver     fault.Code = "move.over"
	ErrNotACell fault.Code = "move.not_a_cell"
	ErrOffBoard fault.Code = "move.off_board"
	ErrTaken    fault.Code = "move.taken"
)

// Move is one lower-case word, the same in every language, file and protocol.
type Move string

// IsGift reports whether the move hands over a piece. Any other names a cell, and so has a digit.
func (m Move) IsGift() bool { return !strings.ContainsAny(string(m), "0123456789") }

// Game is one variant of a family, such as Rastros on 7×7.
type Game interface {
	// Name is the shortest name of the variant, such as "rastros:7".
	Name() string
	// Family is the part of the name before any colon.
	Family() string
	// Board describes the variant, for a menu, and Rules teaches it, a phrase at a time.
	Board() Phrase
	Rules() []Phrase
	Start() Position
	// ParseMove gives a word its standard spelling, and reports whether it has the form
	// of a move. Only Position.Play decides whether it is legal.
	ParseMove(word string) (move Move, wellFormed bool)
}

// Position is an immutable state of a game. Positions are equal under == exactly when
// they are the same state.
type Position interface {
	Game() Game
	// Ply is the number of moves that lead here from the start.
	Ply() int
	// Turn is the player to move. Players need not alternate.
	Turn() Player
	Outcome() Outcome
	// Moves lists the legal moves in a fixed order; none once the game is over.
	Moves() []Move
	// Play returns the next position, or an error that says why the move is illegal.
	Play(move Move) (Position, error)
	Diagram() Diagram

	Evaluable
	Solvable
	Explainer
}

// Solvable is the part of a Position that proofs and books need.
type Solvable interface {
	// Promising lists the legal moves, the likeliest to be best first.
	Promising() []Move
	// Key is the same for positions of a game that a symmetry maps onto each other, and
	// for no others. All the keys of a game have one length.
	Key() string
	// Restore returns a position of the same game that has a key. It has the same Ply too, so a key must hold the
	// ply where the board does not tell it.
	Restore(key string) Position
}

// After plays a move that is known to be legal, such as one from Position.Moves.
func After(p Position, move Move) Position {
	next, err := p.Play(move)
	if err != nil {
		panic(err)
	}
	return next
}

// Perft counts the sequences of exactly depth moves from p.
func Perft(p Position, depth int) uint64 {
	if depth == 0 {
		return 1
	}
	moves := p.Moves()
	if depth == 1 {
		return uint64(len(moves))
	}
	var count uint64
	for _, move := range moves {
		count += Perft(After(p, move), depth-1)
	}
	return count
}

// Join writes moves with a separator between them.
func Join(moves []Move, separator string) string {
	words := make([]string, len(moves))
	for i, move := range moves {
		words[i] = string(move)
	}
	return strings.Join(words, separator)
}
