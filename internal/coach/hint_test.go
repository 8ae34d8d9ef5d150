package coach_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/games"
	"tabuleiro/internal/i18n"
)

func TestHintsSayAndDrawWhatAChildWouldCheck(t *testing.T) {
	english := i18n.New(i18n.English)
	for _, c := range []struct{ name, moves, says, never string }{
		{"rastros:7", "f5 g5 f4 g3 f2 g1 f1", "ends up trapped", "domino"},
		{"rastros:7", "f4 f3 e2 d2 c3 d4 e3 f2 g1 f1 e1 d1", "", "domino|close the way|cuts off"},
		{"rastros:7", "d4 c3 b3 c4 b4 c5 d5 e6 e7 f7", "No other move is any better", "careful"},
		{"quarto", "bdcf a2 blse c2 tlcf b3 tdse d2 tlce b1 bdsf b2 tdcf d3 bdce a3", "", "pieces are safe"},
	} {
		p, teacher := gametest.Position(t, c.name, c.moves), newCoach(t, c.name)
		hint, _ := teacher.Hint(t.Context(), p)
		sides := english.Sides(games.FamilyOf(p.Game()))
		said := english.Phrases(sides, slices.Concat(hint.Clue, hint.Offer, hint.Why.Phrases)...)
		misleads := regexp.MustCompile("(?i)"+c.never).MatchString(said) || len(hint.Why.Drawing.Pairs) > 0
		if !strings.Contains(said, c.says) || misleads {
			t.Errorf("after %s the hint says %q, and draws %+v", c.moves, said, hint.Why.Drawing)
		}
		t.Log(said, hint.Why.Drawing)
	}
}
