package velha

import (
	"cmp"
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// Method implements games.Variant.
func (g *Game) Method() *solver.Method {
	words, build := len(cellSet{}), newProver[cellSet, [(maxLines + 63) / 64]uint64]
	switch cells, lines := g.cells(), len(g.lines); {
	case cells <= 64 && lines <= 64:
		words, build = 1, newProver[[1]uint64, [1]uint64]
	case cells <= 64 && lines <= 128:
		words, build = 1, newProver[[1]uint64, [2]uint64]
	case cells <= 128 && lines <= 128:
		words, build = 2, newProver[[2]uint64, [2]uint64]
	case cells <= 128 && lines <= 6*64:
		words, build = 2, newProver[[2]uint64, [6]uint64]
	case lines <= 10*64:
		build = newProver[cellSet, [10]uint64]
	}
	// At worst, a node costs about in proportion to the cells of all the lines.
	cost := (len(g.lines)*g.length + 50) * 2 * words
	return &solver.Method{
		Game:      g,
		NewProver: func(w *solver.Worker) solver.Prover { return build(g, w) },
		KeyWords:  2 * words,
		Draws:     true,
		NewRace:   solver.NewRace[Position],
		Memory:    512 << 20,
		MoveNodes: int64(100_000_000 / cost),
	}
}

// Promising implements game.Position.
func (p Position) Promising() []game.Move {
	const completes = 1 << 40
	weights, mover := map[game.Move]int64{}, p.Turn()
	for _, line := range p.game.lines {
		marks := p.tally(line)
		weight := int64(lineWeight(marks[game.Nobody]))
		switch {
		case marks[game.First] > 0 && marks[game.Second] > 0:
			continue
		case marks[game.Nobody] == 1 && marks[mover] > 0:
			weight = completes
		case marks[game.Nobody] == 1:
			weight = completes >> 8
		case marks[game.Nobody] == len(line):
			weight *= 2 // it counts for both sides
		}
		for _, cell := range line {
			weights[p.game.names[cell]] += weight << (centreBits + cellBits)
		}
	}
	for cell, name := range p.game.names {
		weights[name] += p.game.rank(cell)
	}
	moves := p.Moves()
	slices.SortStableFunc(moves, func(a, b game.Move) int { return cmp.Compare(weights[b], weights[a]) })
	return moves
}
