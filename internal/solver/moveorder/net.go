// Package moveorder orders moves with a tiny neural network, fitted to the cost of proofs.
// It only decides what a solver tries first, so it can change a proof's speed and never
// its answer.
package moveorder

import "encoding/binary"

// Width is the number of hidden units. The first half raise the score and the rest lower it.
const Width = 32

// MaxFeatures bounds the numbers of the features.
const MaxFeatures = 1 << 14

// Net scores a position by its features. Each feature adds a row of weights to the hidden
// units, and the score sums those that end up positive. Units are 16-bit lanes, four to a
// word, and each half of them fits in the processor's registers.
type Net [2]half

type half [MaxFeatures][Width / 2 / 4]uint64

const (
	lanes     = 0x0001_0001_0001_0001
	laneSigns = lanes << 15
	// weightBias keeps the lanes of a row from being negative, and so from borrowing.
	weightBias = 128
)

// Load reads weights as tools/fit writes them: Width signed bytes for each feature.
func Load(weights []byte) *Net {
	net := new(Net)
	for word := range len(weights) / 4 {
		// Flipping a byte's top bit adds weightBias to it.
		four := uint64(binary.LittleEndian.Uint32(weights[4*word:]) ^ 0x80808080)
		four = (four | four<<16) & 0x0000_ffff_0000_ffff
		net[word/4%2][word/8][word%4] = (four | four<<8) & (0xff * lanes)
	}
	return net
}

// Score is higher for a position that is better to move to. It takes at most 30 features.
func (n *Net) Score(features []uint16) int { return n[0].sum(features) - n[1].sum(features) }

func (h *half) sum(features []uint16) int {
	a := laneSigns - uint64(len(features))*weightBias*lanes
	b, c, d := a, a, a
	for _, feature := range features {
		row := &h[feature%MaxFeatures]
		a, b, c, d = a+row[0], b+row[1], c+row[2], d+row[3]
	}
	return int((positive(a) + positive(b) + positive(c) + positive(d)) * lanes >> 48)
}

// positive keeps the lanes that are above zero, which is their top bit.
func positive(word uint64) uint64 {
	signs := word & laneSigns
	return word & (signs - signs>>15)
}
