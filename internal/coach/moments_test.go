package coach_test

import (
	_ "embed"
	"strings"
	"testing"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
)

// lostGames plays two levels against each other, with sides alternating, and keeps the games that somebody lost.
func lostGames(tb testing.TB, c *coach.Coach, levels [2]engine.Level, count int) (lost []record.Record) {
	for played := 0; len(lost) < count; played++ {
		r := record.New(c.Solver.Game().Start())
		for p := r.Position(); !p.Outcome().Over; p = r.Position() {
			move, _ := c.Engine.Choose(tb.Context(), levels[(p.Turn().Index()+played)%2], p)
			r, _ = r.Play(move)
		}
		if r.Position().Outcome().Winner != game.Nobody {
			lost = append(lost, r)
		}
	}
	return lost
}

func reviewOf(tb testing.TB, c *coach.Coach, r record.Record) coach.Review {
	const effort = 6 // as on the page
	review := c.Values(tb.Context(), r, effort, nil)
	c.Explain(tb.Context(), r, review, effort)
	return review
}

func TestNineInTenLostGamesOpenOnANamedReason(t *testing.T) {
	gametest.Slow(t)
	count := gametest.Sized(20, 60)
	for _, name := range []string{"rastros:7", "quarto"} {
		t.Run(name+" between defender and club", func(t *testing.T) {
			t.Parallel()
			c := newCoach(t, name)
			checkNineInTen(t, c, lostGames(t, c, [2]engine.Level{engine.Defender, engine.Club}, count))
		})
	}
	for name, file := range map[string]string{"rastros:7": lostRastros, "quarto": lostQuartos} {
		t.Run(name+" between club and expert", func(t *testing.T) {
			gametest.Long(t)
			t.Parallel()
			var lost []record.Record
			for moves := range strings.Lines(file) {
				lost = append(lost, gametest.Record(t, name, moves))
			}
			checkNineInTen(t, newCoach(t, name), lost)
		})
	}
}

// These have a game on each line, as lostGames gave them for club and expert, who take long to play them.
var (
	//go:embed testdata/lost_rastros.txt
	lostRastros string
	//go:embed testdata/lost_quartos.txt
	lostQuartos string
)

// checkNineInTen checks that the reviews of nine games in ten open on a move of the loser's, and name its fault.
func checkNineInTen(t *testing.T, c *coach.Coach, lost []record.Record) {
	named := 0
	for _, r := range lost {
		review := reviewOf(t, c, r)
		moments := review.Moments()
		if len(moments) == 0 {
			continue
		}
		first := review[moments[0]]
		checkMoment(t, c, r.At(moments[0]), first)
		if first.Player != r.Position().Outcome().Winner && first.Reason() != "" {
			named++
		}
	}
	t.Logf("%d of %d", named, len(lost))
	if named == 0 || 10*named < 9*len(lost) {
		t.Errorf("only %d of %d have one", named, len(lost))
	}
}

func checkMoment(t *testing.T, c *coach.Coach, p game.Position, m coach.Reviewed) {
	before := c.Solver.Value(t.Context(), p, m.Player)
	better := c.Solver.Value(t.Context(), game.After(p, m.Better), m.Player)
	if m.Better == m.Move || m.Eased != (before == game.Loss) || better != before {
		t.Errorf("in %v: %+v", p.Diagram(), m)
	}
}

func TestAReviewSaysWhenASideWasLostFromTheStart(t *testing.T) {
	c := newCoach(t, "rastros:7")
	r := lostGames(t, c, [2]engine.Level{engine.Perfect, engine.Club}, 1)[0]
	review := reviewOf(t, c, r)
	first := review[review.Moments()[0]]
	if review.Summary()[0].ID != "review.lost_from_start" || !first.Eased || first.Player != game.Second {
		t.Errorf("%v: %v, and first %+v", r.Moves(), review.Summary(), first)
	}
}

func TestEveryDefenceAgainstAClaimedWinIsBeaten(t *testing.T) {
	for name, moves := range map[string]string{
		"rastros:6":   "",
		"velha:6x5:4": "",
		"quarto":      "bdcf a2 blse c2 tlcf b3 tdse d2 tlce b1 bdsf b2 tdcf d3 bdce a3 tlsf",
	} {
		c, claimed := newCoach(t, name), gametest.Record(t, name, moves)
		winner := game.First
		if c.Solver.Value(t.Context(), claimed.Position(), winner) != game.Win {
			winner = game.Second
		}
		if value := c.Solver.Value(t.Context(), claimed.Position(), winner); value != game.Win {
			t.Fatalf("%s %s is a %v, so there is no win to claim", name, moves, value)
		}
		for seed := range 30 {
			r, random := claimed, gametest.Seeded(seed)
			for p := r.Position(); !p.Outcome().Over; p = r.Position() {
				defences := engine.SensibleMoves(p)
				move := defences[random.IntN(len(defences))]
				if p.Turn() == winner {
					move, _ = c.Rebut(t.Context(), r, claimed.Len())
				}
				r, _ = r.Play(move)
				if p.Turn() == winner && c.Account(t.Context(), r, claimed.Len()).Winner != winner {
					t.Errorf("%s %v: the last move is not accounted for", name, r.Moves())
				}
			}
			if r.Position().Outcome().Winner != winner {
				t.Errorf("%s %v is not won", name, r.Moves())
			}
		}
	}
}

func TestAReviewTellsOfTheChanceThatALoserHad(t *testing.T) {
	c := newCoach(t, "rastros:7")
	r := gametest.Record(t, "rastros:7", "f4 e3 d2 c2 b3 b2 a1")
	summary := c.Values(t.Context(), r, 6, nil).Summary()
	if summary[0].ID != "review.got_a_chance" || factOf(summary[0], "number") != 1 {
		t.Errorf("the second player could have won after move 1: %v", summary)
	}
}
