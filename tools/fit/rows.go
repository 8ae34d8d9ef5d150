package main

import "tabuleiro/internal/solver/moveorder"

type row = [moveorder.Width]float32

// sums is the network's state for one position.
type sums struct{ hidden, gates row }

// pull is what a step of descent does to one position's sums.
type pull struct {
	// hidden and gates are the wanted change of the score, times the rate of each.
	hidden, gates float32
	// back is the share of a sum's excess over its limit that is taken back.
	back                   float32
	hiddenLimit, gateLimit float32
}

// The arithmetic of training, which faster twins replace where the processor has them.
var (
	sumRows   = sumRowsPortably
	addToRows = addToRowsPortably
	score     = scorePortably
	changes   = changesPortably
)

func sumRowsPortably(out *row, rows []row, features []uint16) {
	*out = row{}
	for _, feature := range features {
		for unit, weight := range &rows[feature] {
			out[unit] += weight
		}
	}
}

// addToRowsPortably also shrinks the rows, to the share that they keep.
func addToRowsPortably(change *row, rows []row, features []uint16, keep float32) {
	for _, feature := range features {
		for unit, weight := range &rows[feature] {
			rows[feature][unit] = weight*keep + change[unit]
		}
	}
}

func scorePortably(s *sums) (score float32) {
	for unit, sum := range &s.hidden {
		score += max(sum, 0) * s.gates[unit]
	}
	return score
}

// changesPortably replaces each sum by the change that its rows need.
func changesPortably(s *sums, p *pull) {
	back := func(sum, limit float32) float32 { return p.back * (min(max(sum, -limit), limit) - sum) }
	for unit, sum := range &s.hidden {
		gate := s.gates[unit]
		s.hidden[unit], s.gates[unit] = back(sum, p.hiddenLimit), back(gate, p.gateLimit)
		if sum > 0 {
			s.hidden[unit] += p.hidden * gate
			s.gates[unit] += p.gates * sum
		}
	}
}
