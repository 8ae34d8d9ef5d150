//go:build linux

package arena_test

import (
	"archive/zip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/arena"
	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/arena/check"
	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/runner/bundle"
	"tabuleiro/internal/runner/sandbox"
	"tabuleiro/internal/runner/submission"
	"tabuleiro/internal/savefile"
)

func writeZip(path string, files map[string]string) {
	var text strings.Builder
	archive := zip.NewWriter(&text)
	for name, content := range files {
		must(fmt.Fprint(must(archive.Create(name)), content))
	}
	must(0, archive.Close())
	write(path, text.String(), 0o755)
}

func TestAFolderOfSubmissionsAndItsUpdates(t *testing.T) {
	gametest.Need(t, "gcc")
	class, cup := t.TempDir(), filepath.Join(t.TempDir(), "cup")
	source := string(must(os.ReadFile("../../examples/c/bot.c")))
	writeZip(class+"/grupo 1.zip", map[string]string{"bot.c": source, "__MACOSX/._bot.c": "junk"})
	writeZip(class+"/g2.zip", map[string]string{"repo-main/main.c": "junk", "repo-main/all.h": source, "repo-main/bot/-o.c": `#include "../all.h"`})
	writeZip(class+"/escape.zip", map[string]string{"../../bot.c": source})
	writeZip(class+"/bomb.zip", map[string]string{"bot.c": strings.Repeat(" ", 17<<20)})
	write(class+"/g3/bot.c", "#error the first\n"+strings.Repeat("#error another\n", 500), 0o644)
	write(class+"/notes.txt", "marked executable, as WSL does", 0o755)
	write(class+"/broken.zip", "PK", 0o644)

	_, skipped, _ := entrant.Parse([]string{class})
	if len(skipped) != 4 || !errors.Is(skipped[0].Cause, bundle.ErrTooLarge) || !errors.Is(skipped[1].Cause, bundle.ErrDamaged) ||
		!errors.Is(skipped[2].Cause, bundle.ErrEscapes) || !errors.Is(skipped[3].Cause, submission.ErrNotProgram) {
		t.Errorf("skipped %v", skipped)
	}
	missing := quick
	missing.Compiler.Command = []string{"no-such-compiler"}
	if _, _, _, err := run(t, cup, missing, false, class, "club"); !errors.Is(err, submission.ErrNoCompiler) {
		t.Errorf("with no compiler: %v", err)
	}
	results, played, entry, err := run(t, cup, quick, false, class, "club")
	if err != nil || played != 6 || len(entry.Failed) != 1 || !strings.Contains(entry.Failed[0].Messages, "the first") ||
		slices.ContainsFunc(results, func(r *arena.Result) bool { return r.Forfeit != nil }) {
		t.Fatalf("played %d with %+v: %v", played, entry, err)
	}
	if _, played, _, err = run(t, cup, quick, false, "club", class); err != nil || played != 0 {
		t.Errorf("the same command played %d: %v", played, err)
	}
	write(class+"/g3/bot.c", source, 0o644)
	if _, _, entry, err = run(t, cup, quick, false, class, "club"); !errors.Is(err, arena.ErrChanged) || !slices.Equal(entry.Altered, []string{"g3"}) {
		t.Errorf("got %+v, %v", entry, err)
	}
	if results, played, _, err = run(t, cup, quick, true, class, "club"); err != nil || played != 6 || len(results) != 12 {
		t.Errorf("the update played %d: %v", played, err)
	}
}

func TestMoodleFoldersAndWindowsZipsPlayAndForfeitsCanBeRepeated(t *testing.T) {
	gametest.Need(t, "gcc")
	class, cup := t.TempDir(), t.TempDir()
	writeZip(class+"/Ana Sá_12_assignsubmission_file_/work.zip", map[string]string{`proj\bot\bot.c`: string(must(os.ReadFile("../../examples/c/bot.c")))})
	writeZip(class+"/Rui_13_assignsubmission_file_/work.zip", map[string]string{"bot.c": `#include <stdio.h>
		int main(int n, char **a) { return fputs("01: a5", fopen(a[n - 1], "w")) < 0; }`})
	writeZip(class+"/two/v1.zip", map[string]string{"bot.c": "int main(void) { return 1; }"})
	writeZip(class+"/two/v2.zip", map[string]string{"bot.c": "int main(void) { return 2; }"})
	write(class+"/x.rar", "Rar!", 0o644)
	writeZip(class+"/y.zip", map[string]string{"a.pdf": "", "b.txt": ""})

	entrants, skipped, _ := entrant.Parse([]string{class})
	if len(entrants) != 2 || entrants[0].Name != "Ana_Sá_12" || len(skipped) != 3 || !errors.Is(skipped[0].Cause, submission.ErrSeveralZips) ||
		!errors.Is(skipped[1].Cause, bundle.ErrDamaged) || !strings.Contains(skipped[2].Cause.Error(), "a.pdf, b.txt") {
		t.Fatalf("got %v, and skipped %v", entrants, skipped)
	}
	results, _, _, err := run(t, cup, quick, false, class)
	if err != nil || len(results) != 2 || results[0].Wrote != "01: a5" || results[0].Players[results[0].Winner.Index()] != "Ana_Sá_12" {
		t.Fatalf("got %+v, %v", results, err)
	}
	t.Chdir(cup)
	must(entrants[1].Identify())
	frozen := must(entrant.ParseOne(entrants[1].Argument("entrants")))
	defer must(frozen.BuildTemporary(t.Context(), quick.Compiler))()
	position := must(savefile.Load("games/"+results[0].FileName(), nil)).Record
	if outcome := must(check.Try(t.Context(), &frozen, bot.Limits{Time: quick.Time}, position)); !errors.Is(outcome.Forfeit, bot.ErrInvalid) {
		t.Errorf("the frozen copy gave %+v", outcome)
	}
}

func TestCommands(t *testing.T) {
	t.Chdir(filepath.Dir(write(t.TempDir()+"/my bot.py", "", 0o644)))
	entrants, _, err := entrant.Parse([]string{`ugi:sh "my bot.py" C:\x '' --depth=3`, "Club", "club", "zé=file:sh"})
	if err != nil {
		t.Fatal(err)
	}
	if want := []string{"sh", must(filepath.Abs("my bot.py")), `C:\x`, "", "--depth=3"}; !slices.Equal(entrants[0].Words, want) {
		t.Errorf("got %q", entrants[0].Words)
	}
	if words := []string{"a b", `C:\x y\`, `it's "$1"`, ""}; !slices.Equal(must(entrant.Split(entrant.Join(words))), words) {
		t.Errorf("%q is joined as %s", words, entrant.Join(words))
	}
	write("classes/x", "", 0o644)
	write("quarto/x", "", 0o644)
	classes := must(filepath.Abs("classes"))
	if got := must(entrant.ParseOne("file:sh -cp classes -p classes:classes --game quarto classes")).Words; fmt.Sprint(got[2:]) != fmt.Sprintf("[%s -p %[1]s:%[1]s --game quarto classes]", classes) {
		t.Errorf("got %q", got)
	}
	for i, want := range []string{"my_bot.py", "club", "club-2", "zé"} {
		if entrants[i].Name != want {
			t.Errorf("got %s, want %s", entrants[i].Name, want)
		}
	}
	for argument, want := range map[string]error{"best": entrant.ErrUnknown, "file:": entrant.ErrCommand, `ugi:sh "x`: entrant.ErrCommand, "a b=club": entrant.ErrName, "file:no-such-program": entrant.ErrNoProgram} {
		if _, err := entrant.ParseOne(argument); !errors.Is(err, want) {
			t.Errorf("%s: got %v", argument, err)
		}
	}
}

func TestSubmissionsAsTheyCome(t *testing.T) {
	gametest.Need(t, "gcc")
	class, source := t.TempDir(), string(must(os.ReadFile("../../examples/c/bot.c")))
	writeZip(class+"/accents.zip", map[string]string{"Pr\xa0tica/bot.c": source, "Relat\xa2rio.txt": ""})
	writeZip(class+"/dot.zip", map[string]string{"./": "", "./bot.c": source, "./a:b/aux.h": ""})
	writeZip(class+"/upper.zip", map[string]string{"BOT.C": source + "int class;"})
	writeZip(class+"/deep.zip", map[string]string{"curso/g7/bot/bot.c": source, "curso/g7/projeto/main.c": "junk", "curso/outro/main.c": "junk"})
	write(class+"/lone.c", source, 0o644)
	must(exec.Command("tar", "czf", class+"/tarred.tar.gz", "-C", class, "lone.c").Output())
	results, _, entry, err := run(t, t.TempDir(), quick, false, class)
	if err != nil || len(results) != 6*5 || slices.ContainsFunc(results, func(r *arena.Result) bool { return r.Forfeit != nil }) {
		t.Errorf("%d games were played, with %+v: %v", len(results), entry, err)
	}
}

// Each of these answers the empty board of tic-tac-toe.
var languages = map[string]map[string]string{
	"g++":     {"bot.cpp": "#include <fstream>\nint main(int, char **a) { std::ofstream(a[2]) << \"01: b2\"; }"},
	"python3": {"helper.py": "MOVE = '01: b2'", "play.py": "import sys, helper\nif __name__ == '__main__': open(sys.argv[2], 'w').write(helper.MOVE)"},
	"go":      {"go.mod": "module mine", "cmd/bot/main.go": "package main\nimport \"os\"\nfunc main() { os.WriteFile(os.Args[2], []byte(\"01: b2\"), 0o600) }"},
	"mcs":     {"Bot.cs": `class Bot { static void Main(string[] a) { System.IO.File.WriteAllText(a[1], "01: b2"); } }`},
	"dotnet":  {"Program.cs": `File.WriteAllText(args[1], "01: b2");`, "obj/Debug/Junk.cs": "junk"},
	"javac": {
		"src/jogo/Regras.java": "\ufeffpackage jogo; public class Regras { public static String jogada = \"01: b2\"; }", "src/test/BotTest.java": "junk",
		"src/ia/Bot.java": `package ia; import java.nio.file.*; class Bot { public static void main(String[] a) throws Exception { Files.writeString(Path.of(a[1]), jogo.Regras.jogada); } }`,
	},
	"make":  {"Makefile": "mine: bot.c\n\tgcc -DMOVE='\"b2\"' -o mine bot.c\n", "bot.c": needsAFlag},
	"cmake": {"CMakeLists.txt": "project(p C)\nadd_executable(mine src/a.c)\nadd_compile_definitions(MOVE=\"b2\")", "src/a.c": needsAFlag},
	"clang": {"bot.c": "#define MOVE \"b2\"\nint zero() { return 0; }\n" + needsAFlag},
}

const needsAFlag = "#include <stdio.h>\nint main(int n, char **a) { return fputs(\"01: \" MOVE, fopen(a[n - 1], \"w\")) < 0; }"

func TestEachLanguageIsBuiltAndPlaysInTheSandbox(t *testing.T) {
	_, noSandbox := sandbox.Check()
	for tool, files := range languages {
		t.Run(tool, func(t *testing.T) {
			if _, err := exec.LookPath(tool); tool == "dotnet" && err != nil {
				t.Skip(".NET is not installed")
			}
			gametest.Need(t, tool)
			t.Parallel()
			path, compiler := filepath.Join(t.TempDir(), "group.zip"), quick.Compiler
			if writeZip(path, files); tool == "clang" {
				compiler.Command = []string{tool}
			}
			e := must(entrant.ParseOne(path))
			e.Sandboxed = noSandbox == nil && (tool != "go" || gametest.Sized(false, true)) // where Go has no cache
			defer must(e.BuildTemporary(t.Context(), compiler))()
			if outcome := must(check.Try(t.Context(), &e, bot.Limits{Time: 20 * time.Second}, gametest.Record(t, "velha", ""))); outcome.Move != "b2" || e.Warnings > 0 {
				t.Errorf("got %+v, after %s", outcome.Forfeit, e.Messages)
			}
		})
	}
}

func TestAMissingToolchainIsNamedBeforeAnyGame(t *testing.T) {
	class := filepath.Dir(write(t.TempDir()+"/Bot.java", "class Bot {}", 0o644))
	t.Setenv("PATH", t.TempDir())
	if _, played, _, err := run(t, t.TempDir(), quick, false, class, "club", "random"); !errors.Is(err, submission.ErrNoCompiler) || !strings.Contains(err.Error(), "javac") || played > 0 {
		t.Errorf("it played %d: %v", played, err)
	}
}
