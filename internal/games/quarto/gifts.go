package quarto

// outlook orders the moves of an ending. It has a byte for each cell: the traits that are deadly
// once any piece is on it, and those that become so if the piece has them.
type outlook struct{ stay, arm uint64 }

func (o *outlook) add(cell int, stay, arm uint64) {
	o.stay |= stay & 0xff << (8 * cell & 63)
	o.arm |= arm & 0xff << (8 * cell & 63)
}

// replies counts, in each cell's byte, the other pieces that are safe once a piece is there.
func (o outlook) replies(piece, others uint64) (counts uint64) {
	deadly := o.stay | o.arm&(piece*everyByte)
	for ; others != 0; others >>= 8 {
		counts += ^nonZero(deadly&(others&0xff*everyByte)) >> 7 & everyByte
	}
	return counts
}

// fewestFirst turns counts of replies into a set of bits, count*8+cell, which come out in the
// order to try the cells. It leaves out those with no reply, which lose at once.
func fewestFirst(counts uint64, cells int) (order uint64) {
	for cell := range cells {
		order |= 1 << ((counts&0xff*8 + uint64(cell)) & 63)
		counts >>= 8
	}
	return order &^ 0xff
}

// gifts lists the safe pieces, the one that leaves the fewest replies first.
type gifts struct {
	list  [endingLeft]struct{ piece, others, counts uint64 }
	order uint64 // a byte for each, as an index from 1
}

func (g *gifts) rank(o outlook, deadly, pieces uint64, left int) {
	var keys [16]int32
	listed, top := 0, 8*(left-1)&63
	for i := range left {
		piece, others := pieces&0xff, pieces>>8
		pieces = others | piece<<top
		if piece&deadly == 0 {
			counts := o.replies(piece, others) << (56 - top) >> (56 - top)
			g.list[i].piece, g.list[i].others, g.list[i].counts = piece, others, counts
			listed = insert(&keys, listed, int32(counts*everyByte>>56)<<3|int32(i))
		}
	}
	for listed > 0 {
		listed--
		g.order = g.order<<8 | uint64(keys[listed&15]&7+1)
	}
}
