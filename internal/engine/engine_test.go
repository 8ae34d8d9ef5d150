package engine_test

import (
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
)

func newEngine(seed int) *engine.Engine { return &engine.Engine{Random: gametest.Seeded(seed)} }

// choices returns the different moves that a level makes in some tries.
func choices(t testing.TB, e *engine.Engine, level engine.Level, p game.Position, tries int) []game.Move {
	t.Helper()
	var moves []game.Move
	for range tries {
		move, err := e.Choose(t.Context(), level, p)
		if err != nil {
			t.Fatal(err)
		}
		moves = append(moves, move)
	}
	slices.Sort(moves)
	return slices.Compact(moves)
}

func TestLevelsAboveRandomWinAndDefend(t *testing.T) {
	for _, c := range []struct{ game, moves, want string }{
		{"velha", "a1 a2 b1 b2", "c1"},
		{"velha", "a1 b2 b1", "c1"},
		{"velha:19x19:5", "a1 k10 b1 k11 c1 k12 d1", "e1"},
		{"quarto", "blsf a1 bdsf b1 blse c1 bdce", "d1"},
		{"quarto", "blsf a1 bdsf b1 blse c1", "tlcf tdcf tlce tdce"},
		{"rastros", "d4 c3 c2 b2", "a1"},
		{"rastros", "e4 d4 c3", "b3 b4 c2 c4 d2 d3"},
	} {
		for _, level := range engine.Levels[1:] {
			for _, move := range choices(t, newEngine(1), level, gametest.Position(t, c.game, c.moves), 2) {
				if !slices.Contains(strings.Fields(c.want), string(move)) {
					t.Errorf("%s played %s in %s %s", level, move, c.game, c.moves)
				}
			}
		}
	}
}

func TestLevelsVaryTheirPlayAndSeedsRepeatIt(t *testing.T) {
	p := gametest.Position(t, "velha", "b2")
	for _, level := range engine.Levels {
		if moves := choices(t, newEngine(1), level, p, 20); len(moves) < 2 {
			t.Errorf("%s always plays %v", level, moves)
		}
		if a, b := choices(t, newEngine(7), level, p, 2), choices(t, newEngine(7), level, p, 2); !slices.Equal(a, b) {
			t.Errorf("%s played %v and then %v from one seed", level, a, b)
		}
	}
}

// losable reports whether some opponent beats the level at 3×3, however its lots fall.
func losable(t *testing.T, level engine.Level, side game.Player) bool {
	t.Helper()
	e, seen := newEngine(1), map[game.Position]bool{}
	var loses func(p game.Position) bool
	loses = func(p game.Position) bool {
		if seen[p] || p.Outcome().Over {
			return p.Outcome().For(side) == game.Loss
		}
		seen[p] = true
		moves := p.Moves()
		if p.Turn() == side {
			moves = choices(t, e, level, p, gametest.Sized(12, 100))
		}
		return slices.ContainsFunc(moves, func(move game.Move) bool { return loses(game.After(p, move)) })
	}
	return loses(gametest.Position(t, "velha", ""))
}

func TestPerfectLosesNoGameOfVelhaAndClubCanBeBeaten(t *testing.T) {
	for _, side := range []game.Player{game.First, game.Second} {
		if losable(t, engine.Perfect, side) {
			t.Errorf("perfect can lose as player %d", side)
		}
		if !losable(t, engine.Club, side) {
			t.Errorf("club cannot be beaten as player %d", side)
		}
	}
}

func BenchmarkMove(b *testing.B) {
	for _, c := range [][2]string{
		{"velha:19x19:5", "k10 j9 j11"}, {"velha:19x19:3", ""}, {"velha:19x19:10", "k10"}, {"velha:19", ""},
		{"quarto:squares", "blsf a1 tdce"}, {"rastros", "d4 e3 f3 g4"},
	} {
		for _, level := range engine.Levels[1:] {
			b.Run(c[0]+"/"+string(level), func(b *testing.B) {
				for b.Loop() {
					choices(b, newEngine(1), level, gametest.Position(b, c[0], c[1]), 1)
				}
			})
		}
	}
}
