package quarto

import "math/bits"

// survey is what one pass over the live lines tells of a position.
type survey struct {
	traits uint8 // alive on some line
	cells  cells // on some live line
	deadly uint8 // the traits that would complete a line
	// deadlyTwice are the deadly traits of more than one cell.
	deadlyTwice uint8
	// completing has the traits that would complete a line on each cell, and arming those
	// that would leave a line one piece short.
	completing, arming [cellCount]uint8
}

func (p *prospects) survey(s *survey) {
	for _, line := range p.live() {
		s.traits |= line.traits
		s.cells |= line.empty
		first, rest := bits.TrailingZeros16(line.empty)&15, line.empty&(line.empty-1)
		switch {
		case rest == 0:
			s.deadlyTwice |= s.deadly & line.traits &^ s.completing[first]
			s.deadly |= line.traits
			s.completing[first] |= line.traits
		case rest&(rest-1) == 0:
			s.arming[first] |= line.traits
			s.arming[bits.TrailingZeros16(rest)&15] |= line.traits
		}
	}
}

// staying returns the traits that are still deadly once a cell is filled.
func (s *survey) staying(cell int) uint8 { return s.deadly &^ (s.completing[cell&15] &^ s.deadlyTwice) }

// deadlyAfter returns the pieces that would complete a line once a piece is on a cell.
func (s *survey) deadlyAfter(piece Piece, cell int) pieceSet {
	return piecesWithAny[s.staying(cell)|s.arming[cell&15]&pieceTraits[piece&15]]
}

// firstTrait has the pieces with the first trait of each attribute.
var firstTrait = [attributeCount]pieceSet{0x5555, 0x3333, 0x0f0f, 0x00ff}

// fold treats pieces as alike when they differ only in attributes that no live line cares
// for. It returns one piece of each kind, and a set with as many of each kind as pieces has.
func (s *survey) fold(pieces pieceSet) (kinds, standard pieceSet) {
	kinds, standard = pieces, pieces
	for attribute, first := range &firstTrait {
		if s.traits>>(2*attribute)&3 == 0 {
			distance := 1 << attribute & 15
			kinds &^= kinds & first << distance
			low, high := standard&first, standard>>distance&first
			standard = low | high | low&high<<distance
		}
	}
	return kinds, standard
}
