package coach_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/solver"
)

func newCoach(t testing.TB, name string) *coach.Coach {
	return &coach.Coach{Solver: gametest.Solver(t, gametest.Game(t, name), solver.Options{}), Engine: &engine.Engine{Random: gametest.Seeded(1)}}
}

func TestHintsAndReviewsAgreeWithSolvedPositions(t *testing.T) {
	for _, name := range gametest.SolvedGames() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := newCoach(t, name)
			for i, solved := range gametest.SolvedSample(t, name) {
				p, keeping := solved.Position(), strings.Fields(solved.Keeping)
				if i%gametest.Sized(4, 1) != 0 {
					continue
				}
				if hint, err := c.Hint(t.Context(), p); err != nil || hint.Value.String() != solved.Value || !slices.Contains(keeping, string(hint.Move)) {
					t.Errorf("%v: the hint is %+v, %v", solved.Moves(), hint, err)
				}
				for _, move := range p.Moves() {
					r, _ := record.New(p).Play(move)
					review := c.Values(t.Context(), r, 100, nil)
					c.Explain(t.Context(), r, review, 100)
					got := review[0]
					if got.Before.String() != solved.Value || got.Mistake() == slices.Contains(keeping, string(move)) ||
						got.Mistake() && !slices.Contains(keeping, string(got.Better)) {
						t.Errorf("%v: the review is %+v", solved.Moves(), got)
					}
				}
			}
		})
	}
}

func TestAReviewStartsWithTheLastMistakeAndBlamesNothingUnproven(t *testing.T) {
	r := gametest.Record(t, "velha", "b2 b1 b3 a2 a3 a1 c1")
	review := newCoach(t, "velha").Values(t.Context(), r, 1, nil)
	var mistakes []int
	for i, move := range review {
		if move.Mistake() {
			mistakes = append(mistakes, i)
		}
	}
	if !slices.Equal(mistakes, []int{1, 2, 3}) || review.Decisive() != 3 || review[6].After != game.Win {
		t.Errorf("got %+v", review)
	}
	r = gametest.Record(t, "velha:15x15:5", "h8 a1 h9 a3")
	review = newCoach(t, "velha:15x15:5").Values(t.Context(), r, 0.001, nil)
	if slices.ContainsFunc(review, coach.Reviewed.Mistake) || review.Summary()[0].ID != "review.unproven" {
		t.Errorf("got %+v", review)
	}
}

func TestAHintSaysWhenItIsAnOpinion(t *testing.T) {
	c := newCoach(t, "velha:15x15:5")
	c.Engine.Time = engine.StandardTime / 100
	c.Solver.Within(10, func() {
		if hint, err := c.Hint(t.Context(), gametest.Position(t, "velha:15x15:5", "h8 h9")); err != nil || hint.Offer[0].ID != "coach.opinion" {
			t.Errorf("got %+v, %v", hint, err)
		}
	})
}

func TestPuzzlesHaveTheValueTheyClaim(t *testing.T) {
	for _, name := range []string{"velha", "velha:6x5:4", "quarto", "quarto:squares", "rastros:5", "rastros:7", "rastros"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c, judge := newCoach(t, name), gametest.Solver(t, gametest.Game(t, name), solver.Options{NoBook: true})
			for seed := range uint64(gametest.Sized(3, 45)) {
				z, err := c.Invent(t.Context(), coach.Grades[seed%3], seed)
				if err != nil {
					t.Fatal(err)
				}
				if again, _ := c.Invent(t.Context(), coach.Grades[seed%3], seed); again.Position() != z.Position() {
					t.Errorf("seed %d gave two puzzles", seed)
				}
				p := z.Position()
				truth := judge.Analyse(t.Context(), p, nil)
				if truth.Value != z.Goal || z.Goal == game.Loss || len(truth.Keeping()) > max(1, len(p.Moves())/3) {
					t.Errorf("%v claims a %v, and is %+v", z.Moves(), z.Goal, truth)
				}
				for move, value := range truth.Moves {
					if j := c.Judge(t.Context(), p, move, z.Goal); j.Wrong != (value < z.Goal) || j.Wrong && len(j.Refutation.Phrases) == 0 {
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
					z, err := c.Invent(b.Context(), grade, seed)
					if slowest = max(slowest, time.Since(started).Seconds()); err == nil {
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

// clubGame is a game between club players.
func clubGame(tb testing.TB, c *coach.Coach) record.Record {
	r := record.New(c.Solver.Game().Start())
	for !r.Position().Outcome().Over {
		move, _ := c.Engine.Choose(tb.Context(), engine.Club, r.Position())
		r, _ = r.Play(move)
	}
	return r
}

func TestALineThatEndsInAReasonIsBestPlayToAWin(t *testing.T) {
	c, told := newCoach(t, "rastros:7"), 0
	for range gametest.Sized(4, 60) {
		r := clubGame(t, c)
		review := c.Values(t.Context(), r, 30, nil)
		c.Explain(t.Context(), r, review, 30)
		for i, move := range review {
			sequel := move.Fault.Sequel
			if sequel == nil {
				continue
			}
			told++
			p, winner := r.At(i), move.Player.Opponent()
			for _, step := range sequel.Drawing.After {
				if p = game.After(p, step); c.Solver.Value(t.Context(), p, winner) != game.Win {
					t.Fatalf("%v: %v lets the win go at %s", r.Prefix(i).Moves(), sequel.Drawing.After, step)
				}
			}
			if p.Turn() == winner || sequel.Kind == "" || sequel.Drawing.After[0] != move.Move {
				t.Errorf("%v: got %+v", r.Prefix(i).Moves(), move.Fault)
			}
		}
	}
	if told == 0 {
		t.Error("no line ended in a reason")
	}
}

// BenchmarkReview reviews games between club players. It reports the share of their mistakes
// that get a named reason, and of those that get one at once or at the end of a line.
func BenchmarkReview(b *testing.B) {
	for _, name := range taught {
		b.Run(name, func(b *testing.B) {
			var mistakes, named, ended, slowest float64
			c := newCoach(b, name)
			for b.Loop() {
				r, started := clubGame(b, c), time.Now()
				c.Solver.Forget()
				review := c.Values(b.Context(), r, 30, nil)
				c.Explain(b.Context(), r, review, 30)
				slowest = max(slowest, time.Since(started).Seconds())
				for _, move := range review {
					if move.Mistake() {
						mistakes++
					}
					if move.Reason() != "" {
						named++
					} else if move.Fault.Sequel != nil || move.Praise.Sequel != nil {
						ended++
					}
				}
			}
			b.ReportMetric(mistakes, "mistakes")
			b.ReportMetric(100*named/mistakes, "%named")
			b.ReportMetric(100*(named+ended)/mistakes, "%named-or-ended")
			b.ReportMetric(slowest, "slowest-s")
		})
	}
}
