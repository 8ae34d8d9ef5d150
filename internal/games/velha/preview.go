package velha

// preview is what one of Breaker's blocks would do for the pairing. It is worked out before Maker
// moves, so it serves against all the moves.
type preview[S bitboard] struct {
	cell   int
	relief int32 // how much the shortfall drops
	spare  S
}

const (
	// previewedBlocks is how many blocks get a preview in each position.
	previewedBlocks = 12
	// reliefWeight is what one cell less of shortfall counts beside the weights of the lines.
	reliefWeight = 1 << maxSide / 10
)

// pairUp lays the pairing of Maker's side, and reports whether it is whole.
func (s *prover[S, L]) pairUp(b *side[S, L]) bool {
	s.pairs.lines = s.pairs.lines[:0]
	for line := range members(b.live) {
		s.pairs.lines = append(s.pairs.lines, s.lacking(b, line))
	}
	s.pairs.lay(b.empty)
	return s.pairs.shortfall == 0
}

// previewBlocks follows pairUp, and appends the previews of the likeliest blocks. A block that leaves
// a whole pairing answers every move on a spare cell, so it also returns the moves that are left.
func (s *prover[S, L]) previewBlocks(b *side[S, L], previews []preview[S]) (_ []preview[S], unanswered S) {
	unanswered = s.undominated(b.empty, b.live)
	choices := s.list(unanswered, s.appraiseBlocks(b))
	for i := 0; i < min(previewedBlocks, len(choices)) && !none(unanswered); i++ {
		s.worker.Visit() // a pairing is most of the work, so each counts as a node
		cell, after := pick(choices, i), &s.blocked
		after.layAfter(&s.pairs, only[S](cell))
		if after.shortfall == 0 {
			unanswered = without(unanswered, after.spare)
		}
		previews = append(previews, preview[S]{cell, int32(s.pairs.shortfall - after.shortfall), after.spare})
	}
	return previews, unanswered
}

// appraiseBlocks adds a guess at each cell's relief to its weight. A block in a tight group's core
// frees both its cells, and one elsewhere on its lines widens the core. A spare cell is no loss.
func (s *prover[S, L]) appraiseBlocks(b *side[S, L]) []int32 {
	p := &s.pairs
	copy(s.merits, b.weights)
	s.credit(p.spare)
	for i := range p.groups {
		if g := &p.groups[i]; p.tight(g) {
			s.credit(p.lines[g.first])
			s.credit(p.lines[g.last])
		}
	}
	return s.merits
}

func (s *prover[S, L]) credit(cells S) {
	for cell := range members(cells) {
		s.merits[cell] += reliefWeight
	}
}

// appraiseAnswers adds to each cell's weight, after Maker's move, the relief that its preview found.
func (s *prover[S, L]) appraiseAnswers(b *side[S, L], move int, previews []preview[S]) []int32 {
	copy(s.merits, b.weights)
	for _, block := range previews {
		s.merits[block.cell] += reliefWeight * block.relief
		if holds(block.spare, move) {
			s.merits[block.cell] += reliefWeight
		}
	}
	return s.merits
}
