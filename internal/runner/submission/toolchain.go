package submission

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"sync"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox"
)

// toolchain is how one kind of project is built and run.
type toolchain struct {
	name string
	// tools must all be installed. Each has the names that it goes by.
	tools [][]string
	// sources returns the files to build, or none for a project of another kind.
	sources func(Snapshot) []string
	// rescues says that it is also tried when an earlier toolchain has failed.
	rescues bool
	// build leaves its products in w.out, and returns what start needs to know of them.
	build func(w *workshop, sources []string) (main string)
	// start is nil for a native program. It gets the tools' paths, and the frozen folder.
	start func(tools []string, folder, main string) process.Command
	// readsProc says that its tools cannot start without /proc.
	readsProc bool
	// sample is a project that cannot be wrong.
	sample map[string]string
}

const emptyC = "#include <stdio.h>\nint main(void) { return 0; }\n"

var (
	cppEndings    = []string{".cpp", ".cc", ".cxx"}
	sourceEndings = append([]string{".c", ".java", ".cs", ".go", ".py"}, cppEndings...)
	emptyCSharp   = map[string]string{"Bot.cs": "class Bot { static void Main() {} }"}
)

// toolchains are tried in this order. The course builds C with no Makefile, so that comes first.
var toolchains = []toolchain{
	{name: "c", sources: inFolder(".c"), build: buildC, sample: map[string]string{"bot.c": emptyC}},
	{
		name: "c++", tools: [][]string{{"g++", "clang++"}}, sources: inFolder(cppEndings...), rescues: true, build: buildCpp,
		sample: map[string]string{"bot.cpp": "#include <iostream>\nint main() {}\n"},
	},
	{
		name: "java", tools: [][]string{{"javac"}, {"java"}}, sources: anywhere(".java"), build: buildJava, start: startJava,
		sample: map[string]string{"Bot.java": "class Bot { public static void main(String[] words) {} }"},
	},
	{name: "dotnet", tools: [][]string{{"dotnet"}}, sources: anywhere(".cs"), build: buildDotnet, start: startDotnet, readsProc: true, sample: emptyCSharp},
	{name: "mono", tools: [][]string{{"mcs"}, {"mono"}}, sources: anywhere(".cs"), build: buildMono, start: startMono, readsProc: true, sample: emptyCSharp},
	{name: "go", tools: [][]string{{"go"}}, sources: anywhere(".go"), build: buildGo, sample: map[string]string{"bot.go": "package main\nfunc main() {}\n"}},
	{
		name: "make", tools: [][]string{{"make", "mingw32-make"}}, sources: project("makefile", "gnumakefile"), rescues: true, build: buildMake,
		sample: map[string]string{"bot.c": emptyC, "Makefile": "bot: bot.c\n\tgcc -o bot bot.c\n"},
	},
	{
		name: "cmake", tools: [][]string{{"cmake"}}, sources: project("cmakelists.txt"), rescues: true, build: buildCMake,
		sample: map[string]string{"bot.c": emptyC, "CMakeLists.txt": "project(bot C)\nadd_executable(bot bot.c)\n"},
	},
	{name: "python", tools: [][]string{{"python3", "python", "py"}}, sources: inFolder(".py"), build: buildPython, start: startPython, sample: map[string]string{"bot.py": "pass"}},
}

func isSource(name string) bool { return slices.Contains(sourceEndings, ending(name)) }
func isOfC(name string) bool {
	return slices.Contains([]string{".c", ".h", ".inc", ".def"}, path.Ext(name))
}

func isBuildFile(name string) bool {
	return ending(name) == ".csproj" ||
		slices.Contains([]string{"makefile", "gnumakefile", "cmakelists.txt", "go.mod", "pom.xml", "build.gradle"}, strings.ToLower(path.Base(name)))
}

// isNeeded reports whether some build may read a file.
func isNeeded(name string) bool {
	return isSource(name) || isOfC(name) || isBuildFile(name) || endsIn(".h", ".hpp", ".hh", ".hxx", ".mk", ".cmake")(name)
}

func inFolder(endings ...string) func(Snapshot) []string {
	return func(s Snapshot) []string { return s.in(s.folder, endsIn(endings...)) }
}

// anywhere is for the languages whose packages are folders.
func anywhere(end string) func(Snapshot) []string {
	return func(s Snapshot) []string {
		if s.below(s.folder, endsIn(end)) == nil {
			return nil
		}
		return s.below(".", func(name string) bool { return ending(name) == end && s.isOwn(name) && !isTest(path.Dir(name)) })
	}
}

// project finds the nearest build file. One above bot/ would be the other program's.
func project(names ...string) func(Snapshot) []string {
	return func(s Snapshot) []string {
		for folder := s.folder; s.below(s.folder, endsIn(append(cppEndings, ".c")...)) != nil; folder = path.Dir(folder) {
			found := s.in(folder, func(name string) bool { return slices.Contains(names, strings.ToLower(path.Base(name))) })
			if found != nil || folder == "." || Bot.owns(folder) {
				return found
			}
		}
		return nil
	}
}

// find returns the path of each tool.
func (t toolchain) find(compiler Compiler) (paths []string, _ error) {
	if t.tools == nil {
		t.tools = [][]string{compiler.Command[:1]}
	}
	for _, names := range t.tools {
		at := slices.IndexFunc(names, func(name string) bool { return pathOfTool(name) != "" })
		if at < 0 {
			return nil, ErrNoCompiler.With("command", fault.Quote(names[0]), "messages", "")
		}
		paths = append(paths, pathOfTool(names[at]))
	}
	return paths, nil
}

var interpreters sync.Map

// pathOfTool is empty for one that is missing. Python is asked where it is, since what has its
// name is often a slow wrapper, or on Windows only an advertisement.
func pathOfTool(name string) string {
	found, _ := exec.LookPath(name)
	if found == "" || !strings.HasPrefix(name, "py") {
		return found
	}
	ask, _ := interpreters.LoadOrStore(found, sync.OnceValue(func() string {
		said, _ := exec.Command(found, "-I", "-c", "import os, sys; print(os.path.realpath(sys.executable), end='')").Output()
		return string(said)
	}))
	return ask.(func() string)()
}

// rules lets a confined program read its tools, and some more.
func (t toolchain) rules(tools []string, more ...string) *sandbox.Rules {
	rules := &sandbox.Rules{Read: more}
	for _, tool := range tools {
		rules.Read = append(rules.Read, sandbox.Installation(tool))
	}
	if t.readsProc {
		rules.Read = append(rules.Read, "/proc")
	}
	return rules
}
