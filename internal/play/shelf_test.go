package play_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/engine"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/play"
)

// meek is a computer that takes the last free cell in alphabetical order, so a1, a2 and a3 beat it.
type meek struct{ play.Workers }

func (meek) Move(_ context.Context, _ engine.Level, r record.Record) (game.Move, error) {
	return slices.Max(r.Position().Moves()), nil
}

// visit follows a script on a page, where each step starts from a link. A word of it is a link to open, a move, or
// an action. "mark" notes the address, and "back" returns to it.
func visit(t *testing.T, script string) (play.Flow, play.View) {
	t.Helper()
	flow := pupilsFlow()
	flow.Shelf = play.Shelf{}
	flow.Adviser.Workers = meek{flow.Adviser.Workers}
	var v play.View
	var link, marked string
	for word := range strings.FieldsSeq(script) {
		kind, level, _ := strings.Cut(word, ":")
		action := play.Action{Kind: play.Kind(kind), Level: engine.Level(level), Sure: true}
		switch {
		case word == "mark":
			marked = link
			continue
		case word == "back":
			link, action = marked, resume
		case strings.HasPrefix(word, "#/"):
			link, action = word, resume
		case !slices.Contains(play.Kinds, action.Kind):
			action = play.Action{Kind: play.Move, Move: game.Move(word), Sure: true}
		}
		v = do(t, flow, parse(t, link), action)
		link = v.Link()
	}
	return flow, v
}

func TestAWinCountsIfNoHelpWasUsed(t *testing.T) {
	const begin, nearlyWon = "#/play?game=velha&vs=club ", "#/play?game=velha&vs=club&moves=a1,c3,a2,c2"
	for _, c := range []struct {
		script      string
		star        bool
		wins, games int
	}{
		{begin + "a1 a2 a3", true, 1, 1},
		{"#/play?game=velha&vs=club&side=2 c1 b1 a1", true, 1, 1},
		{begin + "a1 a2 mark #/play?game=quarto back a3", true, 1, 1},
		{begin + "a1 a2 a3 review analyse", true, 1, 1},
		{begin + "a1 hint again a1 a2 a3", true, 1, 2},
		{"#/play?game=velha&vs=club&strict=1 a1 a2 a3", true, 1, 1},

		{begin + "hint a1 a2 a3", false, 1, 1},
		{begin + "a1 b1 undo a2 a3", false, 1, 1},
		{begin + "a1 goto a1 a2 a3", false, 1, 1},
		{begin + "a1 analyse back-to-game a2 a3", false, 1, 1},
		{begin + "a1 review revisit a1 a2 a3", false, 1, 1},
		{begin + "a1 consult a2 a3", false, 1, 1},
		{begin + "a1 a2 mark hint back a3", false, 1, 1},
		{begin + "a1 a2 mark oppose:random hint back a3", false, 1, 1},
		{begin + "a1 a2 mark b1 back a3", false, 0, 2},
		{begin + "a1 a2 b1 undo a3", false, 1, 2},
		{"#/play?game=rastros:5&vs=club&board=....2/...../...../.*.../1.... a1", false, 1, 1},

		{nearlyWon + " a3", false, 0, 1},
		{nearlyWon + "&strict=1&score=5-0-0&shelf=x a3", false, 0, 1},
		{nearlyWon + ",a3", false, 0, 0},
		{begin + "a1 analyse a2 c2 a3 play-on", false, 0, 1},
		{"#/play?game=velha&vs=random a1 a2 oppose:club a3", false, 0, 2},
		{"#/play?game=velha a1 c3 a2 c2 a3 oppose:club", false, 0, 1},

		{begin + "a1 a2 a3 again mark #/play?game=quarto back", true, 1, 2},
		{begin + "a1 a2 a3 again a1 oppose:expert oppose: oppose:club a2 a3", true, 2, 2},
		{begin + "a1 a2 a3 again hint again a1", true, 1, 3},
		{begin + "a1 a2 a3 oppose: oppose:club", true, 1, 1},
		{begin + "a1 a2 a3 again oppose:expert", true, 0, 2},
	} {
		flow, v := visit(t, c.script)
		star := len(flow.Pupil.Beaten) > 0
		if star != c.star || v.Score().Wins != c.wins || len(flow.Shelf) != c.games {
			t.Errorf("%s gives a star: %v, %d wins and the shelf %v", c.script, star, v.Score().Wins, flow.Shelf)
		}
	}
}
