//go:build linux

package submission

import (
	"errors"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tabuleiro/internal/game/gametest"
	. "tabuleiro/internal/runner/bundle/bundletest" //nolint:revive // tables of Files read better unqualified
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox"
)

func freeze(t *testing.T, files Files) (*Frozen, error) {
	_, noSandbox := sandbox.Check()
	snapshot := Must(submissionOf(t, files).Read(Interactive, noSandbox == nil))
	return snapshot.Freeze(t.Context(), filepath.Join(t.TempDir(), "frozen"), CourseCompiler)
}

func outputOf(t *testing.T, f *Frozen, command process.Command) string {
	spec := process.Spec{Command: command, Dir: t.TempDir(), CPU: 20 * time.Second, KeepStart: true}
	Must(f.Furnish(&spec))
	return strings.TrimSpace(Must(process.Run(t.Context(), spec)).Output)
}

// saysOla checks that a submission builds with no warning, and prints "olá".
func saysOla(t *testing.T, files Files) {
	t.Helper()
	f := Must(freeze(t, files))
	if f.Failed || f.Warnings > 0 {
		t.Fatalf("the build said %s %v", f.Messages, f.Cause)
	}
	if got := outputOf(t, f, f.Command); got != "olá" {
		t.Errorf("it printed %s", got)
	}
}

func eachSaysOla(t *testing.T, projects map[string]Files) {
	for name, files := range projects {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			saysOla(t, files)
		})
	}
}

const (
	callsPasso = "void passo(void);\nint main(void) { passo(); return 0; }\n"
	passo      = "#include <stdio.h>\nvoid passo(void) { puts(\"olá\"); }\n"
)

func TestCInSeveralFolders(t *testing.T) {
	gametest.Need(t, "gcc")
	eachSaysOla(t, map[string]Files{
		"a subfolder": {"main.c": callsPasso, "logica/passo.c": passo},
		"siblings and headers": {
			"src/main.c": "#include \"passo.h\"\n" + callsPasso, "include/passo.h": "extern int x;",
			"logica/passo.c": "#include \"include/passo.h\"\n" + passo,
		},
		"what is not part of it": {
			"projeto/main.c": "#include \"ui/texto.c\"\n" + callsPasso, "projeto/ui/texto.c": "int texto = 1;",
			"projeto/logica/passo.c": passo, "projeto/v1/main.c": callsPasso, "projeto/v1/passo.c": passo,
			"projeto/testes/passo.c": passo, "bot/passo.c": passo,
		},
		"a backup beside one folder": {"main.c": callsPasso, "passo.c": passo, "old/passo.c": passo},
		"nothing at the top":         {"projeto/a/main.c": callsPasso, "projeto/b/passo.c": passo},
	})
}

func TestCppInSeveralFolders(t *testing.T) {
	gametest.Long(t)
	gametest.Need(t, "g++", "clang++")
	saysOla(t, Files{"main.cpp": callsPasso, "logica/passo.cpp": passo})
}

func TestAnErrorInASubfolderIsTheOneShown(t *testing.T) {
	gametest.Need(t, "gcc")
	f := Must(freeze(t, Files{"main.c": callsPasso, "logica/passo.c": "#error here"}))
	if !f.Failed || !strings.Contains(f.Messages, "here") || strings.Contains(f.Messages, "undefined") {
		t.Errorf("the build said %s", f.Messages)
	}
}

func printsFile(path string) string {
	return `#include <stdio.h>
		int main(void) { char line[9]; FILE *f = fopen("` + path + `", "r"); return puts(fgets(line, 9, f)) < 0; }`
}

func TestDataFilesAreWhereTheProgramLooks(t *testing.T) {
	gametest.Need(t, "gcc")
	eachSaysOla(t, map[string]Files{
		"beside it":     {"r/projeto/main.c": printsFile("a.txt"), "r/projeto/a.txt": "olá", "r/a.txt": "no"},
		"from the top":  {"r/Jogo/main.c": printsFile("Jogo/dados/a"), "r/Jogo/dados/a": "olá", "r/Jogo/a": "no"},
		"above":         {"src/main.c": printsFile("../../../a.txt"), "src/a.txt": "olá"},
		"for Windows":   {"main.c": printsFile(`Dados\\A.TXT`), "dados/a.txt": "olá"},
		"put together":  {"src/main.c": printsFile(`dados/nivel" "1" ".txt`), "dados/nivel1.txt": "olá"},
		"a clash":       {"main.c": printsFile("a") + `char *b = "run", *c = "a/run";`, "a": "olá", "run": ""},
		"not above all": {"main.c": printsFile("a") + `char *b = "../../../../../a";`, "a": "olá"},
	})
}

func TestWhatTheChecksAskOfAFrozenProgram(t *testing.T) {
	gametest.Need(t, "gcc")
	files := Files{
		"r/projeto/main.c": `#error "a.txt"`, "r/projeto/a.h": "", "r/projeto/tests/t.c": "", "r/bot/bot.c": "",
		"r/projeto/a.txt": "", "r/notes.txt": "", "r/tabuleiro.toml": "far", "r/projeto/tabuleiro.toml": "near",
	}
	f := Must(freeze(t, files))
	sources := slices.Sorted(maps.Keys(Must(f.Sources())))
	data := Must(f.Furnish(&process.Spec{Dir: t.TempDir()}))
	if string(f.Dialect()) != "near" || !slices.Equal(sources, []string{"projeto/a.h", "projeto/main.c"}) {
		t.Errorf("got %s and %s", f.Dialect(), sources)
	}
	if !slices.Equal(data, []string{"a.txt", "projeto/a.txt", "r/projeto/a.txt"}) {
		t.Errorf("got %s", data)
	}
	hashes := func() (all [2]string) {
		for _, role := range roles {
			all[role] = Must(submissionOf(t, files).Read(role, true)).Hash()
		}
		return all
	}
	for _, name := range []string{"r/projeto/a.txt", "r/projeto/tabuleiro.toml", "r/notes.txt"} {
		matters := name != "r/notes.txt"
		before := hashes()
		files[name] = "changed"
		if after := hashes(); after[Bot] != before[Bot] || (after[Interactive] != before[Interactive]) != matters {
			t.Errorf("a change to %s turns %s into %s", name, before, after)
		}
	}
}

func TestJava(t *testing.T) {
	gametest.Slow(t)
	gametest.Need(t, "javac")
	t.Parallel()
	f := Must(freeze(t, Files{
		"src/Latin.java": "class Latin { static String s = \"\xe1\"; }", "src/a.txt": "l",
		"src/App.java": `class App { /* é */ public static void main(String[] a) throws Exception {
			System.out.println("o" + (char) App.class.getResourceAsStream("a.txt").read() + Latin.s); } }`,
	}))
	if got := outputOf(t, f, f.Command); got != "olá" {
		t.Errorf("it printed %s, after %s", got, f.Messages)
	}
	source := `package p; class Probe { public static void main(String[] a) { System.out.println("é" + a[0]); } }`
	command, build, err := f.WithSources(t.Context(), t.TempDir(), "p.Probe", Files{"test/Probe.java": source})
	if err != nil || build.Failed {
		t.Fatal(build, err)
	}
	if got := outputOf(t, f, command.With("!")); got != "é!" {
		t.Errorf("it printed %s", got)
	}
}

func TestJavaInPackages(t *testing.T) {
	gametest.Long(t)
	gametest.Need(t, "javac")
	const texto = `package com.jogo; public class Texto { public static String ola = "olá"; }`
	const main = `class Main { public static void main(String[] a) { System.out.println(Texto.ola); } }`
	eachSaysOla(t, map[string]Files{
		"imported whole": {"src/Main.java": "import com.jogo.*;" + main, "src/com/jogo/Texto.java": texto},
		"shared":         {"projeto/Main.java": "import com.jogo.Texto;" + main, "comum/com/jogo/Texto.java": texto},
	})
}

func projectOf(properties, items string) string {
	return "\ufeff" + `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>` + properties + `</PropertyGroup>
		<PropertyGroup></PropertyGroup><ItemGroup>` + items + `</ItemGroup></Project>`
}

const exe = "<OutputType>Exe</OutputType>"

// solution is in the C# that Mono also knows.
var solution = Files{
	"Jogo/Jogo.csproj": projectOf(exe,
		`<ProjectReference Include="..\regras\Regras.csproj" /><Compile Remove="Old\**" />`),
	"Jogo/Program.cs": `class Program { static void Main() {
		System.Globalization.CultureInfo.CurrentCulture = new System.Globalization.CultureInfo("pt-PT");
		System.Console.WriteLine(Regras.Texto + System.IO.File.ReadAllText(System.AppContext.BaseDirectory + "/a.txt"));
		} }`,
	"Jogo/a.txt": "á", "Jogo/Old/Program.cs": "junk", "Jogo/obj/Debug/Junk.cs": "junk",
	"Regras/Regras.csproj":         projectOf("", ""),
	"Regras/Regras.cs":             `public static class Regras { public const string Texto = "ol"; }`,
	"Jogo.Tests/Jogo.Tests.csproj": projectOf(exe, `<ProjectReference Include="../Jogo/Jogo.csproj" />`),
	"Jogo.Tests/Unit.cs":           "using Xunit; class Unit {}",
	"Unused/Unused.csproj":         projectOf("", ""), "Unused/Junk.cs": "class Junk { junk }",
}

var topLevel = Files{
	"Jogo/Jogo.csproj":   projectOf(exe+"<ImplicitUsings>enable</ImplicitUsings>", `<Using Include="System.Text" />`),
	"Jogo/Program.cs":    "using static System.Console;\nWriteLine(new StringBuilder(\"ol\xe1\".First() + \"l\xe1\"));",
	"Jogo.Tests/Unit.cs": "using Xunit; class Unit {}",
}

func TestCSharpWithDotnet(t *testing.T) {
	gametest.Long(t)
	if _, err := exec.LookPath("dotnet"); err != nil {
		t.Skip(".NET is not installed")
	}
	eachSaysOla(t, map[string]Files{"a solution": solution, "top-level statements": topLevel})
}

func TestCSharpWithOnlyMono(t *testing.T) {
	gametest.Long(t)
	t.Setenv("PATH", filepath.Dir(gametest.Need(t, "mcs")))
	if _, err := exec.LookPath("dotnet"); err == nil {
		t.Skip(".NET is installed beside Mono")
	}
	saysOla(t, solution)
	saysOla(t, Files{"a.cs": `using System.Drawing; using System.Reflection.Metadata;
		class A { static void Main() { System.Console.WriteLine("olá"); } }`})
	for name, files := range map[string]Files{"a project": topLevel, "a file": {"a.cs": "System.Console.Beep();"}} {
		if _, err := freeze(t, files); !errors.Is(err, ErrNoCompiler) {
			t.Errorf("%s for .NET gives %v", name, err)
		}
	}
	if f := Must(freeze(t, Files{"a.cs": "class A { static void Main() { int } }"})); !f.Failed {
		t.Error("a plain error is not the student's")
	}
}
