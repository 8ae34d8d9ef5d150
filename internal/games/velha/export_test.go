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

// Lines returns the cells of each line.
func Lines(g *Game) [][]int { return g.lines }

// Marked returns a position with any marks, and the first player to move.
func Marked(g *Game, first, second []int) Position {
	return Position{game: g, marks: [2]cellSet{bitboardOf[cellSet](first), bitboardOf[cellSet](second)}}
}

// Blocking is the method of the Maker-Breaker search alone, for a board of up to 64 cells and 128
// lines. The player to move wins unless Breaker is proven to hold.
func Blocking(g *Game) *solver.Method {
	method := g.Method()
	method.NewProver = func(w *solver.Worker) solver.Prover {
		return blocking{newProver[word, [2]uint64](g, w).(*prover[word, [2]uint64])}
	}
	return method
}

type blocking struct{ *prover[word, [2]uint64] }

func (s blocking) AtLeast(p game.Position, _ game.Value) bool {
	defer s.release(s.top())
	return !s.breakerHolds(s.sideOf(p.(Position), p.Turn()), 0)
}

// Claim says that some pairs hold against the first player.
type Claim struct {
	Block, Move []int // one more mark, or none, for Breaker and for Maker
	Pairs       [][]int
}

// Claims lists the whole pairings of the first player's lines, as they are or else after each block.
// Each comes with one more for every cell that it is said to spare.
func Claims(p Position) (claims []Claim) {
	type lineSet = [(maxLines + 63) / 64]uint64
	s := newProver[cellSet, lineSet](p.game, &solver.Worker{}).(*prover[cellSet, lineSet])
	b := s.sideOf(p, game.First)
	if s.pairUp(b) {
		return claimsOf(&s.pairs, nil)
	}
	for cell := range members(b.empty) {
		s.blocked.layAfter(&s.pairs, only[cellSet](cell))
		if s.blocked.shortfall == 0 {
			claims = append(claims, claimsOf(&s.blocked, []int{cell})...)
		}
	}
	return claims
}

func claimsOf(p *pairing[cellSet], block []int) []Claim {
	claims := []Claim{{Block: block, Pairs: pairsOf(p)}}
	for move := range members(p.spare) {
		taken := only[cellSet](move)
		rest := pairing[cellSet]{holder: slices.Clone(p.holder), free: without(p.free, taken)}
		for _, g := range p.groups {
			g.core, g.pair = without(g.core, taken), without(g.pair, taken)
			rest.groups = append(rest.groups, g)
		}
		rest.match()
		claims = append(claims, Claim{block, []int{move}, pairsOf(&rest)})
	}
	return claims
}

func pairsOf(p *pairing[cellSet]) (pairs [][]int) {
	for _, g := range p.groups {
		pairs = append(pairs, slices.Collect(members(g.pair)))
	}
	return pairs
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
