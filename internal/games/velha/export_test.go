package velha

import (
	"slices"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

type word = [1]uint64

// sides returns the mover's side and the opponent's, on a board of up to 64 cells and lines.
func sides(p Position) (s *prover[word, word], mover, waiter *side[word, word]) {
	s = newProver[word, word](p.game, &solver.Worker{}).(*prover[word, word])
	return s, s.sideOf(p, p.Turn()), s.sideOf(p, p.Turn().Opponent())
}

// NeedlessLines counts the lines that are open to one player, and that the prover drops.
func NeedlessLines(p Position) int {
	_, mover, waiter := sides(p)
	open := 0
	for _, line := range p.game.lines {
		for _, marks := range p.marks {
			if !slices.ContainsFunc(line, marks.has) {
				open++
			}
		}
	}
	return open - size(mover.live) - size(waiter.live)
}

// ForkSpoilers returns the moves that the prover tries against the opponent's forks, if there are
// forks and no threats.
func ForkSpoilers(p Position) (moves []game.Move, forked bool) {
	s, mover, waiter := sides(p)
	if !none(either(mover.threats, waiter.threats)) {
		return nil, false
	}
	spoilers, forked := s.forcingRun(waiter, mover, 1)
	return p.named(slices.Collect(members(spoilers))), forked
}
