package main

import (
	"math"
	"math/rand/v2"

	"tabuleiro/internal/games/rastros"
	"tabuleiro/internal/solver/moveorder"
)

const (
	firstRate = 0.025
	decay     = 0.0001
	gateShare = 0.06 // the gates' rate, over that of the inputs
	// slightError is not worth the time of a correction.
	slightError = 0.004
	// The sums beyond which the stored bytes come close to overflowing.
	hiddenLimit = 100.0 / moveorder.HiddenScale
	gateLimit   = 54.0 / moveorder.GateScale
)

// Training has two more rows, one for each parity, for the inputs and two for the gates. They
// learn at once what all positions have in common, and end up inside the rows that they go with.
const (
	commonInputs = rastros.Rows
	commonGates  = commonInputs + 2
	allRows      = commonGates + 2
)

// student is a network with real numbers for weights.
type student struct {
	rows [allRows]row
	// common names the common row that goes with a row, or is 0.
	common   [rastros.Rows]uint16
	views    [mostNodes]view
	features moveorder.Features
	pull     pull
}

// view is the rows that describe a node, and their sums.
type view struct {
	inputRows [len(moveorder.Features{}.Tiles) + len(moveorder.Features{}.Inputs) + 1]uint16
	gateRows  [len(moveorder.Features{}.Gates) + 1]uint16
	sums
}

// fit finds weights by stochastic descent, at a rate that falls to nothing.
func fit(lessons []lesson, c course, steps int, random *rand.Rand) []byte {
	s := newStudent(random)
	// Copying a batch lets the processor wait for all its lessons at once.
	var batch [64]lesson
	var scores [mostNodes]float32
	for step := 0; step < steps; step += len(batch) {
		var picked [len(batch)]lesson
		for i := range picked {
			picked[i] = lessons[random.IntN(len(lessons))]
		}
		for i := range batch {
			batch[i] = append(batch[i][:0], picked[i]...)
		}
		rate := firstRate * (1 - float32(step)/float32(steps))
		for _, l := range &batch {
			for i := range l {
				scores[i] = s.look(l[i].node(), &s.views[i])
			}
			c.errors(l, scores[:len(l)])
			for i, by := range scores[:len(l)] {
				s.correct(&s.views[i], by, rate)
			}
		}
	}
	return s.weights()
}

func newStudent(random *rand.Rand) *student {
	s := new(student)
	for unit := range moveorder.Width {
		for i := range rastros.FirstGateRow {
			s.rows[i][unit] = float32(random.NormFloat64() * 0.007)
		}
		sign := float32(1 - unit%2*2)
		s.rows[commonGates][unit], s.rows[commonGates+1][unit] = 0.3*sign, 0.3*sign
	}
	return s
}

// look scores a node.
func (s *student) look(node rastros.Node, v *view) float32 {
	f := &s.features
	node.Describe(f)
	for i, tile := range &f.Tiles {
		v.inputRows[i] = uint16(i)<<8 | uint16(tile)
	}
	copy(v.inputRows[len(f.Tiles):], f.Inputs[:])
	copy(v.gateRows[:], f.Gates[:])
	input, gate := f.Inputs[len(f.Inputs)-1], f.Gates[0]
	s.common[input], s.common[gate] = commonInputs+input&1, commonGates+gate&1
	v.inputRows[len(v.inputRows)-1], v.gateRows[len(v.gateRows)-1] = s.common[input], s.common[gate]
	sumRows(&v.hidden, s.rows[:], v.inputRows[:])
	sumRows(&v.gates, s.rows[:], v.gateRows[:])
	return score(&v.sums)
}

// correct moves the score of a node that was just looked at.
func (s *student) correct(v *view, by, rate float32) {
	if abs(by) < slightError {
		return
	}
	s.pull = pull{
		hidden: rate * by, gates: rate * by * gateShare, back: rate,
		hiddenLimit: hiddenLimit, gateLimit: gateLimit,
	}
	changes(&v.sums, &s.pull)
	addToRows(&v.hidden, s.rows[:], v.inputRows[:], 1-rate*decay)
	addToRows(&v.gates, s.rows[:], v.gateRows[:], 1-rate*decay)
}

// weights rounds the rows to what moveorder.Load reads.
func (s *student) weights() []byte {
	weights := make([]byte, int(rastros.Rows)*moveorder.Width)
	for i, common := range &s.common {
		scale, reversal := float32(moveorder.HiddenScale), 0
		if i >= int(rastros.FirstGateRow) {
			scale, reversal = moveorder.GateScale, 7
		}
		for unit, weight := range &s.rows[i] {
			if common != 0 {
				weight += s.rows[common][unit]
			}
			rounded := math.Round(float64(min(max(weight*scale, -127), 127)))
			weights[i*moveorder.Width+(unit^reversal)] = byte(int8(rounded))
		}
	}
	return weights
}

func meanLoss(net *moveorder.Net, lessons []lesson, c course) float64 {
	var sum float64
	var features moveorder.Features
	var scores [mostNodes]float32
	for _, l := range lessons {
		for i := range l {
			l[i].node().Describe(&features)
			scores[i] = float32(net.Score(&features)) / moveorder.One
		}
		sum += float64(c.loss(l, scores[:len(l)]))
	}
	return sum / float64(len(lessons))
}
