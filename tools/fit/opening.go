package main

import (
	"math/rand/v2"

	"tabuleiro/internal/games"
	"tabuleiro/internal/games/rastros"
)

// boards has each board as often as its share of the lessons.
var boards = []*rastros.Game{board("rastros"), board("rastros"), board("rastros"), board("rastros:7")}

func board(name string) *rastros.Game {
	g, _ := games.Parse(name)
	return g.(*rastros.Game)
}

// earliestPly keeps lessons off the first positions, which are few and costly.
const earliestPly = 4

func startOf(g *rastros.Game) rastros.Node { return g.Start().(rastros.Position).Node() }

// randomPlies picks how many moves of an opening are left to chance alone.
func randomPlies(g *rastros.Game, random *rand.Rand) int { return 2 + random.IntN(3*g.Size()-15) }
