package arena

import (
	"math"

	"tabuleiro/internal/game"
)

// rate fits the Bradley-Terry model, in which a beats b with the odds of their strengths. A
// game that repeats another move for move is no more evidence, and counts once. Everyone also
// draws one game with an opponent of strength 1, which keeps a perfect score finite.
func rate(standings []Standing, index map[string]int, results []*Result) {
	type distinct struct {
		players [2]string
		moves   string
		winner  game.Player
	}
	seen, met, points := map[distinct]bool{}, make([][]float64, len(standings)), make([]float64, len(standings))
	strengths := make([]float64, len(standings))
	for i := range standings {
		met[i], points[i], strengths[i] = make([]float64, len(standings)), 0.5, 1
	}
	for _, r := range results {
		if key := (distinct{r.Players, r.Moves, r.Winner}); !seen[key] {
			a, b := index[r.Players[0]], index[r.Players[1]]
			seen[key], met[a][b], met[b][a] = true, met[a][b]+1, met[b][a]+1
			points[a], points[b] = points[a]+r.Points(game.First), points[b]+r.Points(game.Second)
		}
	}
	// weigh sums a function of the two strengths over an entrant's games.
	weigh := func(i int, term func(mine, theirs float64) float64) float64 {
		sum := term(strengths[i], 1)
		for j, games := range met[i] {
			sum += games * term(strengths[i], strengths[j])
		}
		return sum
	}
	for round, change := 0, 1.0; round < 5000 && change > 1e-6; round++ {
		change = 0
		for i, old := range strengths {
			strengths[i] = points[i] / weigh(i, func(mine, theirs float64) float64 { return 1 / (mine + theirs) })
			change = max(change, math.Abs(math.Log(strengths[i]/old)))
		}
	}
	const eloPerLog, ninetyFive = 400 / math.Ln10, 1.96
	var mean float64
	for _, strength := range strengths {
		mean += math.Log(strength) / float64(len(standings))
	}
	for i := range standings {
		information := weigh(i, func(mine, theirs float64) float64 { return mine * theirs / (mine + theirs) / (mine + theirs) })
		standings[i].Elo = math.Round(eloPerLog*(math.Log(strengths[i])-mean)) + 0
		standings[i].Margin = math.Round(ninetyFive * eloPerLog / math.Sqrt(information))
	}
}
