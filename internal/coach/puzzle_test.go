package coach_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/solver"
)

func TestPuzzlesHaveTheValueTheyClaim(t *testing.T) {
	for _, name := range slices.Concat(taught, []string{"quarto:squares", "rastros:5"}) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, judge := newCoach(t, name), gametest.Solver(t, gametest.Game(t, name), solver.Options{NoBook: true})
			for seed := range uint64(gametest.Sized(3, 45)) {
				wanted := coach.Wanted{Grade: coach.Grades[seed%3]}
				z, err := c.Invent(t.Context(), wanted, seed)
				if err != nil {
					t.Fatal(err)
				}
				if again, _ := c.Invent(t.Context(), wanted, seed); again.Position() != z.Position() {
					t.Errorf("seed %d gave two puzzles", seed)
				}
				p := z.Position()
				truth := judge.Analyse(t.Context(), p, nil)
				if truth.Value != z.Goal || z.Goal == game.Loss || len(truth.Keeping()) > max(1, len(p.Moves())/3) {
					t.Errorf("%v claims a %v, and is %+v", z.Moves(), z.Goal, truth)
				}
				for move, value := range truth.Moves {
					j := c.Judge(t.Context(), z, p, move)
					if j.Wrong != (value < z.Goal) || j.Wrong && len(j.Refutation.Phrases) == 0 {
						t.Errorf("%v: %s is a %v, and judged wrong: %v", z.Moves(), move, value, j.Wrong)
					}
				}
			}
		})
	}
}

func TestPositionsThatMakeNoPuzzle(t *testing.T) {
	for moves, want := range map[string]error{"b2 b1 a1": coach.ErrLost, "a1 a2 b1 b2 c1": game.ErrOver} {
		if _, err := newCoach(t, "velha").Pose(t.Context(), gametest.Record(t, "velha", moves)); !errors.Is(err, want) {
			t.Errorf("%s: got %v", moves, err)
		}
	}
}

var taught = []string{"velha", "velha:6x5:4", "quarto", "rastros:7", "rastros"}

// BenchmarkPuzzle also reports the share of puzzles that were found, and that had the grade asked for.
func BenchmarkPuzzle(b *testing.B) {
	for _, name := range append(taught, "velha:4", "velha:15x15:5") {
		for _, grade := range coach.Grades {
			b.Run(name+"/"+string(grade), func(b *testing.B) {
				var graded, found, slowest float64
				c, seed := newCoach(b, name), uint64(0)
				for ; b.Loop(); seed++ {
					started := time.Now()
					z, err := c.Invent(b.Context(), coach.Wanted{Grade: grade}, seed)
					slowest = max(slowest, time.Since(started).Seconds())
					if err == nil {
						found++
					}
					if z.Grade == grade {
						graded++
					}
				}
				b.ReportMetric(slowest, "slowest-s")
				b.ReportMetric(100*found/float64(seed), "%found")
				b.ReportMetric(100*graded/float64(seed), "%graded")
			})
		}
	}
}

func TestTheNextPuzzleIsNewWhileOthersExist(t *testing.T) {
	gametest.Slow(t)
	c, wanted := newCoach(t, "velha"), coach.Wanted{Grade: coach.Hard}
	for seed := range uint64(gametest.Sized(8, 21)) {
		z, err := c.Invent(t.Context(), wanted, seed)
		if err != nil || slices.Contains(wanted.Seen, z.Fingerprint()) {
			t.Fatalf("puzzle %d is %v again: %v", seed+1, z.Moves(), err)
		}
		wanted.Seen = append(wanted.Seen, z.Fingerprint())
	}
}

func TestASheetHasDifferentPuzzlesForBothSides(t *testing.T) {
	sheet, err := newCoach(t, "rastros:6").Sheet(t.Context(), coach.Wanted{Grade: coach.Easy}, 6, 1, func(int) {})
	keys, sides := map[string]bool{}, map[game.Player]bool{}
	for _, z := range sheet {
		keys[z.Position().Key()], sides[z.Position().Turn()] = true, true
	}
	if err != nil || len(keys) != 6 || len(sides) != 2 {
		t.Errorf("%d different puzzles for %d sides: %v", len(keys), len(sides), err)
	}
}

func TestASheetOfALargeBoardIsFull(t *testing.T) {
	t.Parallel()
	count := gametest.Sized(2, 12)
	for seed := range uint64(gametest.Sized(1, 4)) {
		c := newCoach(t, "velha:15x15:5")
		sheet, err := c.Sheet(t.Context(), coach.Wanted{Grade: coach.Easy}, count, 1000*seed, func(int) {})
		if err != nil || len(sheet) != count {
			t.Errorf("seed %d gives %d puzzles: %v", seed, len(sheet), err)
		}
	}
}
