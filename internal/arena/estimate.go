package arena

import (
	"math/rand/v2"
	"slices"
	"time"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Estimate is about how much CPU time some games take if both players use all their time.
func (t *Tournament) Estimate(games int) time.Duration {
	samples := SampleGames(t.Rules())
	moves := 0
	for _, sample := range samples {
		moves += max(sample.Len()-t.Openings, 1)
	}
	const longest = float64(100 * 365 * 24 * time.Hour) // well within a Duration
	total := float64(t.Time) * float64(games) * float64(moves) / float64(len(samples))
	return time.Duration(min(total, longest))
}

// SampleGames returns games between careless players, which are the same on every run. Half of them
// go on for as long as they can.
func SampleGames(g game.Game) (samples []record.Record) {
	count := min(60, 3000/len(g.Start().Moves())) // fewer on a large board, where each is slow
	for seed := range uint64(count) {
		samples = append(samples, sampleGame(g, rand.New(rand.NewPCG(seed, 0)), seed%2 == 0))
	}
	return samples
}

// sampleGame plays at random. If long, it ends the game only when it must; if not, it also takes a win.
func sampleGame(g game.Game, random *rand.Rand, long bool) record.Record {
	r := record.New(g.Start())
	for !r.Position().Outcome().Over {
		p := r.Position()
		endsGame := func(move game.Move) bool { return game.After(p, move).Outcome().Over }
		moves := slices.DeleteFunc(p.Moves(), endsGame)
		couldEnd := len(moves) < len(p.Moves())
		if len(moves) == 0 || couldEnd && !long {
			moves = engine.SensibleMoves(p)
		}
		r, _ = r.Play(moves[random.IntN(len(moves))])
	}
	return r
}
