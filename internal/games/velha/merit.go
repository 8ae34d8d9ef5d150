package velha

import "math"

// orderWeights says how much each thing counts in the order of the moves. The numbers were fitted to the
// nodes of proofs on boards with lines of four.
type orderWeights struct {
	// own and others are for the cell's weight in each player's lines.
	own, others int32
	// threat is for each line that a mark there leaves one cell short.
	threat int32
	// crossed is for each own line through the cell, by how well other lines cross its
	// weakest cell: the block there is the one that costs the opponent least.
	crossed int32
}

var (
	attackerWeights = orderWeights{own: 12, others: 1, threat: 4, crossed: 24}
	defenderWeights = orderWeights{own: 2, others: 5, threat: 8, crossed: 20}
)

// appraise works out the merits of some empty cells in the real game.
func (s *prover[S, L]) appraise(n node[S, L], cells S) []int32 {
	t, b, merits := defenderWeights, n.mover, s.merits
	if n.attacking {
		t = attackerWeights
	}
	for cell := range members(cells) {
		merits[cell] = t.own*b.weights[cell] + t.others*n.waiter.weights[cell]
	}
	if size(cells) < 2 {
		return merits
	}
	for line := range members(b.live) {
		lacking := s.lacking(b, line)
		if none(both(lacking, cells)) {
			continue
		}
		count := size(lacking)
		gain := (b.lightest(lacking) - lineWeight(count)) * t.crossed >> (count & 31)
		if count == 2 {
			gain += t.threat * lineWeight(2)
		}
		for _, cell := range s.game.lines[line] {
			merits[cell] += gain
		}
	}
	return merits
}

// lightest returns the least weight of some cells.
func (b *side[S, L]) lightest(cells S) int32 {
	weight := int32(math.MaxInt32)
	for cell := range members(cells) {
		weight = min(weight, b.weights[cell])
	}
	return weight
}
