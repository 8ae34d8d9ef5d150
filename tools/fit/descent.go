package main

import (
	"math"
	"math/rand/v2"

	"tabuleiro/internal/solver/moveorder"
)

// option is a move that a solver could have tried first.
type option struct {
	Features []uint16
	// Regret is the logarithm of what trying it first costs, over the cost of the best.
	Regret float32
}

// lesson is the options of one position.
type lesson []option

const (
	sharpness   = 2.0 // how fast an option's wanted share falls with its regret
	firstRate   = 0.012
	decay       = 0.002
	weightScale = 96 // of a stored byte, to a weight
	maxWeight   = 127.0 / weightScale
)

type row = [moveorder.Width]float32

// fit finds weights under which each lesson's options of least regret score highest, by
// stochastic descent on the cross entropy of their softmax.
func fit(lessons []lesson, features, epochs int, random *rand.Rand) []byte {
	rows := make([]row, features)
	for i := range features * moveorder.Width {
		rows[i/moveorder.Width][i%moveorder.Width] = float32(random.NormFloat64() * 0.02)
	}
	for epoch := range epochs {
		for step, at := range random.Perm(len(lessons)) {
			done := (float32(epoch) + float32(step)/float32(len(lessons))) / float32(epochs)
			learn(rows, lessons[at], firstRate*(1-done))
		}
	}
	weights := make([]byte, features*moveorder.Width)
	for i := range weights {
		weight := min(max(rows[i/moveorder.Width][i%moveorder.Width], -maxWeight), maxWeight)
		weights[i] = byte(int8(math.Round(float64(weight) * weightScale)))
	}
	return weights
}

func learn(rows []row, lesson lesson, rate float32) {
	const mostOptions = 16
	var hidden [mostOptions]row
	var given, wanted [mostOptions]float32
	for i, option := range lesson {
		for _, feature := range option.Features {
			for unit, weight := range &rows[feature] {
				hidden[i][unit] += weight
			}
		}
		for unit, sum := range &hidden[i] {
			given[i] += sign(unit) * max(sum, 0)
		}
		wanted[i] = -sharpness * option.Regret
	}
	softmax(given[:len(lesson)])
	softmax(wanted[:len(lesson)])
	for i, option := range lesson {
		var change row
		for unit, sum := range &hidden[i] {
			if sum > 0 {
				change[unit] = rate * (wanted[i] - given[i]) * sign(unit)
			}
		}
		for _, feature := range option.Features {
			weights := &rows[feature]
			for unit := range weights {
				weights[unit] += change[unit] - rate*decay*weights[unit]
			}
		}
	}
}

func sign(unit int) float32 { return float32(1 - unit/(moveorder.Width/2)*2) }

func softmax(scores []float32) {
	top, sum := scores[0], float32(0)
	for _, score := range scores {
		top = max(top, score)
	}
	for i, score := range scores {
		scores[i] = float32(math.Exp(float64(score - top)))
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
}

// meanRegret is the average regret of the option that the net puts first.
func meanRegret(n *moveorder.Net, lessons []lesson) float64 {
	var sum float64
	for _, lesson := range lessons {
		best, regret := math.MinInt, float32(0)
		for _, option := range lesson {
			if score := n.Score(option.Features); score > best {
				best, regret = score, option.Regret
			}
		}
		sum += float64(regret)
	}
	return sum / float64(len(lessons))
}
