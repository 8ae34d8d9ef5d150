package arena

import (
	"math"

	"tabuleiro/internal/game"
)

// rate fits the Bradley-Terry model, in which a beats b with the odds of their strengths. Everyone also
// draws one game with an opponent of strength 1, which keeps a perfect score finite.
func rate(standings []Standing, index map[string]int, results []*Result) {
	const eloPerLog, ninetyFive = 400 / math.Ln10, 1.96
	f := newField(index, results)
	f.fit()
	var mean float64
	for _, strength := range f.strengths {
		mean += math.Log(strength) / float64(len(standings))
	}
	for i := range standings {
		information := f.sumOverGames(i, func(mine, theirs float64) float64 {
			return mine * theirs / (mine + theirs) / (mine + theirs)
		})
		standings[i].Elo = math.Round(eloPerLog*(math.Log(f.strengths[i])-mean)) + 0 // which turns -0 into 0
		standings[i].Margin = math.Round(ninetyFive * eloPerLog / math.Sqrt(information))
	}
}

// field has, for each entrant, its games against each other one, its points and its strength.
type field struct {
	games             [][]float64
	points, strengths []float64
}

// newField counts once a game that repeats another move for move, since it is no more evidence.
func newField(index map[string]int, results []*Result) field {
	var f field
	for range len(index) {
		f.games = append(f.games, make([]float64, len(index)))
		f.points = append(f.points, 0.5)
		f.strengths = append(f.strengths, 1)
	}
	type distinct struct {
		players [2]string
		moves   string
		winner  game.Player
	}
	seen := map[distinct]bool{}
	for _, r := range results {
		key := distinct{r.Players, r.Moves, r.Winner}
		if seen[key] {
			continue
		}
		seen[key] = true
		first, second := index[r.Players[0]], index[r.Players[1]]
		f.games[first][second]++
		f.games[second][first]++
		f.points[first] += r.Points(game.First)
		f.points[second] += r.Points(game.Second)
	}
	return f
}

// fit adjusts the strengths until each entrant's expected points are its real ones.
func (f field) fit() {
	const mostRounds, closeEnough = 5000, 1e-6
	for range mostRounds {
		var change float64
		for i, old := range f.strengths {
			f.strengths[i] = f.points[i] / f.sumOverGames(i, func(mine, theirs float64) float64 {
				return 1 / (mine + theirs)
			})
			change = max(change, math.Abs(math.Log(f.strengths[i]/old)))
		}
		if change <= closeEnough {
			return
		}
	}
}

// sumOverGames sums a function of the two strengths over an entrant's games.
func (f field) sumOverGames(i int, term func(mine, theirs float64) float64) float64 {
	sum := term(f.strengths[i], 1)
	for j, games := range f.games[i] {
		sum += games * term(f.strengths[i], f.strengths[j])
	}
	return sum
}
