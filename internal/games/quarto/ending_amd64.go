package quarto

import "math/bits"

// These tables move the bytes of an ending about, when so many pieces are left. A set is the
// number of its byte. Each fill sets one byte of all the shuffles.

type sixTables struct {
	sets [2]shuffle // each byte's own number
	// Both vectors of the ending go through small. Then outlook takes from each, to a byte for each
	// cell, the set of another cell: alone in the low half, and with that cell in the high one.
	outlook [2][endingLeft - 1]shuffle
	// pieces takes to a word for each gift, in two vectors, that piece or one so many after it.
	pieces [2][endingLeft]shuffle
	// spare is 0xff for the two bytes of each word that have no cell.
	spare shuffle
	// costs puts the gifts' packed sums in order.
	costs shuffle
	// others takes the pieces but a gift, twice over.
	others [endingLeft]shuffle
}

type fiveTables struct {
	// last and lastWords, used in turn, make a cell the last of five.
	last      [5]shuffle
	lastWords [5][8]uint32
	// small takes the sets of up to two cells, from both halves, each to a byte of its own.
	small shuffle
	// singles and pairs then take to each cell's double word the set of another cell, alone and with it.
	singles, pairs [4]shuffle
}

type fourTables struct {
	// without and with take, to a word for each of four cells, the sets without it and with it.
	without, with shuffle
	// ofThree takes sets of the cells c, x and y, numbered 1, 2 and 4, from a word to the byte for each c.
	ofThree [8]shuffle
	// Of a double word of pieces, piece takes one to every byte. The other two take the pieces that
	// follow it among the last three, to the low and the high half of each word.
	piece, second, third [4]shuffle
}

// smallAt is where small puts a set. Those with the fifth cell go where larger sets were.
func smallAt(set int) uint8 {
	if set < halfLanes {
		return uint8(set)
	}
	return uint8(^set) % halfLanes
}

func (t *sixTables) fill(at int) {
	const vectorSets = len(shuffle{})
	word, cell := at/8, at%8
	for vector := range t.sets {
		t.sets[vector][at] = uint8(vector*vectorSets + at)
		for k := range t.outlook[vector] {
			set := 1<<((cell+k+1)%endingLeft) | at/halfLanes<<cell
			t.outlook[vector][k][at] = nothing
			if cell < endingLeft && set/vectorSets == vector {
				t.outlook[vector][k][at] = smallAt(set % vectorSets)
			}
		}
		for k := range t.pieces[vector] {
			t.pieces[vector][k][at] = uint8((4*vector + word + k) % endingLeft)
		}
	}
	if cell >= endingLeft {
		t.spare[at] = 0xff
	}
	packedAt := [8]int{0, 4, 2, 6, 1, 5, 3, 7}
	t.costs[at] = uint8(2*packedAt[at/2%8] + at%2)
	for gift := range t.others {
		t.others[gift][at] = uint8((gift + 1 + at%5) % endingLeft)
	}
}

func (t *fiveTables) fill(at int) {
	for cell := range t.last {
		t.last[cell][at] = uint8(swapBits(at, min(cell, 3), 3))
		t.lastWords[cell][at/4] = uint32(swapBits(at, max(cell, 3), 4) / 4)
	}
	t.small[at] = nothing
	for set := at & halfLanes; set < at&halfLanes+halfLanes; set++ {
		if bits.OnesCount(uint(set)) <= 2 && int(smallAt(set)) == at%halfLanes {
			t.small[at] = uint8(set)
		}
	}
	for k := range t.singles {
		cell := at / 4 % 5
		other := 1 << ((cell + k + 1) % 5)
		t.singles[k][at], t.pairs[k][at] = smallAt(other), smallAt(other|1<<cell)
	}
}

func (t *fourTables) fill(at int) {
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

// swapBits exchanges two cells in a set.
func swapBits(set, a, b int) int {
	differ := (set>>a ^ set>>b) & 1
	return set ^ differ<<a ^ differ<<b
}
