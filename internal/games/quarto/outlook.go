package quarto

// outlook orders the moves of an ending. It has a byte for each cell: the traits that are deadly
// once any piece is on it, and those that become so if the piece has them.
type outlook struct{ stay, arm uint64 }

// outlooks has the outlook of a line with the first trait, by the set that it lacks.
var outlooks = func() (outlooks [1 << mostInEnding]outlook) {
	for a := range mostInEnding {
		outlooks[1<<a].stay = everyByte &^ (1 << (8 * a))
		for b := range a {
			outlooks[1<<a|1<<b].arm = 1<<(8*a) | 1<<(8*b)
		}
	}
	return outlooks
}()

// deadly is what is deadly now. That stays so in the last byte, which has no cell.
func (o outlook) deadly() uint64 { return o.stay >> 56 }

// replies counts, in each cell's byte, the other pieces that are safe once a piece is there.
func (o outlook) replies(piece uint8, others uint64) (counts uint64) {
	deadly := o.stay | o.arm&(uint64(piece)*everyByte)
	for ; others != 0; others >>= 8 {
		counts += ^nonZero(deadly&(others&0xff*everyByte)) >> 7 & everyByte
	}
	return counts
}

// costOf is the cost of a gift with some counts of replies on seven cells, as a node has it.
func costOf(counts uint64) int { return int((counts + nonZero(counts)>>7) << 8 * everyByte >> 56) }

// fewestFirst turns counts of replies into a set of bits, count*8+cell, which come out in the
// order to try the cells. It leaves out those with no reply, which lose at once.
func fewestFirst(counts uint64, cells int) (order uint64) {
	for cell := range cells {
		order |= 1 << ((counts&0xff*8 + uint64(cell)) & 63)
		counts >>= 8
	}
	return order &^ 0xff
}
