package coach_test

import (
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/solver"
)

func newCoach(t testing.TB, name string) *coach.Coach {
	return &coach.Coach{
		Solver: gametest.Solver(t, gametest.Game(t, name), solver.Options{}),
		Engine: &engine.Engine{Random: gametest.Seeded(1)},
	}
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
				hint, err := c.Hint(t.Context(), p)
				if err != nil || hint.Value.String() != solved.Value || !slices.Contains(keeping, string(hint.Move)) {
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
		hint, err := c.Hint(t.Context(), gametest.Position(t, "velha:15x15:5", "h8 h9"))
		if err != nil || hint.Offer[0].ID != "coach.opinion" {
			t.Errorf("got %+v, %v", hint, err)
		}
	})
}
