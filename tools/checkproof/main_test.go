package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
	"tabuleiro/internal/games/rastros"
	"tabuleiro/internal/solver"
)

func strategy(t *testing.T, p game.Position) string {
	t.Helper()
	var text strings.Builder
	exact, err := games.NewSolver(p.Game(), solver.Options{NoBook: true})
	if err != nil {
		t.Fatal(err)
	}
	defer exact.Close()
	if _, err := p.(rastros.Position).WriteStrategy(t.Context(), exact, &text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestStrategiesProveTheKnownValues(t *testing.T) {
	for _, name := range []string{"rastros:5", "rastros:6", "rastros:7", "rastros"} {
		for _, solved := range gametest.SolvedSample(t, name) {
			if solved.Len() < map[string]int{"rastros:7": 8, "rastros": 15}[name] {
				continue
			}
			p := solved.Position()
			winner := p.Turn()
			if solved.Value == "loss" {
				winner = winner.Opponent()
			}
			claim, err := check(strings.NewReader(strategy(t, p)))
			if err != nil || !strings.Contains(claim, fmt.Sprintf("player %d wins", winner)) {
				t.Errorf("%s %v: %s: %v", name, solved.Moves(), claim, err)
			}
		}
	}
}

func TestFaultyStrategiesAreRefused(t *testing.T) {
	good := strategy(t, gametest.Position(t, "rastros:5", ""))
	lines := slices.Collect(strings.Lines(good))
	faulty := []string{"", strings.NewReplacer("winner 1", "winner 2", "winner 2", "winner 1").Replace(good)}
	for i := 2; i < len(lines); i += gametest.Sized(7, 1) {
		words := strings.Fields(lines[i])
		with := func(last ...string) string {
			changed := slices.Clone(lines)
			changed[i] = strings.Join(slices.Concat(words[:3], last), " ") + "\n"
			return strings.Join(changed, "")
		}
		if words[0] == "move" {
			faulty = append(faulty, with("h8"), with(words[1]), with("e5"))
		} else if len(words) > 3 {
			faulty = append(faulty, with(append(words[3:], words[3])...), with("a1e4"))
		}
	}
	faulty = append(faulty, strings.ReplaceAll(good, "pairs", "move"))
	for _, text := range faulty {
		if claim, err := check(strings.NewReader(text)); err == nil {
			t.Fatalf("accepted as %s:\n%s", claim, text)
		}
	}
}

func TestPairsMustAnswerEveryStep(t *testing.T) {
	// White is on c3 with c4 and d3 free, and the goals are out of reach.
	const heading = "rastros-strategy 1\nsize 5 white c3 free %x mover 1 winner 2\npairs c3 %x c4d3\n"
	const goals, two, b5 = 1 | 1<<36, 1<<26 | 1<<19, 1 << 33
	for free, sound := range map[uint64]bool{two: true, two | b5: false} {
		if _, err := check(strings.NewReader(fmt.Sprintf(heading, free|goals, free))); (err == nil) != sound {
			t.Errorf("with %x free: %v", free, err)
		}
	}
}
