package submission

import (
	"bytes"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"tabuleiro/internal/runner/process"
)

// This file builds the projects that become a native program.

// Compiler is the command that builds C source.
type Compiler struct {
	Command []string `json:"command"`
	Flags   []string `json:"flags"`
}

// CourseCompiler builds as the Rastros course does.
var CourseCompiler = Compiler{[]string{"gcc"}, []string{"-std=gnu11", "-Wall", "-Wextra", "-pedantic-errors", "-O"}}

func programName() string {
	if runtime.GOOS == "windows" {
		return "bot.exe"
	}
	return "bot"
}

// units lists the files to compile in their folder, spelt so that none can pass for a flag. Of
// several that have a main, it keeps the role's.
func (w *workshop) units(sources []string) (units []string) {
	mains := w.mainsAmong(sources)
	main, err := w.role.choose(mains)
	for _, name := range sources {
		if err != nil || name == main || !slices.Contains(mains, name) {
			units = append(units, "./"+path.Base(name))
		}
	}
	return units
}

func buildC(w *workshop, sources []string) string {
	command := slices.Concat(w.tools, w.compiler.Command[1:])
	flags := slices.Clone(w.compiler.Flags)
	// On macOS gcc is clang, for which the course's flags make errors of two things that gcc takes.
	if version, _ := exec.Command(command[0], append(command[1:], "--version")...).Output(); bytes.Contains(version, []byte("clang")) {
		flags = append(flags, "-Wno-strict-prototypes", "-Wno-newline-eof")
	}
	if slices.ContainsFunc(sources, func(name string) bool { return path.Ext(name) == ".C" }) { // which would be C++
		flags = append(flags, "-x", "c")
	}
	w.run(w.folder, slices.Concat(command, flags, w.units(sources), []string{"-o", w.product(programName()), "-lm"})...)
	return ""
}

func buildCpp(w *workshop, sources []string) string {
	units := w.units(append(sources, w.in(w.folder, endsIn(".c"))...))
	w.run(w.folder, slices.Concat(w.tools, []string{"-std=gnu++20", "-Wall", "-Wextra", "-O"}, units, []string{"-o", w.product(programName())})...)
	return ""
}

func buildGo(w *workshop, sources []string) string {
	main := w.mainOf(sources)
	folder, what := path.Dir(main), []string{"."}
	if w.below(".", func(name string) bool { return path.Base(name) == "go.mod" }) == nil {
		what = w.units(w.in(folder, func(name string) bool { return ending(name) == ".go" && !isTest(name) }))
	}
	w.env = append(w.env, "CGO_ENABLED=0", "GOPROXY=off", "GOTOOLCHAIN=local", "GOWORK=off", "GOFLAGS=-buildvcs=false", "GOROOT="+w.homeOfTool(1))
	w.run(folder, slices.Concat(w.tools, []string{"build", "-trimpath", "-o", w.product(programName())}, what)...)
	return ""
}

func buildMake(w *workshop, makefiles []string) string {
	w.run(path.Dir(makefiles[0]), w.tools[0], "--silent")
	w.takeExecutable()
	return ""
}

func buildCMake(w *workshop, lists []string) string {
	folder := path.Dir(lists[0])
	w.run(folder, w.tools[0], "-S", ".", "-B", "cmake-build", "-DCMAKE_BUILD_TYPE=Release", "--log-level=ERROR", "-Wno-dev", "-Wno-deprecated")
	if !w.Failed {
		w.Messages = ""
	}
	w.run(folder, w.tools[0], "--build", "cmake-build")
	if !w.Failed && !warning.MatchString(w.Messages) { // it only said how far it had got
		w.Messages = ""
	}
	w.takeExecutable()
	return ""
}

// takeExecutable finds what a project's own build made.
func (w *workshop) takeExecutable() {
	var made []string
	_ = fs.WalkDir(os.DirFS(w.source), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && !strings.Contains(name, "CMakeFiles/") && !endsIn(".o", ".so", ".dll", ".dylib")(name) &&
			isNative(filepath.Join(w.source, name)) {
			made = append(made, name)
		}
		return nil
	})
	if program := w.pick(made); !w.Failed {
		w.made = map[string][]byte{programName(): process.ReadLeft(filepath.Join(w.source, program), process.MostFileSize)}
	}
}
