package engine_test

import (
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

func TestPerfectKeepsTheValueOfSolvedPositions(t *testing.T) {
	for _, name := range gametest.SolvedGames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for i, solved := range gametest.SolvedSample(t, name) {
				if i%gametest.Sized(3, 1) != 0 {
					continue
				}
				move := choices(t, newEngine(i), engine.Perfect, solved.Position(), 1)[0]
				if !slices.Contains(strings.Fields(solved.Keeping), string(move)) {
					t.Errorf("%v: played %s, and not one of %s", solved.Moves(), move, solved.Keeping)
				}
			}
		})
	}
}

func TestPerfectSetsTrapsAndMakesProgress(t *testing.T) {
	for _, c := range []struct{ why, game, moves, want string }{
		{"a corner leaves one good reply", "velha", "", "a1 a3 c1 c3"},
		{"a fork wins sooner than a quiet move", "velha:4x4:3", "b2 a1", "b3 c2 c3"},
	} {
		for _, move := range choices(t, newEngine(1), engine.Perfect, gametest.Position(t, c.game, c.moves), 8) {
			if !slices.Contains(strings.Fields(c.want), string(move)) {
				t.Errorf("%s: played %s", c.why, move)
			}
		}
	}
}

func TestPerfectMovesWhenTimeIsUp(t *testing.T) {
	var ticks atomic.Int64
	e := newEngine(1)
	e.Clock = func() time.Duration { return time.Duration(ticks.Add(1)) * time.Minute }
	p := gametest.Position(t, "velha:15x15:5", "h8 h7 i8 i7 j8 j7 g7 k8 f8")
	if moves := choices(t, e, engine.Perfect, p, 1); len(moves[0]) < 2 {
		t.Errorf("played %v", moves)
	}
}

// play returns the result of one game for the first of two levels.
func play(tb testing.TB, g game.Game, levels [2]engine.Level, seed int) game.Value {
	p, e, side := g.Start(), newEngine(seed), game.Alternating(seed)
	for !p.Outcome().Over {
		level := levels[0]
		if p.Turn() != side {
			level = levels[1]
		}
		p = game.After(p, choices(tb, e, level, p, 1)[0])
	}
	return p.Outcome().For(side)
}

// BenchmarkLadder plays each level against the one below, with sides alternating.
func BenchmarkLadder(b *testing.B) {
	for _, name := range []string{"velha:6x5:4", "quarto", "rastros"} {
		for i, level := range engine.Levels[1:] {
			b.Run(name+"/"+string(level), func(b *testing.B) {
				levels := [2]engine.Level{level, engine.Levels[i]}
				var seeds atomic.Int64
				var results [game.Win + 1]atomic.Int64
				b.RunParallel(func(games *testing.PB) {
					for games.Next() {
						result := play(b, gametest.Game(b, name), levels, int(seeds.Add(1)))
						results[result].Add(1)
					}
				})
				for _, value := range []game.Value{game.Win, game.Draw, game.Loss} {
					b.ReportMetric(float64(results[value].Load()), value.String())
				}
			})
		}
	}
}
