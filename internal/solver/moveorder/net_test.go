package moveorder_test

import (
	"math/rand/v2"
	"testing"

	"tabuleiro/internal/solver/moveorder"
)

func randomWeights(random *rand.Rand, most int) []byte {
	weights := make([]byte, moveorder.MaxRows*moveorder.Width)
	for i := range weights {
		weights[i] = byte(random.IntN(2*most+1) - most)
	}
	return weights
}

func randomFeatures(random *rand.Rand) *moveorder.Features {
	f := new(moveorder.Features)
	for i := range f.Tiles {
		f.Tiles[i] = uint8(random.Uint32())
	}
	for _, rows := range [][]uint16{f.Inputs[:], f.Gates[:]} {
		for i := range rows {
			rows[i] = uint16(random.IntN(moveorder.MaxRows))
		}
	}
	return f
}

// plainScore is the network's definition, a unit at a time.
func plainScore(weights []byte, f *moveorder.Features) (score int32) {
	weight := func(row, unit int) int32 { return int32(int8(weights[row*moveorder.Width+unit])) }
	for unit := range moveorder.Width {
		var hidden, gate int32
		for i, tile := range f.Tiles {
			hidden += weight(256*i+int(tile), unit)
		}
		for _, row := range f.Inputs {
			hidden += weight(int(row), unit)
		}
		for _, row := range f.Gates {
			gate += weight(int(row), unit^7)
		}
		score += max(hidden, 0) * gate
	}
	return score
}

func TestScoresFollowTheDefinitionWhereSumsFit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	weights := randomWeights(random, 5)
	net := moveorder.Load(weights)
	portable := net.Portable()
	for range 1000 {
		f := randomFeatures(random)
		if want := plainScore(weights, f); net.Score(f) != want || portable.Score(f) != want {
			t.Fatalf("%v: got %d, and %d portably; want %d", f, net.Score(f), portable.Score(f), want)
		}
	}
}

func TestProcessorsAgreeWhereSumsOverflow(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	net := moveorder.Load(randomWeights(random, 127))
	portable := net.Portable()
	for range 10000 {
		if f := randomFeatures(random); net.Score(f) != portable.Score(f) {
			t.Fatalf("%v: got %d, but %d portably", f, net.Score(f), portable.Score(f))
		}
	}
}
