package rastros

import (
	"encoding/binary"
	"math/bits"

	"tabuleiro/internal/solver/moveorder"
)

// Each kind of feature has a range of the networks' rows.
const (
	windowRows = uint16(moveorder.TileRows) // five 3×3 windows on and around the white piece
	cornerRows = windowRows + 5*512         // each 3×3 corner with a goal
	whiteRows  = cornerRows + 2*512         // the white piece's cell, and whether the board is 8×8

	// FirstGateRow is where the rows of the inputs end.
	FirstGateRow = whiteRows + 64*4
	whiteGates   = FirstGateRow
	sizeGates    = whiteGates + 64*4 // the size of the region, and the cells left in each porch
	ringGates    = sizeGates + 16*32 // the cells beside the white piece
	porchGates   = ringGates + 512   // the cells left in each porch

	// Rows is the number of rows of weights in a network.
	Rows = porchGates + 32
)

// describe lists what the networks see of a position, or of its mirror image if that has the
// white piece on a lower row. The parity of the ordinary cells changes what most things are
// worth, so it is part of every gate, and the low bit of the last input and of the first gate.
func (f *frame) describe(region cells, white int, out *moveorder.Features) {
	image, imageWhite := mirrored(region), mirroredCell(white)
	if imageWhite < white {
		region, image = image, region
	}
	if imageWhite == white {
		region, image = min(region, image), max(region, image)
	}
	white = min(white, imageWhite)
	// Tiles that lie and tiles that stand cover most 2×2 squares between them, and so show the walls.
	binary.LittleEndian.PutUint64(out.Tiles[:], tiles(bits.RotateLeft64(region, -8)))
	binary.LittleEndian.PutUint64(out.Tiles[8:], tiles(image))

	near := bits.RotateLeft64(region&nearby[white&63], cellAt(2, 2)-white) // the 5×5 cells, in the corner a1
	ring, ordinary := window(near>>cellAt(1, 1)), uint16(count(region&^f.porches))
	parity := ordinary & 1
	porches := uint16(count(region&myPorch)*8+count(region&f.theirPorch)*2) + parity
	place := uint16(white*4+f.largest*2) + parity
	out.Inputs[0] = windowRows + ring
	out.Inputs[1] = windowRows + 512 + window(near)
	out.Inputs[2] = windowRows + 2*512 + window(near>>cellAt(2, 0))
	out.Inputs[3] = windowRows + 3*512 + window(near>>cellAt(0, 2))
	out.Inputs[4] = windowRows + 4*512 + window(near>>cellAt(2, 2))
	// In a window, the parity takes the bit of a goal or of the white piece, which are never free.
	out.Inputs[5] = cornerRows + window(region) + parity
	out.Inputs[6] = cornerRows + 512 + window(region>>((f.corner-cellAt(2, 2))&63))*2 + parity
	out.Inputs[7] = whiteRows + place
	out.Gates[0] = whiteGates + place
	out.Gates[1] = sizeGates + ordinary/4*32 + porches
	out.Gates[2] = ringGates + ring + parity<<4
	out.Gates[3] = porchGates + porches
}

var nearby = func() (within [64]cells) {
	for cell := range within {
		within[cell] = spread(spread(only(cell)))
	}
	return within
}()

// tiles rearranges a set so that each byte is two rows of four cells.
func tiles(set cells) cells { return swapped(set, 0x00f000f000f000f0, 4) }

// window packs the 3×3 cells in the corner a1 into nine bits.
func window(set cells) uint16 { return uint16(set&7 | set>>5&(7<<3) | set>>10&(7<<6)) }
