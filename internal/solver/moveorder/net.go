// Package moveorder scores positions with a small neural network, fitted to the results of
// proofs. It only decides what a solver tries first, so it can change a proof's speed and
// never its answer.
package moveorder

import "encoding/binary"

const (
	// Width is the number of hidden units, and so of the weights in a row.
	Width = 64
	// TileRows is the number of rows that belong to the tiles: the first 256 to the first, and so on.
	TileRows = len(Features{}.Tiles) * 256
	// MaxRows bounds the numbers of the rows.
	MaxRows = 1 << 14
	// HiddenScale is the stored weight of a tile or an input that stands for 1.
	HiddenScale = 24
	// GateScale is the same for a gate.
	GateScale = 64
	// One is the score that stands for 1.
	One = HiddenScale * GateScale
)

// Features names the rows of weights that describe a position. The rows of the tiles and the
// inputs add up to the hidden units, and those of the gates to the weight that each positive
// unit has in the score. So a gate, such as a parity, can change what all the rest means.
type Features struct {
	Tiles  [16]uint8
	Inputs [8]uint16
	Gates  [4]uint16
}

// Net has a row of weights for each feature. A unit is one byte of a word, and rows are added
// a word at a time. Borrows between bytes cancel out wherever the sums fit, and training sees
// that they nearly always do. Where they do not, every processor still gets the same score.
type Net struct {
	rows    [MaxRows]row
	vectors bool
}

type row [Width / 8]uint64

const (
	eachByte = 0x01010101_01010101
	topBits  = 0x80 * eachByte
	gateBias = 0x40 // a gate has seven bits, so that four products fit in sixteen
)

// Load reads weights as tools/fit writes them: Width signed bytes for each row. In a gate's
// row, each eight are in reverse order.
func Load(weights []byte) *Net {
	net := &Net{vectors: hasVectors} // so large an object starts on a page, and so each row is one cache line
	for i := range len(weights) / 8 {
		net.rows[i/len(row{})][i%len(row{})] = (binary.LittleEndian.Uint64(weights[8*i:]) ^ topBits) - topBits
	}
	return net
}

// Portable returns a copy of the net that uses no vector instructions.
func (n *Net) Portable() *Net { return &Net{rows: n.rows} }

// Score judges a position, in units of One.
func (n *Net) Score(features *Features) int32 {
	if n.vectors {
		return scoreByVectors(n, features)
	}
	return n.scorePortably(features)
}

func (n *Net) scorePortably(features *Features) int32 {
	const (
		eachPair  = 0x00010001_00010001
		evenUnits = 0xff * eachPair
		evenGates = 0x7f * eachPair
	)
	var inputs [len(features.Tiles) + len(features.Inputs)]uint16
	for i, tile := range &features.Tiles {
		inputs[i] = uint16(i)<<8 | uint16(tile)
	}
	copy(inputs[len(features.Tiles):], features.Inputs[:])
	var hidden, gates row
	n.sum(&hidden, topBits, inputs[:])
	n.sum(&gates, gateBias*eachByte, features.Gates[:])
	var score, unitSums uint64
	for i, units := range &hidden {
		positive := units & topBits
		units &= positive - positive>>7
		even, odd := units&evenUnits, units>>8&evenUnits
		// The top of a product sums four pairs of factors, those of one in reverse order.
		score += even*(gates[i]>>8&evenGates)>>48 + odd*(gates[i]&evenGates)>>48
		unitSums += even + odd
	}
	return int32(score - unitSums*eachPair>>48*gateBias)
}

// sum keeps its words in variables, since Go does not keep an array in registers.
func (n *Net) sum(out *row, bias uint64, features []uint16) {
	a, b, c, d, e, f, g, h := bias, bias, bias, bias, bias, bias, bias, bias
	for _, feature := range features {
		r := &n.rows[feature%MaxRows]
		a, b, c, d, e, f, g, h = a+r[0], b+r[1], c+r[2], d+r[3], e+r[4], f+r[5], g+r[6], h+r[7]
	}
	*out = row{a, b, c, d, e, f, g, h}
}
