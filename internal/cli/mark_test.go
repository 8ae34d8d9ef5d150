//go:build linux

package cli_test

import (
	"encoding/csv"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/runner/sandbox"
)

func TestOurOwnProgramPassesEveryCheck(t *testing.T) {
	gametest.Slow(t)
	allGames := []string{"rastros", "rastros:5", "rastros:7", "velha", "velha:6x5:4", "quarto"}
	for _, name := range gametest.Sized([]string{"rastros:7", "velha"}, allGames) {
		for _, language := range gametest.Sized([]string{"pt"}, []string{"pt", "pt-PT", "en"}) {
			expectEveryCheckPassed(t, name, "file:tabuleiro play --vs human "+name+" --lang "+language)
		}
	}
}

func expectEveryCheckPassed(t *testing.T, game, program string) {
	t.Helper()
	var report struct {
		Checks []struct{ Name, Result, Case string }
	}
	printed := output(t, "tabuleiro", "check-program", game, program, "--json", "--assignment", "prompt")
	if err := json.Unmarshal([]byte(printed), &report); err != nil {
		t.Fatal(err, printed)
	}
	names := map[string]bool{}
	for _, check := range report.Checks {
		names[check.Name] = true
		if check.Result != "pass" {
			t.Errorf("%s: %+v", program, check)
		}
	}
	if len(names) != 10 {
		t.Errorf("%s has the checks %v", program, names)
	}
}

func read(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func writeFiles(t testing.TB, folder string, files map[string]string) {
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func markingFlags(out string, more ...string) []string {
	if _, err := sandbox.Check(); err != nil {
		more = append(more, "--no-sandbox")
	}
	return append(more, "--out", out)
}

// sheetIn returns each row of marks.csv, by name and then by column.
func sheetIn(folder string) map[string]map[string]string {
	rows, _ := csv.NewReader(strings.NewReader(read(filepath.Join(folder, "marks.csv")))).ReadAll()
	sheet := map[string]map[string]string{}
	for _, row := range rows[min(1, len(rows)):] {
		sheet[row[0]] = map[string]string{}
		for i, column := range rows[0] {
			sheet[row[0]][column] = row[i]
		}
	}
	return sheet
}

const (
	mockProgram = "../grading/program/prompted/testdata/rastros/main.c"
	starterBot  = "../../examples/c/bot.c"
)

// expectCells checks some cells of a row of the sheet, which are spelt as "late=1 grade=".
func expectCells(t *testing.T, row map[string]string, cells string) {
	t.Helper()
	for cell := range strings.FieldsSeq(cells) {
		column, want, _ := strings.Cut(cell, "=")
		if got, isThere := row[column]; !isThere || got != want {
			t.Errorf("%v should have %s", row, cell)
		}
	}
}

func TestEveryKindOfGroupHasItsRow(t *testing.T) {
	gametest.Slow(t)
	gametest.Need(t, "gcc")
	class, program, bot := t.TempDir(), read(mockProgram), read(starterBot)
	out := filepath.Join(class, "marks")
	writeFiles(t, class, map[string]string{
		"ana/projeto/main.c":  program,
		"ana/bot/bot.c":       bot,
		"copy/projeto/jogo.c": "// Ours.\n" + strings.ReplaceAll(program, "    ", "\t"),
		"copy/bot/b.c":        bot,
		"loose/main.c":        "#define FAULT \"no jog\"\nstatic int unused;\n" + program,
		"sloppy/bot/bot.c":    strings.Replace(bot, "%02d", "%d", 1),
		"typo/projeto/main.c": "<script>secret_line",
		"typo/bot/bot.c":      "int main(void) { return 0; }\n",
		"=broken.zip":         "PK",
		"notes.pdf":           "",
	})
	args := append([]string{"mark", "rastros", class}, markingFlags(out, "--anonymous", "--seed", "1")...)
	said := output(t, "tabuleiro", args...)
	sheet := sheetIn(out)
	if len(sheet) != 6 || !strings.Contains(said, "Only the tolerant reader accepts sloppy") {
		t.Errorf("got %v after\n%s", sheet, said)
	}
	expectCells(t, sheet["ana"], "program_built=1 program_warnings=0 bot_built=1 bot_warnings=0 bot_strict=1")
	expectCells(t, sheet["ana"], "same_as=copy checks_to_look=0 checks_passed="+sheet["ana"]["checks_total"])
	expectCells(t, sheet["loose"], "program_built=1 program_warnings=1 bot_built= place= beat_random= same_as=")
	expectCells(t, sheet["sloppy"], "program_built=0 checks_total= bot_built=1 bot_strict=0")
	expectCells(t, sheet["typo"], "program_built=0 program_warnings= bot_built=1 place=4 beat_random=0")
	expectCells(t, sheet["_broken"], "program_built=0 bot_built= place= points_stages=0")

	otherGroups := regexp.MustCompile(`secret_line|typo|"sloppy|>sloppy`)
	for _, page := range []string{"groups/ana.html", "shared.html"} {
		text := read(filepath.Join(out, page))
		if !strings.Contains(text, "#0") || otherGroups.MatchString(text) {
			t.Errorf("%s gives another group away", page)
		}
	}
	if read(out+"/sources/ana/bot/bot.c") != bot {
		t.Error("a group's source is missing")
	}
	again := output(t, "tabuleiro", args...)
	if !strings.Contains(again, "Still to play: 0") || len(sheetIn(out)) != 6 || len(contents(out+"/earlier")) > 0 {
		t.Error("the same command did more:", again)
	}
}

func TestEachFlagOfMarkHasItsEffect(t *testing.T) {
	gametest.Need(t, "gcc")
	t.Chdir(t.TempDir())
	writeFiles(t, ".", map[string]string{
		"class/P_a101_attempt_2027-05-04-09-00-00_main.c": "int main(void) { return 0; }\n",
		"bots/B_a101_attempt_2027-05-03-09-00-00_bot.c":   "int main(void) { return 1; }\n",
		"grades.csv": "Identifier,Full name,Grade,Maximum grade\nParticipant 7,a101,,20\n",
	})
	flags := markingFlags("marks", "--assignment", "prompt", "--bots", "bots", "--deadline", "2027-05-03T23:59")
	args := append([]string{"mark", "velha", "class", "--worksheet", "grades.csv"}, flags...)
	output(t, "tabuleiro", append(args, "--no-tournament", "--shard", "1/2")...)
	if len(sheetIn("marks")) > 0 {
		t.Error("a shard wrote the sheet")
	}
	output(t, "tabuleiro", append(args, "--no-tournament")...)
	expectCells(t, sheetIn("marks")["a101"], "late=1 place= points_tournament=")
	writeFiles(t, "marks", map[string]string{
		"decisions.csv": "name,item,value\na101,stages,4\na101,endings,0\na101,documentation,0\na101,modularity,0\n",
	})
	output(t, "tabuleiro", args...)
	if filled := read("marks/worksheet.csv"); !strings.HasSuffix(filled, ",10.00,20\n") {
		t.Errorf("7 points of 14 give\n%s", filled)
	}
}

func TestAFolderOfMarksRemembersItsLanguageAndItsAnonymity(t *testing.T) {
	gametest.Need(t, "gcc")
	t.Chdir(t.TempDir())
	writeFiles(t, ".", map[string]string{"class/ana/bot/bot.c": "int main(void) { return 1; }\n"})
	mark := func(flags ...string) (shared string) {
		args := []string{"mark", "rastros:5", "ana=class/ana"}
		output(t, "tabuleiro", append(args, markingFlags("marks", flags...)...)...)
		return read("marks/shared.html")
	}
	first := mark("--lang", "pt-PT", "--anonymous")
	if !strings.Contains(first, `lang="pt-PT"`) || strings.Contains(first, `"ana"`) {
		t.Error("the flags had no effect")
	}
	if mark() != first || len(contents("marks/earlier")) > 0 {
		t.Error("the results changed without the flags")
	}
	changed := mark("--lang", "en", "--anonymous=false")
	if !strings.Contains(changed, `lang="en"`) || !strings.Contains(changed, `"ana"`) || mark() != changed {
		t.Error("other flags did not take their place")
	}
}

func TestEachGameIsMarkedByItsOwnAssignment(t *testing.T) {
	gametest.Long(t)
	for _, c := range []struct{ game, tool, source, cells string }{
		{"velha", "javac", "versus/testdata/fields/App.java", "points_methods=5 grade=10"},
		{"quarto", "gcc", "questions/testdata/quarto.c", "points_play=4 points_endings=4 points_warnings=1"},
	} {
		t.Run(c.game, func(t *testing.T) {
			gametest.Need(t, c.tool)
			class, out := t.TempDir(), t.TempDir()
			source := read("../grading/program/" + c.source)
			writeFiles(t, class, map[string]string{"ana/" + filepath.Base(c.source): source, "rui/main.c": "broken"})
			output(t, "tabuleiro", append([]string{"mark", c.game, class}, markingFlags(out)...)...)
			expectCells(t, sheetIn(out)["ana"], "checks_to_look=0 bot_built= "+c.cells)
			expectCells(t, sheetIn(out)["rui"], "program_built=0 points_endings=0")
		})
	}
}

func TestShardsAtOnceGiveTheSheetOfAPlainRun(t *testing.T) {
	gametest.Long(t)
	gametest.Need(t, "gcc")
	class, plain, shared, temporary := t.TempDir(), t.TempDir(), t.TempDir(), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	program, bot := read(mockProgram), read(starterBot)
	writeFiles(t, class, map[string]string{
		"ana/projeto/main.c": program,
		"ana/bot/bot.c":      bot,
		"eva/main.c":         "#define FAULT \"no jog\"\n" + program,
		"rui/bot.c":          bot,
	})
	command := func(out string, more ...string) []string {
		return append([]string{"mark", "rastros", class, "--seed", "1"}, markingFlags(out, more...)...)
	}
	output(t, "tabuleiro", command(plain)...)

	var shards errgroup.Group
	for _, shard := range []string{"1/3", "2/3", "2/3"} { // the second runs twice, and the third never
		shards.Go(exec.Command("tabuleiro", command(shared, "--shard", shard)...).Run)
	}
	if err := shards.Wait(); err != nil {
		t.Fatal(err)
	}
	output(t, "tabuleiro", command(shared)...)
	got, want := read(shared+"/marks.csv"), read(plain+"/marks.csv")
	if got != want {
		t.Errorf("the shards give\n%s\nand a plain run\n%s", got, want)
	}
	expectCells(t, sheetIn(shared)["rui"], "bot_built=1")
	if left, err := os.ReadDir(temporary); err != nil || len(left) > 0 {
		t.Error("temporary files are left:", left, err)
	}
}
