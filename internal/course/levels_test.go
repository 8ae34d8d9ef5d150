package course_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tabuleiro/internal/course"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

// pupilsStep knows the first lessons of Rastros alone: it takes a win, avoids a loss in one move, and else leans
// towards its goal.
func pupilsStep(p game.Position, random *rand.Rand) game.Move {
	moves := engine.SensibleMoves(p)
	far := map[game.Move]int{}
	for _, move := range moves {
		far[move] = 10*int(move[0]-'a'+move[1]-'1') + random.IntN(20)
	}
	return slices.MinFunc(moves, func(a, b game.Move) int { return far[a] - far[b] })
}

func TestTheFirstLessonsAreEnoughToBeatEachLevelUpToClubInAFewGames(t *testing.T) {
	const games = 200
	easier := games + 1
	for _, level := range []engine.Level{engine.Random, engine.Defender, engine.Club} {
		random, wins := gametest.Seeded(1), 0
		computer := &engine.Engine{Random: random}
		for range games {
			p := course.MustParse(course.TrackOf("rastros").Board).Start()
			for !p.Outcome().Over {
				move := pupilsStep(p, random)
				if p.Turn() == game.Second {
					move, _ = computer.Choose(t.Context(), level, p)
				}
				p = game.After(p, move)
			}
			if p.Outcome().Winner == game.First {
				wins++
			}
		}
		t.Logf("the pupil beats %s in %d of %d games", level, wins, games)
		if wins < games/6 || wins >= easier {
			t.Errorf("the pupil beats %s %d times, and the level below %d times", level, wins, easier)
		}
		easier = wins
	}
}
