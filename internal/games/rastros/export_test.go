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
	return names(steps & f.besideTraps(free)), names(twins(steps&^f.porches, free))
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
