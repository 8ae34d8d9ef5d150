//go:build linux

package arena_test

import (
	"bytes"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/game/gametest"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox/sandboxtest"
	"tabuleiro/internal/runner/submission"
)

// Each of these answers the empty board of Velha with b2. They are listed by the tool that builds them.
var languages = map[string]files{
	"g++": {"bot.cpp": "#include <fstream>\nint main(int, char **a) { std::ofstream(a[2]) << \"01: b2\"; }"},
	"python3": {
		"helper.py": "MOVE = '01: b2'",
		"play.py":   "import sys, helper\nif __name__ == '__main__': open(sys.argv[2], 'w').write(helper.MOVE)",
	},
	"go": {
		"go.mod": "module mine",
		"cmd/bot/main.go": `package main
			import "os"
			func main() { os.WriteFile(os.Args[2], []byte("01: b2"), 0o600) }`,
	},
	"mcs":    {"Bot.cs": `class Bot { static void Main(string[] a) { System.IO.File.WriteAllText(a[1], "01: b2"); } }`},
	"dotnet": {"Program.cs": `File.WriteAllText(args[1], "01: b2");`, "obj/Debug/Junk.cs": "junk"},
	"javac": {
		"src/jogo/Regras.java": "\ufeffpackage jogo; public class Regras { public static String jogada = \"01: b2\"; }",
		"src/ia/Bot.java": `package ia; import java.nio.file.*;
			class Bot {
				public static void main(String[] a) throws Exception {
					Files.writeString(Path.of(a[1]), jogo.Regras.jogada);
				}
			}`,
		"src/test/BotTest.java": "junk",
	},
	"make": {"Makefile": "mine: bot.c\n\tgcc -DMOVE='\"b2\"' -o mine bot.c\n", "bot.c": needsAFlag},
	"cmake": {
		"CMakeLists.txt": "project(p C)\nadd_executable(mine src/a.c)\nadd_compile_definitions(MOVE=\"b2\")",
		"src/a.c":        needsAFlag,
	},
	"clang": {"bot.c": "#define MOVE \"b2\"\nint zero() { return 0; }\n" + needsAFlag},
}

const needsAFlag = `#include <stdio.h>
int main(int n, char **a) { return fputs("01: " MOVE, fopen(a[n - 1], "w")) < 0; }`

// needTool lets .NET be missing even in CI, since Debian has no package of it.
func needTool(t *testing.T, tool string) {
	if _, err := exec.LookPath(tool); tool == "dotnet" && err != nil {
		t.Skip(".NET is not installed")
	}
	gametest.Need(t, tool)
}

// confined builds some source in the sandbox.
func confined(t *testing.T, source files, role submission.Role, compiler submission.Compiler) *entrant.Entrant {
	sandboxtest.Need(t)
	e := must(entrant.ParseOne(writeZip(t.TempDir()+"/group.zip", source)))
	e.Sandboxed, e.Role = true, role
	t.Cleanup(must(e.BuildTemporary(t.Context(), compiler)))
	return &e
}

func expectB2(t *testing.T, e *entrant.Entrant) {
	t.Helper()
	answer := ask(t, e, time.Minute, gametest.Record(t, "velha", ""))
	if answer.Forfeit != nil {
		t.Fatalf("%v, after printing %s", answer.Forfeit, answer.Forfeit.Output)
	}
	if answer.Move != "b2" || e.Warnings > 0 {
		t.Errorf("got %q, after %s", answer.Move, e.Messages)
	}
}

func TestEachLanguageIsBuiltAndPlaysInTheSandbox(t *testing.T) {
	for tool, source := range languages {
		t.Run(tool, func(t *testing.T) {
			if tool != "python3" && tool != "make" {
				gametest.Slow(t)
			}
			needTool(t, tool)
			compiler := quick.Compiler
			if tool == "clang" {
				compiler.Command = []string{tool}
			}
			expectB2(t, confined(t, source, submission.Bot, compiler))
		})
	}
}

// Each of these clears the screen in the way that its students do, and greets a name.
var greeters = map[string]files{
	"gcc": {"main.c": `#include <stdio.h>
		#include <stdlib.h>
		int main(void) {
			char name[9];
			if (system("clear") != 0 || scanf("%8s", name) != 1) return 1;
			printf("Hello %s\n", name);
		}`},
	"javac": {"Main.java": `class Main {
		public static void main(String[] a) throws Exception {
			if (new ProcessBuilder("clear").inheritIO().start().waitFor() != 0) return;
			System.out.println("Hello " + new java.util.Scanner(System.in).nextLine());
		}
	}`},
	"mcs":    {"Program.cs": greeterInCSharp},
	"dotnet": {"Program.cs": greeterInCSharp},
}

const greeterInCSharp = `using System;
class Program { static void Main() { Console.Clear(); Console.WriteLine("Hello " + Console.ReadLine()); } }`

func TestAConfinedProgramClearsItsTerminalAndReadsFromIt(t *testing.T) {
	for tool, source := range greeters {
		t.Run(tool, func(t *testing.T) {
			if tool != "gcc" {
				gametest.Long(t)
			}
			needTool(t, tool)
			gametest.Need(t, "clear")
			if tool == "mcs" {
				t.Setenv("PATH", "/usr/bin:/bin") // where .NET is seldom found first
			}
			e := confined(t, source, submission.Interactive, quick.Compiler)
			typing := process.Typing{AtTerminal: true, Script: []string{"Ana"}, Linger: time.Minute}
			spec := process.Spec{Command: e.Command(), Dir: t.TempDir(), CPU: time.Minute, Typing: typing}
			result := must(process.Run(t.Context(), spec))
			if result.Status != "" || !bytes.Contains(slices.Concat(result.Replies...), []byte("Hello Ana")) {
				t.Errorf("got %q, ending with %q", result.Replies, result.Status)
			}
		})
	}
}

func TestPythonsMultiprocessingWorksInTheSandbox(t *testing.T) {
	sandboxtest.NeedPrivateTemp(t)
	gametest.Need(t, "python3")
	const source = `import multiprocessing, sys
if __name__ == '__main__':
    with multiprocessing.Pool(2) as pool:
        open(sys.argv[2], 'w').write(pool.apply(str.lower, ['01: B2']))`
	expectB2(t, confined(t, files{"bot.py": source}, submission.Bot, quick.Compiler))
}

func TestABotBuiltWithTheAddressSanitizerRunsAndNamesItsBug(t *testing.T) {
	gametest.Need(t, "gcc")
	const source = `#include <stdio.h>
		#include <stdlib.h>
		int main(int n, char **a) {
			char *file = calloc(30, 1); /* room for the empty board alone */
			fread(file, 1, 99, fopen(a[1], "r"));
			return fputs("01: b2", fopen(a[n - 1], "w")) < 0;
		}`
	compiler := submission.Compiler{Command: []string{"gcc"}, Flags: []string{"-g", "-w", "-fsanitize=address"}}
	e := confined(t, files{"bot.c": source}, submission.Bot, compiler)
	expectB2(t, e)
	answer := ask(t, e, time.Minute, gametest.Record(t, "velha", "a1 b1 c1"))
	if answer.Forfeit == nil || !strings.Contains(answer.Forfeit.Output, "heap-buffer-overflow") {
		t.Errorf("got %#v", answer.Forfeit)
	}
}
