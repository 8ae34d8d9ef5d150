package bot

import (
	"strings"
	"testing"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/savefile"
)

// The course's referee gave each of these verdicts.
func TestStrictTakesWhatTheCoursesRefereeTakes(t *testing.T) {
	before := gametest.Record(t, "rastros", "d4 d5")
	board, _, _ := strings.Cut(string(savefile.Format(gametest.Record(t, "rastros", "d4 d5 c5"))), "\n\n")
	for list, taken := range map[string]bool{
		"\n\n01: d4 d5\n02: c5\n":   true,
		"\n\n01: d4 d5\n02: c5 ":    true,
		"\n\n01: d4 d5\n02: c5\r":   true,
		"\n\n01:\td4\td5\n02:c5 \n": true,
		"\n\n01: d5 d4\n02: c5\n":   true,
		"\n\n01: d4 d5\n02: c5":     false,
		"\n\n01: d4 d5\n02: c5 \n":  false,
		"\n01: d4 d5\n02: c5\n":     false,
		"\n\n01: d4 d5\n02: c5\n\n": false,
		"\n\n1: d4 d5\n2: c5\n":     false,
	} {
		answer, err := judge(before, []byte(board+list), true)
		if (err == nil && answer.Move == "c5") != taken {
			t.Errorf("%q gives %q, %v", list, answer.Move, err)
		}
	}
}
