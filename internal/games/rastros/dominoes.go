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
	// Nooks stay, since dominoes that rely on them are too hard to follow.
	var room [maxSize * maxSize / 2][2]int
	free, answers := f.withoutDeadEnds(free, white, room[:0])
	region := f.withoutShutPorches(free, white)
	var dominoes pairing
	if region&myPorch != 0 || f.byPairing(region, white, &dominoes) != solver.No {
		return nil, false
	}
	add := func(a, b int) {
		if p.Turn() == game.Second {
			a, b = f.corner-a, f.corner-b
		}
		pairs = append(pairs, [2]game.Move{cellNames[a], cellNames[b]})
	}
	for rest := region &^ f.porches; rest != 0; {
		cell, mate := lowest(rest), int(dominoes.mate[lowest(rest)])
		add(cell, mate)
		rest &^= only(cell) | only(mate)
	}
	for _, answer := range answers {
		add(answer[0], answer[1])
	}
	return pairs, true
}

// withoutDeadEnds returns the cells in reach less dead ends, and appends each dead end after the step that it answers.
func (f *frame) withoutDeadEnds(free cells, white int, answers [][2]int) (cells, [][2]int) {
	for {
		free = reachable(white, free)
		deadEnds := free &^ besideTwo(free) &^ f.porches &^ neighbours[white]
		if deadEnds == 0 {
			return free, answers
		}
		for doors := spread(deadEnds) & free &^ deadEnds; doors != 0; doors &= doors - 1 {
			answers = append(answers, [2]int{lowest(doors), lowest(neighbours[lowest(doors)] & deadEnds)})
		}
		free &^= spread(deadEnds)
	}
}
