package savefile_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/savefile"
)

var english = i18n.New(i18n.English)

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func samples(t testing.TB, pattern string) []string {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("testdata", pattern))
	if len(paths) == 0 {
		t.Fatal("no samples match", pattern)
	}
	return paths
}

func expectFile(t *testing.T, path, want string) {
	t.Helper()
	r, err := savefile.Load(path, nil)
	if err != nil {
		t.Error(english.Error(err))
	} else if got := string(savefile.Format(r.Record)); got != want {
		t.Errorf("%s reads as\n%s", path, got)
	}
}

func TestEveryFormReadsTheSameAndOnlyOneIsStrict(t *testing.T) {
	if _, err := savefile.LoadStrict("testdata/clean.txt", nil); err != nil {
		t.Error(err)
	}
	for _, path := range samples(t, "same/*") {
		expectFile(t, path, read(t, "testdata/clean.txt"))
		if _, err := savefile.LoadStrict(path, nil); err == nil {
			t.Errorf("%s passes as the standard layout", path)
		}
	}
}

func TestABoardAloneIsAPosition(t *testing.T) {
	for _, path := range samples(t, "board-only/*.txt") {
		expectFile(t, path, read(t, strings.TrimSuffix(path, ".txt")+".want"))
	}
}

func TestRefusalsNameTheFileAndTheCause(t *testing.T) {
	causes := map[string]string{
		"board-disagrees.txt":    "the white piece on a3, but the moves end on b3",
		"not-a-neighbour.txt":    "line 11: a7 is not next to the white piece, which is on f2",
		"black-cell.txt":         "line 14: cell c4 is already black",
		"off-the-board.txt":      "line 14: there is no cell b9",
		"move-after-the-end.txt": "the game had ended on a1",
		"two-whites.txt":         "more than one white piece",
		"no-white.txt":           "no white piece",
		"short-row.txt":          "line 3: 7 cells where the other rows have 8",
		"missing-row.txt":        "7 rows of 8 cells",
		"goals-swapped.txt":      "goal 1 belongs on a1 and goal 2 on h8",
		"upside-down.txt":        "upside down",
		"junk-in-moves.txt":      `line 14: "-49" is not a move`,
		"empty.txt":              "the file is empty",
	}
	for _, path := range samples(t, "refused/*.txt") {
		_, err := savefile.Load(path, nil)
		if cause := causes[filepath.Base(path)]; err == nil || cause == "" {
			t.Errorf("%s was read, or has no cause listed", path)
		} else if said := english.Error(err); !strings.HasPrefix(said, path) || !strings.Contains(said, cause) {
			t.Errorf("got %q, want %q", said, cause)
		}
	}
}

const five = "....2\n...#.\n..*..\n.....\n1....\n"

func TestTextsThatOpen(t *testing.T) {
	for _, c := range []struct{ text, playing, game, moves string }{
		{"rastros:7\n01: d4 c3\n", "", "rastros:7", "d4 c3"},
		{"d4 c3\nc2\n", "rastros:6", "rastros:6", ""},
		{"1. b2 a1 2. c3", "velha", "velha", "b2 a1 c3"},
		{"velha\n01: b2\n\x00\x1a", "", "velha", "b2"},
		{"\xff\xfev\x00e\x00l\x00h\x00a\x00\x28\x20b\x002\x00", "", "velha", "b2"}, // UTF-16 beyond ASCII
		{"Galo\n01: B2\n", "quarto", "velha", "b2"},
		{"QUARTO\n1) fslb a1\n", "", "quarto", "blsf a1"},
		{"Quarto\n" + five + "01: c3\nLast move: d2\n", "velha", "rastros:5", "c3"},
		{"Jogo do quarto ano, mesa b2\n" + five + "01 : c 3 / \n# 02 PL2 (1)> d2\n", "", "rastros:5", "c3"},
	} {
		var playing game.Game
		if c.playing != "" {
			playing = gametest.Game(t, c.playing)
		}
		r, err := savefile.Parse([]byte(c.text), playing)
		if c.moves == "" { // legal only on another board
			if err == nil {
				t.Errorf("%q was read", c.text)
			}
		} else if err != nil || r.Position() != gametest.Position(t, c.game, c.moves) {
			t.Errorf("%q: %v", c.text, err)
		}
	}
}

func TestTextsThatAreRefused(t *testing.T) {
	for text, want := range map[string]fault.Code{
		"01: d4 c3\n":                                      savefile.ErrNoName,
		"Dear teacher,\nhere it is.\n":                     savefile.ErrNoGame,
		five + "01: c3\n" + five + "01: c3\n":              savefile.ErrTwoGames,
		"velha\n01: a1 a2\n02: b1 b2\n03: c3\n01: c1\n":    savefile.ErrTwoGames,
		"velha:4\nvelha:5\n01: a1\n":                       savefile.ErrTwoNames,
		"velha:4\n" + five:                                 savefile.ErrWrongName,
		"rastros:6\n" + five:                               savefile.ErrBoardSize,
		"velha\nX..\n...\n...\n":                           savefile.ErrNoMoves,
		"velha\nX..\n...\n...\n\n01: b1\n":                 savefile.ErrDisagrees,
		"velha\n3 X..\n2 ...\n1 ...\n\n01: a1\n":           savefile.ErrRowLabel,
		five + "edcba\n":                                   savefile.ErrColumnLabels,
		strings.Replace(five, "..*..", "..a4*....", 1):     savefile.ErrMark,
		"\x7fELF\x02\x01\x01\x00\x00\x00\x03\x00>\x00\x01": savefile.ErrNotText,
		strings.Repeat("\x00", 64):                         savefile.ErrNotText,
		strings.Repeat("\n", savefile.MaxSize) + five:      savefile.ErrTooLarge,
	} {
		if _, err := savefile.Parse([]byte(text), nil); !errors.Is(err, want) {
			t.Errorf("%.80q: got %v, want %v", text, err, want)
		}
	}
}

func TestFilesThatCannotBeRead(t *testing.T) {
	causes := map[string]fault.Code{"testdata": fault.ErrFolder, "testdata/missing": fault.ErrNotFound}
	if runtime.GOOS != "windows" {
		causes["/dev/zero"] = savefile.ErrTooLarge
	}
	for path, want := range causes {
		if _, err := savefile.Load(path, nil); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", path, err, want)
		}
	}
}

func TestQuotedTextIsShortAndHarmless(t *testing.T) {
	_, err := savefile.Parse([]byte(five+"01: c3 \a\x1b"+strings.Repeat("x", 5000)), nil)
	if said := english.Error(err); len(said) > 120 || !strings.Contains(said, `\a\x1b`) {
		t.Errorf("got %q", said)
	}
}

func TestStrictNamesTheFirstDifference(t *testing.T) {
	standard := five + "\n01: c3\n"
	for text, want := range map[string]string{
		five + "\n01: c3 \n":                       "line 7 ends with a space",
		five + "\n01: c3":                          "line 7 ",
		five + "01: c3\n":                          "empty line",
		five + "\n1: c3\n":                         `"01: c3"`,
		standard + "\n":                            "line 8 ",
		strings.ReplaceAll(standard, "\n", "\r\n"): "line 1 ",
	} {
		err := savefile.CheckLayout([]byte(text), gametest.Record(t, "rastros:5", "c3"))
		if err == nil || !strings.Contains(english.Error(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

// fillers are what makes a reader slow, when repeated to the size of the largest file.
var fillers = []string{
	"........\n", "01: d4 e4\n", "a1 ", "Jog 1: ", "velha\n", "x", "...\n...\n...\nab\n", "1",
	"label: a1\nother: b2\n", "(", "\x1b[",
}

func TestMemoryGrowsInProportion(t *testing.T) {
	allocated := func(filler string, size int) float64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _ = savefile.Parse([]byte(strings.Repeat(filler, size/len(filler))), gametest.Game(t, "rastros"))
		runtime.ReadMemStats(&after)
		return float64(after.TotalAlloc-before.TotalAlloc) + 1<<20
	}
	for _, filler := range fillers {
		size := gametest.Sized(savefile.MaxSize/64, savefile.MaxSize)
		if growth := allocated(filler, size) / allocated(filler, size/4); growth > 8 {
			t.Errorf("four times as much %q takes %.1f times the memory", filler, growth)
		}
	}
}

func BenchmarkLargestFile(b *testing.B) {
	for _, filler := range fillers {
		data := []byte(strings.Repeat(filler, savefile.MaxSize/len(filler)))
		b.Run(filler, func(b *testing.B) {
			for b.Loop() {
				_, _ = savefile.Parse(data, nil)
			}
		})
	}
}
