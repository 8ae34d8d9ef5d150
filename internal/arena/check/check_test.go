package check

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/i18n"
)

// isRight judges a move in a drill by trying every reply.
func isRight(d drill, move game.Move) bool {
	mover, next := d.Position().Turn(), game.After(d.Position(), move)
	if d.skill == winning {
		return next.Outcome().Winner == mover
	}
	loses := func(p game.Position) bool { return p.Outcome().Winner == mover.Opponent() }
	return !loses(next) && !slices.ContainsFunc(next.Moves(), func(reply game.Move) bool {
		return loses(game.After(next, reply))
	})
}

func TestEveryDrillHasTheRightAnswersAndAReasonForEachWrongOne(t *testing.T) {
	for _, name := range []string{"velha", "velha:5x4:4", "quarto", "quarto:squares", "rastros", "rastros:5"} {
		drills := drillsOf(gametest.Game(t, name))
		if len(drills) != len(skills)*drillsPerSkill {
			t.Errorf("%s has %d drills", name, len(drills))
		}
		for _, d := range drills {
			for _, move := range d.Position().Moves() {
				right := isRight(d, move)
				if right != slices.Contains(d.right, move) || !right && len(d.why(move)) == 0 {
					t.Errorf("%s, %s after %v: %s is misjudged or unexplained", name, d.skill, d.Moves(), move)
				}
			}
		}
	}
}

func sheetOf(t *testing.T, level string) string {
	var sheet strings.Builder
	job := Job{
		Game: gametest.Game(t, "velha"), Entrant: entrant.Entrant{Kind: entrant.Level, Words: []string{level}},
		Limits: bot.Limits{Time: time.Second}, Command: "again", Out: &sheet, Say: i18n.New(i18n.English),
	}
	if err := job.Run(t.Context()); err != nil {
		t.Fatal(err)
	}
	return sheet.String()
}

func TestAWeakBotPassesAndIsShownWhatToLearn(t *testing.T) {
	lesson := regexp.MustCompile(`(?s)missed \d+ of 20 blocks.*\n    velha\n.*It played \w+, and \w+ is better\.\n` +
		`[^\n]* complete a line on .*again --moves=\w.*The bot is ready`)
	if sheet := sheetOf(t, "random"); !lesson.MatchString(sheet) {
		t.Error(sheet)
	}
	sheet := sheetOf(t, "defender")
	if !strings.Contains(sheet, "20 of 20 wins") || !strings.Contains(sheet, "20 of 20 blocks") {
		t.Error(sheet)
	}
	if strings.Contains(sheet, "learn") {
		t.Error(sheet)
	}
}

func TestRepeatingALessonShowsWhetherItWasLearnt(t *testing.T) {
	var out strings.Builder
	s := sheet{Job: Job{Game: gametest.Game(t, "velha"), Out: &out, Say: i18n.New(i18n.English)}}
	r, err := record.Replay(s.Game, []string{"a1", "b2", "a2"})
	if err != nil {
		t.Fatal(err)
	}
	for move, isMissed := range map[game.Move]bool{"a3": false, "c3": true} {
		out.Reset()
		s.teachAt(Trial{"check.given", r}, move)
		if out.Len() == 0 || strings.Contains(out.String(), "a3 is better") != isMissed {
			t.Errorf("after %s it says %q", move, &out)
		}
	}
}
