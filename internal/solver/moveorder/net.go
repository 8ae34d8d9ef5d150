// Package moveorder scores positions with a small neural network, fitted to the results of
// proofs. It only decides what a solver tries first, so it can change a proof's speed and
// never its answer.
package moveorder

import (
	"encoding/binary"
	"unsafe"

	"tabuleiro/internal/solver/pages"
)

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
	net := newNet()
	net.vectors = hasVectors
	for i := range len(weights) / Width {
		stored := (*[Width]byte)(weights[i*Width:])
		for word := range net.rows[i] {
			net.rows[i][word] = (binary.LittleEndian.Uint64(stored[8*word:]) ^ topBits) - topBits
		}
	}
	return net
}

// newNet puts a net in one huge page, for as long as the program runs. That spares it hundreds of page
// faults, and makes each row one cache line.
func newNet() *Net {
	const hugePage = 2 << 20
	words, err := pages.Reserve(int(max(unsafe.Sizeof(Net{}), hugePage)) / 8)
	if err != nil {
		return new(Net)
	}
	return (*Net)(unsafe.Pointer(&words[0]))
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
	var hidden, gateSums row
	for i := 0; i < len(features.Tiles); i += 4 {
		tiles, at := (*[4]uint8)(features.Tiles[i:]), uint16(i)<<8
		n.add(&hidden, at+uint16(tiles[0]), at+256+uint16(tiles[1]), at+512+uint16(tiles[2]), at+768+uint16(tiles[3]))
	}
	n.add(&hidden, features.Inputs[0], features.Inputs[1], features.Inputs[2], features.Inputs[3])
	n.add(&hidden, features.Inputs[4], features.Inputs[5], features.Inputs[6], features.Inputs[7])
	n.add(&gateSums, features.Gates[0], features.Gates[1], features.Gates[2], features.Gates[3])
	var score, unitSums uint64
	for i := range hidden {
		units, gates := hidden[i]+topBits, gateSums[i]+gateBias*eachByte
		positive := units & topBits
		units &= positive - positive>>7
		even, odd := units&evenUnits, units>>8&evenUnits
		// The top of a product sums four pairs of factors, those of one in reverse order.
		score += even*(gates>>8&evenGates)>>48 + odd*(gates&evenGates)>>48
		unitSums += even + odd
	}
	return int32(score - unitSums*eachPair>>48*gateBias)
}

// add adds four rows to a sum. It has no loop, which would cost WebAssembly more than the additions do.
func (n *Net) add(sum *row, first, second, third, fourth uint16) {
	a, b, c, d := &n.rows[first%MaxRows], &n.rows[second%MaxRows], &n.rows[third%MaxRows], &n.rows[fourth%MaxRows]
	sum[0] += a[0] + b[0] + c[0] + d[0]
	sum[1] += a[1] + b[1] + c[1] + d[1]
	sum[2] += a[2] + b[2] + c[2] + d[2]
	sum[3] += a[3] + b[3] + c[3] + d[3]
	sum[4] += a[4] + b[4] + c[4] + d[4]
	sum[5] += a[5] + b[5] + c[5] + d[5]
	sum[6] += a[6] + b[6] + c[6] + d[6]
	sum[7] += a[7] + b[7] + c[7] + d[7]
}
