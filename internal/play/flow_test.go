package play_test

import (
	"cmp"
	"errors"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/coach"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/play"
)

func newFlow(seed int) play.Flow {
	random := gametest.Seeded(seed)
	return play.Flow{
		Adviser: play.NewAdviser(play.Local{Engine: &engine.Engine{Random: random}}),
		Random:  random,
		HelpOn:  true,
	}
}

func parse(t *testing.T, link string) play.State {
	t.Helper()
	s, err := play.ParseLink(link)
	if err != nil {
		t.Fatal(link, err)
	}
	return s
}

func do(t *testing.T, flow play.Flow, s play.State, a play.Action) (last play.View) {
	t.Helper()
	if err := flow.Step(t.Context(), s, a, func(v play.View) error { last = v; return nil }); err != nil {
		t.Fatal(s.Link(), a, err)
	}
	return last
}

func TestActions(t *testing.T) {
	const won, quarto = "play?game=velha&moves=b2,a1,b1,a2,b3", "play?game=quarto&moves=blsf,a1,tdce,b2,bdcf"
	const puzzle = "puzzle?game=velha&moves=b2,b1,a1,c3&goal=win&grade=easy"
	for _, c := range []struct {
		from   string
		action play.Action
		to     string
	}{
		{
			"play?game=velha&moves=a1,b2&vs=perfect", play.Action{Kind: play.Move, Move: "b1"},
			"play?game=velha&moves=a1,b2,b1,c1&vs=perfect&side=1",
		},
		{quarto, play.Action{Kind: play.Undo}, "play?game=quarto&moves=blsf,a1,tdce&helped=1"},
		{
			quarto + "&vs=club&side=2", play.Action{Kind: play.Undo},
			"play?game=quarto&moves=blsf&vs=club&side=2&helped=1",
		},
		{won, play.Action{Kind: play.Again}, "play?game=velha&score=1-0-0"},
		{won + "&opened=1", play.Action{Kind: play.Again}, "play?game=velha"},
		{won + "&at=1&score=1-2-3", play.Action{Kind: play.Again}, "play?game=velha&score=2-2-3"},
		{"play?game=velha&score=1-0-0", play.Action{Kind: play.Again}, "play?game=velha&score=1-0-0"},
		{won + "&analysis=1&at=1", play.Action{Kind: play.Move, Move: "a1"}, won + "&analysis=1&at=2"},
		{won + "&analysis=1&at=1", play.Action{Kind: play.Undo}, won + "&analysis=1&trial=none"},
		{won + "&analysis=1&trial=c3", play.Action{Kind: play.BackToGame}, won},
		{
			"play?game=velha&moves=b2&analysis=1&trial=b2,a1", play.Action{Kind: play.PlayOn},
			"play?game=velha&moves=b2,a1",
		},
		{won, play.Action{Kind: play.OpenReview}, won + "&review=1&at=4"},
		{
			"play?game=velha&moves=b2&score=1-0-0", play.Action{Kind: play.Oppose, Level: engine.Club},
			"play?game=velha&moves=b2&vs=club&side=2&opened=1",
		},
		{puzzle, play.Action{Kind: play.Move, Move: "c1"}, puzzle + "&wrong=c1&helped=1"},
		{puzzle + "&wrong=a3", play.Action{Kind: play.Resume}, puzzle},
		{puzzle, play.Action{Kind: play.Undo, Sure: true}, "play?game=velha&moves=b2,b1&vs=perfect&side=1&opened=1"},
		{puzzle + "&played=a3,a2", play.Action{Kind: play.Again}, puzzle},
	} {
		if got := do(t, newFlow(1), parse(t, "#/"+c.from), c.action); got.Link() != "#/"+c.to || got.Question.ID != "" {
			t.Errorf("%+v on %s gave %s %v", c.action, c.from, got.Link(), got.Question)
		}
	}
}

func TestTheComputerBlocksOneOfTwoThreats(t *testing.T) {
	for _, level := range []string{"defender", "club", "perfect"} {
		for seed := range 3 {
			from := parse(t, "#/play?game=velha:6x5:4&moves=c3,a1,d3,f5,b3&vs="+level)
			if v := do(t, newFlow(seed), from, resume); v.Played != "a3" && v.Played != "e3" {
				t.Errorf("%s answers %s", level, v.Played)
			}
		}
	}
}

func TestAPuzzleIsSolvedAtTheEndOfItsGame(t *testing.T) {
	flow := newFlow(1)
	v := do(t, flow, parse(t, "#/puzzle?game=velha&moves=b2,b1,a1,c3"), play.Action{Kind: play.Move, Move: "a3"})
	if v.Solved() || v.Judgement.Wrong || v.Posed().Grade != coach.Easy {
		t.Fatalf("after one right move: %s", v.Link())
	}
	last := map[game.Move]game.Move{"a2": "c1", "c1": "a2"}[v.Played]
	if v = do(t, flow, v.State, play.Action{Kind: play.Move, Move: cmp.Or(last, "a2")}); !v.Solved() {
		t.Errorf("not solved: %s", v.Link())
	}
}

func TestWithHelpOffALinkOpensWithoutIt(t *testing.T) {
	flow, shown := newFlow(1), ""
	flow.HelpOn = false
	err := flow.Step(
		t.Context(),
		parse(t, "#/play?game=velha&moves=b2&analysis=1&review=1&hint=2"),
		play.Action{Kind: play.Resume},
		func(v play.View) error {
			shown = v.Link()
			return nil
		},
	)
	if !errors.Is(err, play.ErrHelpOff) || shown != "#/play?game=velha&moves=b2" {
		t.Errorf("got %s, %v", shown, err)
	}

	v := do(t, flow, parse(t, "#/play?game=velha&hint=2"), play.Action{Kind: play.Move, Move: "b2"})

	if v.Link() != shown {
		t.Errorf("a move beside an open hint gave %s", v.Link())
	}
}

func TestReleasedLinksOpen(t *testing.T) {
	const board = "board=....2/.%23.../..%2A../...../1....&game=rastros:5"
	for link, want := range map[string]string{
		"play?game=Galo&moves=B2,a1&vs=perfect&side=2&at=1":  "play?game=velha&moves=b2,a1&vs=perfect&side=2&at=1",
		"play?game=velha&moves=b2&review=1&at=1&drawn=fault": "play?game=velha&moves=b2&review=1&drawn=fault&at=1",

		"play?game=velha&moves=b2 a1&vs=nobody&at=99&analysis":      "play?game=velha&moves=b2,a1&analysis=1",
		"play?game=velha&moves=b2&room=BCDFG&review":                "play?game=velha&moves=b2&room=BCDFG&review=1",
		"play?game=rastros:5&board=....2/.%23.../..*../...../1....": "play?" + board,
		"play?game=rastros:5&board=....2/.%23.../..*../...../1":     "play?" + board,
		"puzzle?game=rastros:5&board=....2/.%23.../..*../...../1":   "puzzle?" + board,
		"puzzle?game=velha&wrong=c1&helped=1&drawn=fault":           "puzzle?game=velha&wrong=c1&helped=1",
		"puzzle?game=quarto&grade=easy&seed=2":                      "puzzle?game=quarto&grade=easy&seed=2",
	} {
		if got := strings.TrimPrefix(parse(t, "http://localhost:8080/#/"+link).Link(), "#/"); got != want {
			t.Errorf("%s opens as %s", link, got)
		}
	}
}

// BenchmarkReview reviews random games, which have the most mistakes, as the page does.
func BenchmarkReview(b *testing.B) {
	for _, name := range []string{"rastros:7", "rastros", "quarto", "quarto:squares"} {
		b.Run(name, func(b *testing.B) {
			var slowest time.Duration
			for seed := 0; b.Loop(); seed++ {
				r, began := gametest.LongGame(gametest.Game(b, name), gametest.Seeded(seed)), time.Now()
				err := newFlow(
					seed,
				).Step(
					b.Context(),
					play.New(r),
					play.Action{Kind: play.OpenReview},
					func(play.View) error { return nil },
				)
				if err != nil {
					b.Fatal(err)
				}
				slowest = max(slowest, time.Since(began))
			}
			b.ReportMetric(slowest.Seconds(), "slowest-s")
		})
	}
}
