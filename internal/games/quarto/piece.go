package quarto

import (
	"strings"

	"tabuleiro/internal/game"
)

// Piece is one of the sixteen pieces. It has a bit for each attribute, set when the piece
// has the second of the attribute's two traits.
type Piece uint8

const (
	attributeCount = 4
	pieceCount     = 1 << attributeCount

	noPiece Piece = pieceCount
)

// Trait is one of the eight things a piece can be. Opposites differ in the lowest bit.
type Trait uint8

// The traits, in the order in which a code spells them.
const (
	Big Trait = iota
	Tiny
	Light
	Dark
	Square
	Circle
	Filled
	Empty
	traitCount
)

const traitLetters = "btldscfe"

func (t Trait) String() string {
	return [...]string{"big", "tiny", "light", "dark", "square", "circle", "filled", "empty"}[t]
}

// Has reports whether the piece has a trait.
func (p Piece) Has(t Trait) bool { return Trait(p>>(t/2))&1 == t&1 }

// Code spells the piece, such as "blsf".
func (p Piece) Code() game.Move { return pieceCodes[p] }

var pieceCodes = func() (codes [pieceCount]game.Move) {
	for piece := range Piece(pieceCount) {
		for trait := range traitCount {
			if piece.Has(trait) {
				codes[piece] += game.Move(trait.Letter())
			}
		}
	}
	return codes
}()

// ParsePiece reads one lower-case letter of each attribute, in any order.
func ParsePiece(code string) (Piece, bool) {
	if len(code) != attributeCount {
		return 0, false
	}
	var piece, seen Piece
	for _, letter := range []byte(code) {
		trait := strings.IndexByte(traitLetters, letter)
		if trait < 0 {
			return 0, false
		}
		seen |= 1 << (trait / 2)
		piece |= Piece(trait&1) << (trait / 2)
	}
	return piece, seen == pieceCount-1
}

// Letter is the trait's letter in a piece's code.
func (t Trait) Letter() string { return traitLetters[t : t+1] }
