package rastros

import (
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

// Dominoes returns pairs of cells with which the player who has just moved wins, if it finds
// any: wherever the opponent steps, that player answers on the other half of the pair, or on
// their own goal if it is beside them.
func (p Position) Dominoes() (pairs [][2]game.Move, found bool) {
	f := p.game.frame()
	free, white := f.view(p)
	if p.Outcome().Over || myPorch&only(white) != 0 {
		return nil, false
	}
	add := func(a, b int) {
		if p.Turn() == game.Second {
			a, b = f.corner-a, f.corner-b
		}
		pairs = append(pairs, [2]game.Move{cellNames[a], cellNames[b]})
	}
	region := f.region(free, white)
	var dominoes pairing
	if region&myPorch != 0 || f.byPairing(region, white, &dominoes) != solver.No {
		return nil, false
	}
	for rest := region &^ f.porches; rest != 0; {
		cell, mate := lowest(rest), int(dominoes.mate[lowest(rest)])
		add(cell, mate)
		rest &^= only(cell) | only(mate)
	}
	// Each dead end that the region left out answers a step on its neighbour.
	for {
		free = reachable(white, free)
		deadEnds := f.lonely(free) &^ neighbours[white]
		if deadEnds == 0 {
			return pairs, true
		}
		for doors := spread(deadEnds) & free &^ deadEnds; doors != 0; doors &= doors - 1 {
			add(lowest(doors), lowest(neighbours[lowest(doors)]&deadEnds))
		}
		free &^= spread(deadEnds)
	}
}
