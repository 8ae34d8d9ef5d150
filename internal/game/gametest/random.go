package gametest

import (
	"math/rand/v2"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
)

// Seeded returns a source of chance that repeats itself.
func Seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// RandomGame plays any legal moves until the game is over.
func RandomGame(g game.Game, random *rand.Rand) record.Record {
	return playOut(g, random, game.Position.Moves)
}

// LongGame is a random game in which nobody ends it while another move is left, so that
// it reaches late positions.
func LongGame(g game.Game, random *rand.Rand) record.Record {
	return playOut(g, random, func(p game.Position) []game.Move {
		var quiet []game.Move
		for _, move := range p.Moves() {
			if !game.After(p, move).Outcome().Over {
				quiet = append(quiet, move)
			}
		}
		if quiet == nil {
			return p.Moves()
		}
		return quiet
	})
}

func playOut(g game.Game, random *rand.Rand, choices func(game.Position) []game.Move) record.Record {
	r := record.New(g.Start())
	for !r.Position().Outcome().Over {
		moves := choices(r.Position())
		next, err := r.Play(moves[random.IntN(len(moves))])
		if err != nil {
			panic(err)
		}
		r = next
	}
	return r
}
