package quarto

import (
	"math/bits"

	"golang.org/x/sys/cpu"
)

// shuffle says, for each byte of a vector, which byte of the same half of another it takes.
type shuffle [32]uint8

// nothing makes a shuffle take 0.
const nothing = 0x80

// vectors are the tables of the AVX2 routines.
type vectors struct {
	surveyTables
	endingTables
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

// endingTables move the bytes of an ending about. A set is the number of its byte.
type endingTables struct {
	sets shuffle // each byte's own number
	// last and lastWords, used in turn, make a cell the last of five.
	last      [endingLeft]shuffle
	lastWords [endingLeft][8]uint32
	// small takes the sets of one and two cells, from both halves, each to a byte of its own.
	small shuffle
	// singles and pairs then take to each cell's double word the set of another cell, alone and with it.
	singles, pairs [endingLeft - 1]shuffle
	// without and with take, to a word for each of four cells, the sets without it and with it.
	without, with shuffle
	// ofThree takes sets of the cells c, x and y, numbered 1, 2 and 4, from a word to the byte for each c.
	ofThree [8]shuffle
	// Of a double word of pieces, piece takes one to every byte. The other two take the pieces that
	// follow it among the last three, to the low and the high half of each word.
	piece, second, third [4]shuffle
}

func newVectors(l *layout) *vectors {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasPOPCNT {
		return nil
	}
	v := &vectors{through: l.through}
	v.surveyTables.fill(l)
	v.endingTables.fill()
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

func (t *endingTables) fill() {
	// smallAt is where small puts a set. Those with the fifth cell go where larger sets were.
	smallAt := func(set int) uint8 {
		if set < halfLanes {
			return uint8(set)
		}
		return uint8(^set) % halfLanes
	}
	for at := range len(shuffle{}) {
		t.sets[at], t.small[at] = uint8(at), nothing
		for cell := range t.last {
			t.last[cell][at] = uint8(swapBits(at, min(cell, 3), 3))
			t.lastWords[cell][at/4] = uint32(swapBits(at, max(cell, 3), 4) / 4)
		}
		for k := range t.singles {
			cell := at / 4 % endingLeft
			other := 1 << ((cell + k + 1) % endingLeft)
			t.singles[k][at], t.pairs[k][at] = smallAt(other), smallAt(other|1<<cell)
		}
		word, inWord := at/8, at%8
		t.without[at], t.with[at] = uint8(swapBits(inWord, word, 3)), uint8(swapBits(inWord|8, word, 3))
		for set := range t.ofThree {
			turned := set << (at % 4 % 3)
			t.ofThree[set][at] = uint8(word*8 + (turned|turned>>3)%8)
		}
		for k := range t.piece {
			half := inWord / 4
			t.piece[k][at], t.second[k][at], t.third[k][at] = uint8(k), uint8(1+(k+half)%3), uint8(1+(k+1-half)%3)
		}
	}
	for set := range len(shuffle{}) {
		if size := bits.OnesCount(uint(set)); size == 1 || size == 2 {
			t.small[set&halfLanes+int(smallAt(set))] = uint8(set)
		}
	}
}

// swapBits exchanges two cells in a set.
func swapBits(set, a, b int) int {
	differ := (set>>a ^ set>>b) & 1
	return set ^ differ<<a ^ differ<<b
}

func (l *layout) survey(n, from *node, traits uint8, cell int, supply supply) {
	if l.vectors == nil {
		l.portableSurvey(n, from, traits, cell, supply)
		return
	}
	vectorSurvey(l.vectors, n, from, traits, cell, supply)
}

func (l *layout) ending(from *node, traits uint8, cell int, pieces uint64, win bool) bool {
	if l.vectors == nil {
		return l.portableEnding(from, traits, cell, pieces, win)
	}
	return vectorEnding(l.vectors, from, traits, cell, pieces, win)
}

// vectorSurvey is portableSurvey with AVX2.
//
//go:noescape
func vectorSurvey(v *vectors, n, from *node, traits uint8, cell int, supply supply)

// vectorEnding is portableEnding with AVX2.
//
//go:noescape
func vectorEnding(v *vectors, from *node, traits uint8, cell int, pieces uint64, win bool) bool
