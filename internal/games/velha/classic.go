package velha

import (
	"slices"

	"tabuleiro/internal/game"
)

// These reasons are for 3×3 alone. On a larger board they would be true, and explain nothing.

const (
	classicCells = 9
	// The lines through the centre and through a corner.
	centreLines, cornerLines = 4, 3
	// slightDepth puts a reason after any that decides something.
	slightDepth = 20
)

func (p Position) isClassic() bool { return p.game.cells() == classicCells && len(p.game.lines) == 8 }

// classicOpening is the reason for a player's first mark: the centre, or a corner if that is taken.
func (p Position) classicOpening(cell int) game.Reason {
	if !p.isClassic() || p.Ply() > 1 {
		return game.Reason{}
	}
	itself := [][]game.Move{{p.game.names[cell]}}
	switch lines := len(p.linesThrough(cell)); {
	case lines == centreLines:
		return game.Reason{Kind: "centre", Depth: 4, Recommends: itself}
	case lines == cornerLines && p.owner(classicCells/2) != game.Nobody:
		return game.Reason{Kind: "corner", Depth: 4, Recommends: itself}
	}
	return game.Reason{}
}

// classicGain is the little that a quiet move does: it makes a threat, spoils a line, or runs the game out.
func (p Position) classicGain(cell int) game.Reason {
	if !p.isClassic() {
		return game.Reason{}
	}
	me, itself := p.Turn(), [][]game.Move{{p.game.names[cell]}}
	next := p.marked(me, cell)
	if ends := p.named(next.lacking(me, 1)); ends != nil && p.lacking(me, 1) == nil {
		facts := []any{"cell", ends[0]}
		return game.Reason{Kind: "threatens", Facts: facts, Depth: slightDepth, Cells: ends, Recommends: itself}
	}
	for _, line := range p.linesThrough(cell) {
		if marks := p.tally(line); marks[me] == 0 && marks[me.Opponent()] > 0 {
			cells := p.named(line)
			facts := []any{"cells", cells}
			return game.Reason{Kind: "spoils", Facts: facts, Depth: slightDepth + 1, Cells: cells, Recommends: itself}
		}
	}
	left := classicCells - p.Ply() - 1
	if !next.couldComplete(me, left/2) && !next.couldComplete(me.Opponent(), (left+1)/2) {
		return game.Reason{Kind: "too_late", Depth: slightDepth + 2, Recommends: itself}
	}
	return game.Reason{}
}

// couldComplete reports whether some more marks would give a player a line, if nobody blocked it.
func (p Position) couldComplete(player game.Player, more int) bool {
	return slices.ContainsFunc(p.game.lines, func(line []int) bool {
		marks := p.tally(line)
		return marks[player.Opponent()] == 0 && marks[game.Nobody] <= more
	})
}

func (p Position) linesThrough(cell int) [][]int {
	return slices.DeleteFunc(slices.Clone(p.game.lines), func(line []int) bool { return !slices.Contains(line, cell) })
}
