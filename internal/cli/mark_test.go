//go:build linux

package cli_test

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/runner/sandbox"
	"tabuleiro/internal/runner/submission"
)

func TestOurOwnProgramPassesEveryCheck(t *testing.T) {
	for _, name := range gametest.Sized([]string{"rastros:7", "velha"}, []string{"rastros", "rastros:5", "velha", "velha:6x5:4", "quarto"}) {
		for _, language := range gametest.Sized([]string{"pt"}, []string{"pt", "pt-PT", "en"}) {
			var report struct {
				Checks []struct{ Name, Result, Case string }
			}
			_ = json.Unmarshal([]byte(output(t, "tabuleiro", "check-program", name, "file:tabuleiro play --vs human "+name+" --lang "+language, "--json", "--assignment", "prompt")), &report)
			names := map[string]bool{}
			for _, check := range report.Checks {
				if names[check.Name] = true; check.Result != "pass" {
					t.Errorf("%s in %s: %+v", name, language, check)
				}
			}
			if len(names) != 10 {
				t.Errorf("%s has the checks %v", name, names)
			}
		}
	}
}

func read(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func writeFiles(t testing.TB, folder string, files map[string]string) {
	for name, text := range files {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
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

const mockProgram, starterBot = "../grading/program/testdata/rastros/main.c", "../../examples/c/bot.c"

func TestAnAssignmentIsMarkedWeekAfterWeek(t *testing.T) {
	gametest.Need(t, "gcc")
	class, program, bot := t.TempDir(), read(mockProgram), read(starterBot)
	out := filepath.Join(class, "marks")
	writeFiles(t, class, map[string]string{
		"ana/projeto/main.c": program, "ana/bot/bot.c": bot,
		"copy/projeto/jogo.c": "// Ours.\n" + strings.ReplaceAll(program, "    ", "\t"), "copy/bot/b.c": bot,
		"late/main.c":         "#define FAULT \"no jog\"\nstatic int unused;\n" + program,
		"sloppy/bot/bot.c":    strings.Replace(bot, "%02d", "%d", 1),
		"typo/projeto/main.c": "<script>secret_line", "typo/bot/bot.c": "int main(void) { return 0; }\n",
		"=broken.zip": "PK", "notes.pdf": "",
	})
	args := append([]string{"mark", "rastros", class}, markingFlags(out, "--anonymous", "--seed", "1")...)
	said := output(t, "tabuleiro", args...)
	sheet := sheetIn(out)
	for name, want := range map[string]string{
		"ana":     "program_built=1 program_warnings=0 bot_built=1 bot_warnings=0 same_as=copy bot_strict=1 checks_to_look=0 checks_passed=" + sheet["ana"]["checks_total"],
		"late":    "program_built=1 program_warnings=1 bot_built= place= beat_random= same_as=",
		"sloppy":  "program_built=0 checks_total= bot_built=1 bot_strict=0",
		"typo":    "program_built=0 program_warnings= bot_built=1 place=4 beat_random=0",
		"_broken": "program_built=0 bot_built= place=",
	} {
		for cell := range strings.FieldsSeq(want) {
			if column, value, _ := strings.Cut(cell, "="); sheet[name] == nil || sheet[name][column] != value {
				t.Errorf("%s should have %s: %v", name, cell, sheet[name])
			}
		}
	}
	if len(sheet) != 6 || sheet["late"]["checks_passed"] == sheet["late"]["checks_total"] || !strings.Contains(said, "Only the tolerant reader accepts sloppy") {
		t.Errorf("got %v after\n%s", sheet, said)
	}
	for _, page := range []string{"groups/ana.html", "shared.html"} {
		if text := read(filepath.Join(out, page)); !strings.Contains(text, "#0") || regexp.MustCompile(`secret_line|typo|"sloppy|>sloppy`).MatchString(text) {
			t.Errorf("%s gives another group away", page)
		}
	}
	if !strings.Contains(read(out+"/groups/typo.html"), "&lt;script&gt;secret_line") || read(out+"/sources/ana/bot/bot.c") != bot {
		t.Error("a group's own messages or source are missing")
	}

	firstWeek := read(out + "/marks.csv")
	if again := output(t, "tabuleiro", args...); !strings.Contains(again, "Still to play: 0") || len(sheetIn(out)) != 6 || len(contents(out+"/earlier")) > 0 {
		t.Error("the same command did more:", again)
	}
	writeFiles(t, class, map[string]string{"late/main.c": program})
	if exec.Command("tabuleiro", args...).Run() == nil || read(out+"/marks.csv") != firstWeek {
		t.Error("a changed submission was marked without --update")
	}
	output(t, "tabuleiro", append(args, "--update")...)
	writeFiles(t, out, map[string]string{"marks.csv": "the lecturer's own"})
	output(t, "tabuleiro", args...)
	kept, _ := filepath.Glob(out + "/earlier/*/marks.csv")
	if late := sheetIn(out)["late"]; len(kept) != 2 || read(kept[0]) != firstWeek || read(kept[1]) != "the lecturer's own" || late["checks_passed"] != late["checks_total"] {
		t.Errorf("it kept %v, and has %v", kept, late)
	}
}

// BenchmarkMark marks 40 groups, whose bots each think for some time. Their own cost is that of
// building them bare, and of running a bot bare as often as they moved.
func BenchmarkMark(b *testing.B) {
	for _, thought := range []int{0, 30} {
		b.Run(fmt.Sprintf("think=%dms", thought), func(b *testing.B) {
			class, out, scratch := b.TempDir(), b.TempDir(), b.TempDir()
			bot := "#include <time.h>\n" + strings.Replace(read(starterBot), "return argc == 3", fmt.Sprintf("while (clock() < %d * CLOCKS_PER_SEC / 1000) {}\n return argc == 3", thought), 1)
			program := strings.NewReplacer(`"e5"`, `"d4"`, "'h'", "'e'", "'8'", "'5'", "h8", "e5").Replace(read(mockProgram))
			for i := range 40 {
				writeFiles(b, class, map[string]string{fmt.Sprint(i, "/bot/bot.c"): bot, fmt.Sprint(i, "/projeto/main.c"): program})
			}
			writeFiles(b, scratch, map[string]string{"in": "....2\n...*.\n.....\n.....\n1....\n"})
			cpu := func(times int, name string, args ...string) time.Duration {
				var before, after syscall.Rusage
				_ = syscall.Getrusage(syscall.RUSAGE_CHILDREN, &before)
				for range times {
					output(b, name, args...)
				}
				_ = syscall.Getrusage(syscall.RUSAGE_CHILDREN, &after)
				return time.Duration(after.Utime.Nano()+after.Stime.Nano()-before.Utime.Nano()-before.Stime.Nano()) / time.Duration(times)
			}
			total := cpu(1, "tabuleiro", append([]string{"mark", "rastros:5", class}, markingFlags(out)...)...)
			var own time.Duration
			for _, source := range []string{"/0/projeto/main.c", "/0/bot/bot.c"} {
				own += 40 * cpu(10, "gcc", slices.Concat(submission.CourseCompiler.Flags, []string{class + source, "-o", scratch + "/bot", "-lm"})...)
			}
			move := cpu(200, scratch+"/bot", scratch+"/in", scratch+"/out")
			games, _ := csv.NewReader(strings.NewReader(read(out + "/tournament/games.csv"))).ReadAll()
			for _, row := range games[1:] {
				moves, _ := strconv.Atoi(row[6])
				if slices.Contains(row[:2], "random") {
					moves /= 2
				}
				own += time.Duration(moves) * move
			}
			b.ReportMetric(own.Seconds(), "own-s")
			b.ReportMetric(float64(total)/float64(own), "times-own")
		})
	}
}
