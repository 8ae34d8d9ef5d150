package coach_test

import (
	"context"
	"slices"
	"testing"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/solver"
)

// Each position is answered with ever more nodes, from too few for one move to enough for all.
func TestAPartialAnswerIsNeverGivenAsAWholeOne(t *testing.T) {
	met := map[string]bool{}
	for _, r := range gametest.SolvedPositions(t, "rastros:7")[:40] {
		if r.Value != "win" {
			continue
		}
		for _, nodes := range []int64{0, 300, 3000, 30_000} {
			c := &coach.Coach{Solver: gametest.Solver(t, r.Game(), solver.Options{NoBook: true})}
			var answer game.Phrase
			z := coach.Puzzle{Record: r.Record, Goal: game.Win}
			c.Solver.Within(nodes, func() { answer = c.Answer(t.Context(), z).Phrases[0] })
			met[answer.ID] = true
			if answer.ID == "puzzle.no_answer" {
				continue
			}
			listed := answer.Facts[1].([]game.Move)
			if len(listed) == 0 || answer.ID == "puzzle.answer" && game.Join(listed, " ") != r.Keeping {
				t.Errorf("%v with %d nodes: %v, but the solution is %s", r.Moves(), nodes, answer, r.Keeping)
			}
		}
	}
	if len(met) != 3 {
		t.Errorf("only these kinds of answer were met: %v", met)
	}
}

func TestAnAnswerHasEveryWinningMove(t *testing.T) {
	r := gametest.Record(t, "rastros", gametest.Sized("e6 d6 e7 f7 f6 g5 f4 e3", "e6 d6 e7 f7"))
	c := &coach.Coach{Solver: gametest.Solver(t, r.Game(), solver.Options{})}
	z, err := c.Pose(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	answer := c.Answer(t.Context(), z).Phrases[0]
	want := c.Solver.Analyse(t.Context(), r.Position(), nil).Keeping()
	if !slices.Equal(answer.Facts[1].([]game.Move), want) {
		t.Errorf("got %v, want %v", answer, want)
	}
}

func TestAnAnswerThatRunsOutOfNodesStillNamesAMove(t *testing.T) {
	r := gametest.Record(t, "velha:7x7:4", "e7 c6")
	c := &coach.Coach{Solver: gametest.Solver(t, r.Game(), solver.Options{})}
	z, err := c.Pose(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	c.Solver.Within(gametest.Sized[int64](50_000, 1<<40), func() {
		answer := c.Answer(t.Context(), z).Phrases[0]
		if len(answer.Facts) == 0 || len(answer.Facts[1].([]game.Move)) == 0 {
			t.Errorf("got %v", answer)
		}
	})
}

func TestOnceTheTimeIsUpAReviewSearchesNoMoreAndSaysSo(t *testing.T) {
	r := gametest.Record(t, "velha", "b2 b1 a1 c3 a3 a2 c1")
	c := &coach.Coach{Solver: gametest.Solver(t, r.Game(), solver.Options{})}
	review := c.Values(t.Context(), r, 1, nil)
	ended, end := context.WithCancel(t.Context())
	end()
	c.Explain(ended, r, review, 1)
	if mistake := review[1]; mistake.Better != "" || mistake.Fault.Phrases[0].ID != "coach.no_time" {
		t.Errorf("got %+v", mistake)
	}
}
