package velha

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"tabuleiro/internal/game"
)

// images returns where each of the board's 4 or 8 symmetries takes a cell.
func (g *Game) images(cell int) []int {
	column, row := cell%g.columns, cell/g.columns
	var images []int
	for _, c := range [2]int{column, g.columns - 1 - column} {
		for _, r := range [2]int{row, g.rows - 1 - row} {
			images = append(images, r*g.columns+c)
			if g.columns == g.rows {
				images = append(images, c*g.columns+r)
			}
		}
	}
	return images
}

// Key implements game.Position.
func (p Position) Key() string {
	images := make([][2]cellSet, len(p.game.images(0)))
	for cell := range p.game.cells() {
		if owner := p.owner(cell); owner != game.Nobody {
			for i, image := range p.game.images(cell) {
				images[i][owner.Index()].add(image)
			}
		}
	}
	var least string
	for _, marks := range images {
		var key []byte
		for word := range (p.game.cells() + 63) / 64 {
			key = binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(key, marks[0][word]), marks[1][word])
		}
		if least == "" || string(key) < least {
			least = string(key)
		}
	}
	return least
}

// Restore implements game.Position.
func (p Position) Restore(key string) game.Position {
	restored := Position{game: p.game}
	for i := range len(key) / 8 {
		restored.marks[i%2][i/2] = binary.BigEndian.Uint64([]byte(key[8*i:]))
		restored.ply += bits.OnesCount64(restored.marks[i%2][i/2])
	}
	last := restored.Turn().Opponent()
	if slices.ContainsFunc(p.game.lines, func(line []int) bool { return restored.fills(last, line) }) {
		restored.winner = last
	}
	return restored
}

// symmetricMarks is the most marks that a position has when the solver looks for its symmetries.
const symmetricMarks = 4

// distinct drops the cells that a symmetry of the position maps onto an earlier one. The
// position is some sets: its empty cells and its sides' live cells.
func (s *prover[S, L]) distinct(cells S, marks int, position ...S) S {
	if marks > symmetricMarks {
		return cells
	}
	for symmetry := 1; symmetry < len(s.images[0]); symmetry++ {
		if slices.ContainsFunc(position, func(set S) bool { return s.image(set, symmetry) != set }) {
			continue
		}
		for cell := range members(cells) {
			if image := s.images[cell][symmetry]; image < cell && holds(cells, image) {
				cells = without(cells, only[S](cell))
			}
		}
	}
	return cells
}

func (s *prover[S, L]) image(set S, symmetry int) (image S) {
	for cell := range members(set) {
		image = either(image, only[S](s.images[cell][symmetry]))
	}
	return image
}
