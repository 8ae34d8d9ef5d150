package rastros

import (
	_ "embed"
	"sync"

	"tabuleiro/internal/solver/moveorder"
)

// Both networks score the position after a step, and tools/fit makes their weights.
var (
	//go:embed weights/odds.bin
	oddsWeights []byte
	// oddsNet gives the logarithm of the odds that the step wins.
	oddsNet = sync.OnceValue(func() *moveorder.Net { return moveorder.Load(oddsWeights) })

	//go:embed weights/ease.bin
	easeWeights []byte
	// easeNet scores highest, among the steps of one position, that with the cheapest proof of a win.
	easeNet = sync.OnceValue(func() *moveorder.Net { return moveorder.Load(easeWeights) })
)

// merit ranks a step by both networks: only odds against it take from its ease.
func merit(ease, odds int32) int32 { return ease + min(odds, 0) }
