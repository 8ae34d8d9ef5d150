package main

import (
	"fmt"
	"math/rand/v2"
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
			faulty = append(faulty, with("h8"), with(words[1]), with("e5"), with(), with(words[3], words[3]+words[1]))
			faulty = append(faulty, strings.Join(slices.Delete(slices.Clone(lines), i, i+1), ""))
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

func TestABlankLineIsPassedOverAndABadOneIsNumbered(t *testing.T) {
	const sound = "rastros-strategy 2\nsize 5 white c3 free 1004080001 mover 1 winner 2\n\npairs c3 4080000 c4d3\n\n"
	if _, err := check(strings.NewReader(sound)); err != nil {
		t.Error(err)
	}
	if _, err := check(strings.NewReader(sound + "pairs c3\n")); !strings.HasPrefix(fmt.Sprint(err), "line 6:") {
		t.Errorf("the refusal is %v", err)
	}
}

func TestReleasedStrategiesStillCheck(t *testing.T) {
	claim, err := checkFile([]string{"testdata/version-1.txt"})
	if err != nil || !strings.Contains(claim, "player 1 is to move, and player 1 wins") {
		t.Errorf("%s: %v", claim, err)
	}
}

// wins is plain minimax, for a mover with one goal against an opponent with another.
func wins(p position, goal, other int, known map[[2]position]bool) bool {
	if p.white == goal || p.white == other {
		return p.white == goal
	}
	key := [2]position{p, {white: goal}}
	won, found := known[key]
	if !found {
		for to := range cellsOf(p.steps(p.white)) {
			won = won || !wins(position{to, p.free &^ (1 << to)}, other, goal, known)
		}
		known[key] = won
	}
	return won
}

// randomPosition has about half the cells of the 5×5 board free, and both goals.
func randomPosition(random *rand.Rand) position {
	const board, goals = 0x1f1f1f1f1f, 1 | 1<<36
	white := 1 + random.IntN(3) + 8*random.IntN(5)
	return position{free: random.Uint64()&board | goals}.after(white)
}

func nameOf(cell int) string { return position{white: cell}.String()[:2] }

// A forger tries every word after every move. None that is accepted may make a position easier to win.
func TestNoAcceptedWordChangesTheWinner(t *testing.T) {
	random, known, accepted := gametest.Seeded(1), map[[2]position]bool{}, 0
	for range gametest.Sized(1_000, 30_000) {
		p := randomPosition(random)
		words := []string{"mirror"}
		for a := range cellsOf(p.free) {
			for b := range cellsOf(p.free &^ (1<<a - 1)) {
				words = append(words, nameOf(a)+nameOf(b))
			}
		}
		c := checker{ourGoal: 0, theirGoal: 36, moves: map[position]position{}}
		for to := range cellsOf(p.steps(p.white)) {
			for _, word := range words {
				if c.move(p, nameOf(to), []string{word}) != nil {
					continue
				}
				accepted++
				if wins(c.moves[p], 36, 0, known) != wins(position{to, p.free &^ (1 << to)}, 36, 0, known) {
					t.Fatalf("%v: %s %s is accepted", p, nameOf(to), word)
				}
			}
		}
	}
	if accepted < 5_000 {
		t.Errorf("only %d words were accepted", accepted)
	}
}

func TestNoAcceptedPairsCanBeBeaten(t *testing.T) {
	random, known, accepted := gametest.Seeded(2), map[[2]position]bool{}, 0
	for range gametest.Sized(20_000, 500_000) {
		p := randomPosition(random)
		var words []string
		left := p.free
		for _, a := range random.Perm(64) {
			mates := slices.Collect(cellsOf(around[a] & left))
			if has(left, a) && len(mates) > 0 {
				b := mates[random.IntN(len(mates))]
				words, left = append(words, nameOf(a)+nameOf(b)), left&^(1<<a|1<<b)
			}
		}
		c := checker{ourGoal: 0, theirGoal: 36, won: map[position]bool{}}
		if len(words) == 0 || c.pairs(p, words) != nil {
			continue
		}
		accepted++
		if wins(p, 36, 0, known) {
			t.Fatalf("%v: %v are accepted", p, words)
		}
	}
	if accepted < 100 {
		t.Errorf("only %d pairings were accepted", accepted)
	}
}
