package rastros

import (
	_ "embed"
	"sync"

	"tabuleiro/internal/solver/moveorder"
)

//go:embed order.bin
var orderWeights []byte

var order = sync.OnceValue(func() *moveorder.Net { return moveorder.Load(orderWeights) })

// Each kind of feature has a range of numbers.
const (
	rowFeatures    = 0                       // the free cells of each row
	windowFeatures = rowFeatures + 8*256     // five 3×3 windows on and around the white piece
	cornerFeatures = windowFeatures + 5*512  // each 3×3 corner with a goal, and the parity
	whiteFeatures  = cornerFeatures + 2*1024 // the white piece's cell, the porches and the parity
	countFeatures  = whiteFeatures + 64*32   // the size of the region, and the porches
	// FeatureCount is the number of features that the move order weighs.
	FeatureCount = countFeatures + 64*16
)

type features [17]uint16

// describe lists what the move order sees of a position.
func (f *frame) describe(region cells, white int, out *features) {
	for row := range 8 {
		out[row] = uint16(rowFeatures + row*256 + int(uint8(region>>(8*row))))
	}
	// Move the 5×5 cells around the white piece to the corner a1.
	near := region & nearby[white&63]
	if shift := white - cellAt(2, 2); shift >= 0 {
		near >>= shift & 63
	} else {
		near <<= -shift & 63
	}
	out[8] = windowFeatures + window(near>>cellAt(1, 1))
	out[9] = windowFeatures + 512 + window(near)
	out[10] = windowFeatures + 2*512 + window(near>>cellAt(2, 0))
	out[11] = windowFeatures + 3*512 + window(near>>cellAt(0, 2))
	out[12] = windowFeatures + 4*512 + window(near>>cellAt(2, 2))
	ordinary := count(region &^ f.porches)
	parity, porches := uint16(ordinary&1), uint16(count(region&myPorch)*4+count(region&f.theirPorch))
	out[13] = cornerFeatures + window(region)*2 + parity
	out[14] = cornerFeatures + 1024 + window(region>>((f.corner-cellAt(2, 2))&63))*2 + parity
	out[15] = whiteFeatures + uint16(white)*32 + porches*2 + parity
	out[16] = countFeatures + uint16(ordinary)*16 + porches
}

var nearby = func() (within [64]cells) {
	for cell := range within {
		within[cell] = spread(spread(only(cell)))
	}
	return within
}()

// window packs the 3×3 cells in the corner a1 into nine bits.
func window(set cells) uint16 { return uint16(set&7 | set>>5&(7<<3) | set>>10&(7<<6)) }

// Features lists what the move order sees of an unfinished position.
func (p Position) Features() []uint16 {
	f := p.game.frame()
	free, white := f.view(p)
	var seen features
	f.describe(f.region(free, white), white, &seen)
	return seen[:]
}
