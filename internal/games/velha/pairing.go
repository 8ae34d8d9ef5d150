package velha

// pairing looks for disjoint pairs of empty cells with a whole pair on every line. A defender
// who answers each cell of a pair with the other then blocks every line.
//
// Lines that overlap along a row, column or diagonal form a group and share one pair. What is
// left is a bipartite matching, of two cells to each group.
type pairing[S bitboard] struct {
	lines  []S // the empty cells of each live line, in the order of their numbers
	groups []group[S]
	holder []uint16 // the group of each cell that is in a pair
	free   S        // the empty cells that are in none
	// spare are the cells that the groups can do without, though only one at a time.
	spare S
	// shortfall is the number of cells that the pairs lack. At 0 the defender holds.
	shortfall int
}

// group is the lines from first to last, and the cells that it has so far of its pair.
type group[S bitboard] struct {
	first, last int
	core, pair  S // the core is the cells that are on all its lines
}

func newPairing[S bitboard](g *Game) pairing[S] {
	return pairing[S]{holder: make([]uint16, g.cells())}
}

// lay pairs as much as it can of the lines, none of which lacks under two cells.
func (p *pairing[S]) lay(empty S) {
	p.groups, p.free = p.groups[:0], empty
	for first := 0; first < len(p.lines); {
		last := first
		for last+1 < len(p.lines) && size(both(p.lines[first], p.lines[last+1])) >= 2 {
			last++
		}
		p.groups = append(p.groups, p.group(first, last))
		first = last + 1
	}
	p.complete()
}

// layAfter is lay for the lines that a block leaves of another pairing's. It starts from those pairs.
func (p *pairing[S]) layAfter(before *pairing[S], block S) {
	p.lines, p.groups, p.free = before.lines, p.groups[:0], before.free
	for _, g := range before.groups {
		for g.first <= g.last && !none(both(p.lines[g.first], block)) {
			g.first++
		}
		if g.first > g.last {
			p.free = either(p.free, g.pair)
			continue
		}
		for !none(both(p.lines[g.last], block)) {
			g.last--
		}
		g.core = both(p.lines[g.first], p.lines[g.last])
		p.groups = append(p.groups, g)
		p.claim(len(p.groups) - 1)
	}
	p.free = without(p.free, block)
	p.complete()
}

func (p *pairing[S]) group(first, last int) group[S] {
	return group[S]{first: first, last: last, core: both(p.lines[first], p.lines[last])}
}

// claim notes that a group holds its pair.
func (p *pairing[S]) claim(index int) {
	for cell := range members(p.groups[index].pair) {
		p.holder[cell] = uint16(index)
	}
}

// tight reports whether a group's core has no cell to spare.
func (p *pairing[S]) tight(g *group[S]) bool { return none(both(g.core, p.spare)) }

// complete matches the groups, and splits those that do better as two. It may miss a pairing,
// which only costs a search.
func (p *pairing[S]) complete() {
	p.match()
	for i := len(p.groups) - 1; i >= 0; i-- {
		// The halves of two lines would gain only a cell each.
		if g := &p.groups[i]; g.last-g.first >= 2 && p.tight(g) && p.split(i) {
			p.match()
		}
	}
}

// match gives the groups as many cells as can be, and works out the shortfall and the spare cells.
func (p *pairing[S]) match() {
	var barred, spare S
	p.shortfall = 0
	for i := range p.groups {
		if size(p.groups[i].pair) < 2 {
			p.shortfall += p.fill(i, &barred)
		}
	}
	// A group that can turn to a spare cell can give up either of its own.
	for more := p.free; more != spare; {
		spare = more
		for i := range p.groups {
			if g := &p.groups[i]; !none(both(g.core, more)) {
				more = either(more, g.pair)
			}
		}
	}
	p.spare = spare
}

// fill tries to finish a group's pair, and returns how many cells it still lacks. The barred cells
// are known not to be spare, and a failure adds to them.
func (p *pairing[S]) fill(index int, barred *S) (lacking int) {
	for lacking = 2 - size(p.groups[index].pair); lacking > 0; lacking-- {
		seen := *barred
		if !p.augment(index, &seen) {
			*barred = seen
			break
		}
	}
	return lacking
}

// augment gives a group one more cell: a free one, or one whose holder can get another.
func (p *pairing[S]) augment(index int, seen *S) bool {
	g := &p.groups[index]
	if free := both(g.core, p.free); !none(free) {
		cell := lowest(free)
		p.free = without(p.free, only[S](cell))
		g.pair, p.holder[cell] = either(g.pair, only[S](cell)), uint16(index)
		return true
	}
	wanted := without(g.core, either(*seen, g.pair))
	*seen = either(*seen, g.core)
	for cell := range members(wanted) {
		if holder := int(p.holder[cell]); p.augment(holder, seen) {
			p.groups[holder].pair = without(p.groups[holder].pair, only[S](cell))
			g.pair, p.holder[cell] = either(g.pair, only[S](cell)), uint16(index)
			return true
		}
	}
	return false
}

// split cuts a tight group in two if three of the four cells that the halves need can come from
// outside its core. Then it takes less from the core, which is where cells are short.
func (p *pairing[S]) split(index int) bool {
	whole, count := p.groups[index], len(p.groups)
	cut, most := 0, 0
	for at := whole.first; at < whole.last; at++ {
		left, right := both(p.group(whole.first, at).core, p.spare), both(p.group(at+1, whole.last).core, p.spare)
		if offered := min(size(left), 2) + min(size(right), 2); offered > most {
			cut, most = at, offered
		}
	}
	if most < 3 {
		return false
	}
	p.groups = append(p.groups, p.group(whole.first, cut), p.group(cut+1, whole.last))
	barred := whole.core
	if lacking := p.fill(count, &barred) + p.fill(count+1, &barred); lacking > 1 {
		p.free = either(p.free, either(p.groups[count].pair, p.groups[count+1].pair))
		p.groups = p.groups[:count]
		return false
	}
	p.free = either(p.free, whole.pair)
	p.groups[index], p.groups = p.groups[count+1], p.groups[:count+1]
	p.claim(index)
	return true
}
