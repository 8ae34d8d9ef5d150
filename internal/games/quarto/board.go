package quarto

import "math/bits"

// board is the pieces placed: the cells taken, and for each attribute the cells whose
// piece has its bit set.
type board struct {
	taken  cells
	planes [attributeCount]cells
}

func (b board) with(piece Piece, cell int) board {
	b.taken |= 1 << cell
	for attribute := range b.planes {
		b.planes[attribute] |= cells(piece>>attribute&1) << cell
	}
	return b
}

func (b board) at(cell int) (piece Piece, taken bool) {
	for attribute, plane := range b.planes {
		piece |= Piece(plane>>cell&1) << attribute
	}
	return piece, b.taken>>cell&1 != 0
}

// shared returns a bit for each trait that all the pieces on a line have.
func (b board) shared(line cells) (traits uint8) {
	placed := line & b.taken
	for attribute, plane := range b.planes {
		if plane&placed == 0 {
			traits |= 1 << (2 * attribute)
		}
		if plane&placed == placed {
			traits |= 2 << (2 * attribute)
		}
	}
	return traits
}

func (b board) completes(line cells) bool { return b.taken&line == line && b.shared(line) != 0 }

func (b board) completesAny(lines []cells) bool {
	for _, line := range lines {
		if b.taken&line == line && b.completes(line) { // most lines are not full, and spare the call
			return true
		}
	}
	return false
}

// lacksOne reports whether a line has exactly one empty cell.
func (b board) lacksOne(line cells) bool { return count(line&^b.taken) == 1 }

func count(set uint16) int  { return bits.OnesCount16(set) }
func lowest(set uint16) int { return bits.TrailingZeros16(set) & 15 }

// pieceSet has one bit for each piece.
type pieceSet = uint16

// piecesWithAny maps a set of traits to the pieces that have at least one of them.
var piecesWithAny = func() (sets [1 << traitCount]pieceSet) {
	for traits := range sets {
		for piece := range Piece(pieceCount) {
			if pieceTraits[piece]&uint8(traits) != 0 {
				sets[traits] |= 1 << piece
			}
		}
	}
	return sets
}()

// pieceTraits has a bit for each of a piece's four traits.
var pieceTraits = func() (traits [pieceCount]uint8) {
	for piece := range traits {
		for attribute := range attributeCount {
			traits[piece] |= 1 << (2*attribute + piece>>attribute&1)
		}
	}
	return traits
}()

// deadly returns the pieces that would complete one of the lines.
func (b board) deadly(lines []cells) pieceSet {
	var traits uint8
	for _, line := range lines {
		if b.lacksOne(line) {
			traits |= b.shared(line)
		}
	}
	return piecesWithAny[traits]
}

// winningCells returns the cells where a piece would complete one of the lines.
func (b board) winningCells(piece Piece, lines []cells) (winning cells) {
	for _, line := range lines {
		if b.lacksOne(line) && b.shared(line)&pieceTraits[piece] != 0 {
			winning |= line &^ b.taken
		}
	}
	return winning
}
