package velha

import (
	"slices"

	"tabuleiro/internal/game"
)

// Ahead implements solver.Racer. Only a player's own mark wins.
func (p Position) Ahead(n int, winner game.Player) (mover game.Player, couldWin bool) {
	mover = game.Alternating(p.ply + n - 1)
	return mover, mover == winner
}

// Race implements solver.Racer. A line is completed if it can be, and else a threat is blocked.
// Only the lines that can be completed in time matter, so the cells on none of them are all alike.
func (p Position) Race(winner game.Player, moves int, into []Position) []Position {
	mover := p.Turn()
	marksLeft := [...]int{game.First: moves / 2, game.Second: moves / 2}
	marksLeft[mover] = (moves + 1) / 2
	var weights [maxCells]int
	block, hopeful := -1, false
	for _, line := range p.game.lines {
		marks := p.tally(line)
		for owner := game.First; owner <= game.Second; owner++ {
			lacking := marks[game.Nobody]
			if marks[owner.Opponent()] > 0 || lacking > marksLeft[owner] {
				continue
			}
			hopeful = hopeful || owner == winner
			for _, cell := range line {
				switch {
				case p.owner(cell) != game.Nobody:
				case lacking == 1 && owner == mover:
					return append(into, p.marking(cell, mover))
				case lacking == 1:
					block = cell
				default:
					weights[cell] += 1 + 1<<12>>(2*lacking)
				}
			}
		}
	}
	if !hopeful {
		return into
	} else if block >= 0 {
		return append(into, p.marking(block, game.Nobody))
	}
	for _, cell := range p.byWeight(&weights) {
		into = append(into, p.marking(cell, game.Nobody))
	}
	return into
}

// byWeight lists the empty cells that weigh something, the heaviest first, and one that does not.
func (p *Position) byWeight(weights *[maxCells]int) (cells []int) {
	idle := false
	for cell := range p.game.cells() {
		if p.owner(cell) == game.Nobody && (weights[cell] > 0 || !idle) {
			cells, idle = append(cells, cell), idle || weights[cell] == 0
		}
	}
	slices.SortStableFunc(cells, func(a, b int) int { return weights[b] - weights[a] })
	return cells
}

// marking is Play for an empty cell, when it is known who has won after it.
func (p Position) marking(cell int, winner game.Player) Position {
	p.marks[p.Turn().Index()].add(cell)
	p.ply, p.winner = p.ply+1, winner
	return p
}
