package rastros

import "tabuleiro/internal/solver"

// pairing covers cells with dominoes. A player who has one for every cell that the
// opponent can enter always has an answer, on the other half, and so moves last.
type pairing struct {
	mate     [64]int8
	all      cells // the cells that dominoes may use
	unpaired cells
	visited  cells
}

// byPairing says whether the mover wins, if a pairing decides it. A player's pairing need
// not cover their own porch, and cannot answer a step into the other's, so at most one porch
// may be left.
func (f *frame) byPairing(region cells, white int, dominoes *pairing) solver.Verdict {
	mine, theirs, ordinary := region&myPorch, region&f.theirPorch, region&^f.porches
	if mine != 0 || theirs == 0 && count(ordinary)%2 == 1 {
		if dominoes.cover(ordinary|only(white), mine) {
			return solver.Yes
		}
	} else if dominoes.cover(ordinary, theirs) {
		return solver.No
	}
	return solver.Unproven
}

// layings are the ways to lay dominoes that cannot overlap: the step to the second half,
// and the cells where a first half may lie.
var layings = [...]struct {
	step  int
	first cells
}{
	{1, 0x5555555555555555}, {1, 0x2a2a2a2a2a2a2a2a}, {8, 0x00ff00ff00ff00ff}, {8, 0x0000ff00ff00ff00},
	{9, 0x007f007f007f007f}, {9, 0x00007f007f007f00}, {7, 0x00fe00fe00fe00fe}, {7, 0x0000fe00fe00fe00},
}

// cover looks for dominoes over all the needed cells, using spare ones at will. It lays
// them greedily and mends the gaps. It can miss a cover, which only costs a search.
func (p *pairing) cover(needed, spare cells) bool {
	left := needed
	for i := range layings {
		step := layings[i].step & 63
		halves := left & (left >> step) & layings[i].first
		left &^= halves | halves<<step
		for ; halves != 0; halves &= halves - 1 {
			p.join(lowest(halves), lowest(halves)+step)
		}
	}
	p.all, p.unpaired = needed|spare, left|spare
	for ; left != 0; left &= p.unpaired {
		cell := lowest(left)
		p.unpaired &^= only(cell)
		p.visited = only(cell)
		if !p.mend(cell, needed) {
			return false
		}
	}
	return true
}

func (p *pairing) join(a, b int) { p.mate[a&63], p.mate[b&63] = int8(b), int8(a) }

// mend finds a mate for a cell, taking that of a neighbour's if the neighbour's can find
// another or is spare. No cell is visited twice, so the path is simple.
func (p *pairing) mend(cell int, needed cells) bool {
	around := neighbours[cell&63]
	if open := around & p.unpaired; open != 0 {
		if open&needed != 0 {
			open &= needed
		}
		p.unpaired &^= only(lowest(open))
		p.join(cell, lowest(open))
		return true
	}
	for around &= p.all &^ p.visited; around != 0; around &^= p.visited {
		next := lowest(around)
		jilted := int(p.mate[next&63])
		p.visited |= only(next) | only(jilted)
		if needed&only(jilted) == 0 {
			p.unpaired |= only(jilted)
		} else if !p.mend(jilted, needed) {
			continue
		}
		p.join(cell, next)
		return true
	}
	return false
}
