package quarto

import (
	"golang.org/x/sys/cpu"
)

// shuffle says, for each byte of a vector, which byte of the same half of another it takes.
type shuffle [32]uint8

// nothing makes a shuffle take 0.
const nothing = 0x80

// vectors are the tables of the AVX2 routines.
type vectors struct {
	surveyTables
	lineTables
	fiveTables
	fourTables
	through [cellCount]perLine
}

type surveyTables struct {
	// lacking counts the cells of each line among each set of a row's cells.
	lacking [Side][1 << Side]perLine
	// toCells takes to each cell its first, second, third and fourth line in each half.
	toCells [4]shuffle
	// barred has, by the traits that a cell arms and by the piece put on it, the pieces that
	// cannot be given next: that piece and those that it makes deadly.
	barred [1 << traitCount][pieceCount]pieceSet
	// pieceBits and pieceNumbers have a word for each piece, and nibbleCounts a byte for each nibble.
	pieceBits, pieceNumbers [pieceCount]uint16
	nibbleCounts            shuffle
	neighbours              shuffle // swaps the bytes of each word
}

func newVectors(l *layout) *vectors {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 || !cpu.X86.HasBMI2 {
		return nil
	}
	v := &vectors{through: l.through}
	v.surveyTables.fill(l)
	for at := range len(shuffle{}) {
		v.lineTables.fill(at)
		v.fiveTables.fill(at)
		v.fourTables.fill(at)
	}
	return v
}

func (t *surveyTables) fill(l *layout) {
	for at := range len(shuffle{}) {
		t.nibbleCounts[at], t.neighbours[at] = uint8(count(uint16(at%halfLanes))), uint8(at^1)
		for layer := range t.toCells {
			t.toCells[layer][at] = nothing
		}
	}
	var layers [len(shuffle{})]int
	for _, line := range l.lanes {
		for rest := line.cells; rest != 0; rest &= rest - 1 {
			at := int(line.number&halfLanes) + lowest(rest)
			t.toCells[layers[at]][at] = line.number
			layers[at]++
		}
		for row := range t.lacking {
			for set := range t.lacking[row] {
				t.lacking[row][set][line.number] = uint8(count(line.cells & cells(set<<(row*Side))))
			}
		}
	}
	for piece := range uint16(pieceCount) {
		t.pieceBits[piece], t.pieceNumbers[piece] = 1<<piece, piece
		for traits := range t.barred {
			t.barred[traits][piece] = piecesWithAny[uint8(traits)&pieceTraits[piece]] | 1<<piece
		}
	}
}

func (l *layout) survey(n, from *node, traits uint8, cell int, supply supply) {
	if l.vectors == nil {
		l.portableSurvey(n, from, traits, cell, supply)
		return
	}
	vectorSurvey(l.vectors, n, from, traits, cell, supply)
}

func (l *layout) ending(n *node, traits uint8, rest pieceSet, last int) bool {
	if l.vectors == nil || count(rest) != mostInEnding {
		return l.portableEnding(n, traits, rest, last)
	}
	return vectorEnding(l.vectors, n, traits, traitsOf(rest), last)
}

// vectorSurvey is portableSurvey with AVX2.
//
//go:noescape
func vectorSurvey(v *vectors, n, from *node, traits uint8, cell int, supply supply)

// vectorEnding is portableEnding with AVX2, for eight cells.
//
//go:noescape
func vectorEnding(v *vectors, n *node, traits uint8, pieces uint64, last int) bool
