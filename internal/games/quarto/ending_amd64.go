package quarto

import "math/bits"

// These tables move the bytes of an ending about, when so many pieces are left. A set is the
// number of its byte. Each fill sets one byte of all the shuffles.

// listed is the bytes in a list.
const listed = 8

// mostReplies is the most replies that an order of placings tells apart.
const mostReplies = 4

// lineTables are for eight, seven and six cells. A list has a byte for each item, and spare ones, in every word.
type lineTables struct {
	// pick takes one item of a list to every byte, and without the list of the others.
	pick, without [listed]shuffle
	// spread takes each of those others to a word, in two vectors.
	spread [listed][2]shuffle
	// turned takes to a word for each gift of seven, in two vectors, that piece or one so many after it.
	turned [7][2]shuffle
	// priced takes each of those gifts to a double word, in the order of their costs, and moves numbers them after
	// each placing.
	priced shuffle
	moves  [listed][listed]int32
	// spare is 0xff in the last byte of a list.
	spare shuffle
	// others and below have in every byte the set of the other cells, and of those below a cell.
	others, below [listed]shuffle
	// counts has, in a word for each number of replies from 1, their count for each cell. It is negative, and takes in
	// the spare pieces. most is the count of mostReplies. There is one of each for six pieces, and one for seven.
	counts, most   [2]shuffle
	neighbourPairs shuffle    // swaps the halves of each double word
	sets           [2]shuffle // each byte's own number
}

type fiveTables struct {
	twice shuffle // repeats a list
	// last and lastWords, used in turn, make a cell the last of five.
	last      [5]shuffle
	lastWords [5][8]uint32
	// small takes the sets of up to two cells, from both halves, each to a byte of its own.
	small shuffle
	// singles and pairs then take to each cell's double word the set of another cell, alone and with it.
	singles, pairs [4]shuffle
}

// fourTables have, in each half, a double word for each of four cells. It has a byte for each other cell c, and the
// first again. The two cells that remain are x and y.
type fourTables struct {
	// without and with take a set of c, x and y, numbered 1, 2 and 4, without the double word's own cell and with it.
	without, with [8]shuffle
	// toX and toY take the byte whose c is this one's x, or its y.
	toX, toY shuffle
	// piece takes one piece to every byte.
	piece [4]shuffle
}

// smallAt is where small puts a set. Those with the fifth cell go where larger sets were.
func smallAt(set int) uint8 {
	if set < halfLanes {
		return uint8(set)
	}
	return uint8(^set) % halfLanes
}

func (t *lineTables) fill(at int) {
	word, item := at/listed, at%listed
	for i := range listed {
		other := func(item int) uint8 {
			if item < i {
				return uint8(item)
			}
			return uint8(min(item+1, listed-1))
		}
		t.pick[i][at], t.without[i][at] = uint8(i), other(item)
		t.spread[i][0][at], t.spread[i][1][at] = other(word), other(4+word)
		t.others[i][at], t.below[i][at] = ^uint8(1<<i), 1<<i-1
	}
	t.fillPrices(at)
	if item == listed-1 {
		t.spare[at] = 0xff
	}
	for i, left := range []int{6, 7} {
		spare := listed - (left - 1)
		t.most[i][at] = -uint8(spare + mostReplies)
		if item < left {
			t.counts[i][at] = -uint8(spare + word + 1)
		}
	}
	t.neighbourPairs[at] = uint8(at ^ 2)
	t.sets[0][at], t.sets[1][at] = uint8(at), uint8(len(shuffle{})+at)
}

func (t *lineTables) fillPrices(at int) {
	const gifts = len(t.turned)
	word := at / listed
	for after := range t.turned {
		t.turned[after][0][at], t.turned[after][1][at] = uint8((word+after)%gifts), uint8((4+word+after)%gifts)
	}
	gift := word + at%listed&4
	t.priced[at] = nothing
	if at%4 == 0 {
		t.priced[at] = uint8(gift)
	}
	for cell := range t.moves {
		t.moves[cell][at/4] = -1
		if gift < gifts {
			t.moves[cell][at/4] = int32(cell<<3 | gift)
		}
	}
}

func (t *fiveTables) fill(at int) {
	t.twice[at] = uint8(at % 5)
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
	cell, c := at/4%4, at%4%3
	for set := range t.without {
		turned := (set<<c | set<<c>>3) % 8
		t.without[set][at], t.with[set][at] = uint8(swapBits(turned, cell, 3)), uint8(swapBits(turned|8, cell, 3))
	}
	t.toX[at], t.toY[at] = uint8(4*cell+(c+1)%3), uint8(4*cell+(c+2)%3)
	for k := range t.piece {
		t.piece[k][at] = uint8(k)
	}
}

// swapBits exchanges two cells in a set.
func swapBits(set, a, b int) int {
	differ := (set>>a ^ set>>b) & 1
	return set ^ differ<<a ^ differ<<b
}
