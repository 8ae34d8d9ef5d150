package rastros

import (
	"math/rand/v2"

	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
	"tabuleiro/internal/solver/moveorder"
)

// Skipped returns the moves that the prover leaves out because of a trap, and because of a twin.
func (p Position) Skipped() (trapped, twinned []game.Move) {
	node := p.Node()
	f := node.frame()
	free := f.turned(node.Region)
	steps := neighbours[f.corner-int(node.White)] & free &^ myPorch
	names := func(set cells) []game.Move {
		if p.Turn() == game.First {
			set = f.turned(set)
		}
		return namesOf(set)
	}
	return names(steps & beside(traps(free, myPorch, f.theirPorch))), names(twins(steps&^f.porches, free))
}

// Nooks returns those that the prover finds in reach on the mover's board, and their definition.
func (p Position) Nooks() (lying, standing uint64, isNook func(a, b int) bool) {
	f := p.game.frame()
	free, white := f.view(p)
	part := reachable(white, free) | only(white)
	loose := f.slackOf(part)
	return loose.lying, loose.standing, func(a, b int) bool {
		pair := only(a) | only(b)
		others := spread(pair) & part &^ pair
		for rest := others; rest != 0; rest &= rest - 1 {
			if others&^spread(only(lowest(rest))) != 0 {
				return false
			}
		}
		return b < 64 && neighbours[a]&only(b) != 0 && part&^f.porches&pair == pair
	}
}

// PortableMethod solves with no vector instructions.
func (g *Game) PortableMethod() *solver.Method {
	return g.methodWith(easeNet().Portable(), oddsNet().Portable())
}

// MisledMethod solves with odds that come from random weights.
func (g *Game) MisledMethod(random *rand.ChaCha8) *solver.Method {
	weights := make([]byte, len(oddsWeights))
	_, _ = random.Read(weights)
	return g.methodWith(easeNet(), moveorder.Load(weights))
}

func (g *Game) methodWith(ease, odds *moveorder.Net) *solver.Method {
	method := g.Method()
	method.NewProver = func(w *solver.Worker) solver.Prover {
		return &prover{frame: g.frame(), worker: w, table: w.Packed, ease: ease, odds: odds}
	}
	return method
}
