package submission

import (
	"bytes"
	"maps"
	"os/exec"
	"path"
	"runtime"
	"slices"

	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/process"
)

// This file builds C and C++ with no Makefile.

// Compiler is the command that builds C source.
type Compiler struct {
	Command []string `json:"command"`
	Flags   []string `json:"flags"`
}

// CourseCompiler builds as the Rastros course does.
var CourseCompiler = Compiler{[]string{"gcc"}, []string{"-std=gnu11", "-Wall", "-Wextra", "-pedantic-errors", "-O"}}

const emptyC = "#include <stdio.h>\nint main(void) { return 0; }\n"

var (
	plainC   = toolchain{name: "c", sources: inFolder(isC), build: buildC, sample: map[string]string{"bot.c": emptyC}}
	plainCpp = toolchain{
		name: "c++", tools: [][]string{{"g++", "clang++"}}, sources: cppWithItsC, rescues: true, build: buildCpp,
		sample: map[string]string{"bot.cpp": "#include <iostream>\nint main() {}\n"},
	}
)

func programName() string {
	if runtime.GOOS == "windows" {
		return "bot.exe"
	}
	return "bot"
}

func isCOrCpp(name string) bool { return isC(name) || isCpp(name) }

func cppWithItsC(s Snapshot) []string {
	if s.in(s.folder, isCpp) == nil {
		return nil
	}
	return append(s.in(s.folder, isCpp), s.in(s.folder, isC)...)
}

func buildC(w *workshop, sources []string) {
	command := slices.Concat(w.tools, w.compiler.Command[1:])
	flags := slices.Clone(w.compiler.Flags)
	if isClang(command) { // as gcc is on macOS. The course's flags would make errors of two things that gcc takes
		flags = append(flags, "-Wno-strict-prototypes", "-Wno-newline-eof")
	}
	if slices.ContainsFunc(sources, func(name string) bool { return path.Ext(name) == ".C" }) { // which would be C++
		flags = append(flags, "-x", "c")
	}
	w.compile(append(command, flags...), sources, "-lm")
}

func isClang(command []string) bool {
	version, _ := exec.Command(command[0], slices.Concat(command[1:], []string{"--version"})...).Output()
	return bytes.Contains(version, []byte("clang"))
}

func buildCpp(w *workshop, sources []string) {
	w.compile([]string{w.tools[0], "-std=gnu++20", "-Wall", "-Wextra", "-O"}, sources)
}

func (w *workshop) compile(command, sources []string, libraries ...string) {
	units := asPaths(w.folder, w.withOneMain(sources))
	output := []string{"-o", w.product(programName())}
	w.run(w.folder, slices.Concat(command, w.includes, units, output, libraries)...)
	w.takeProgram()
}

// takeProgram takes the one product of a compiler.
func (w *workshop) takeProgram() {
	if !w.hasStopped() && !slices.Contains(process.FilesLeft(w.out), programName()) { // as with the flag -fsyntax-only
		w.fail(errNothingRun)
	}
	w.take(programName(), w.product(programName()))
}

// withSubfolders ends the name of a toolchain that inSubfolders made.
const withSubfolders = " with subfolders"

// inSubfolders makes a toolchain that also takes the source and the headers of the program's other folders.
func inSubfolders(flat toolchain) toolchain {
	t := flat
	t.name += withSubfolders
	t.rescues = true
	t.sample = maps.Clone(flat.sample)
	t.sample["include/empty.h"] = ""
	t.sources = func(s Snapshot) []string {
		sources := s.unitsInAllFolders()
		isThisLanguage := slices.ContainsFunc(sources, isCpp) == (flat.name == plainCpp.name)
		addsNothing := len(sources) <= len(flat.sources(s)) && s.foldersOfHeaders() == nil
		if !isThisLanguage || addsNothing {
			return nil
		}
		return sources
	}
	t.build = func(w *workshop, sources []string) {
		for _, folder := range asPaths(w.folder, w.foldersOfHeaders()) {
			w.includes = append(w.includes, "-iquote", folder, "-idirafter", folder)
		}
		flat.build(w, sources)
	}
	return t
}

// unitsInAllFolders lists the files to compile. Beyond the program's own folder it leaves out tests, files that
// another includes, and any folder with a program of its own, which is usually an earlier version.
func (s Snapshot) unitsInAllFolders() []string {
	own := keep(s.ownFiles(), func(name string) bool { return path.Dir(name) == s.folder || !isTest(name) })
	if slices.ContainsFunc(own, endsIn(".java", ".cs", ".go")) {
		return nil
	}
	units := keep(own, isCOrCpp)
	mains := s.mainsAmong(units)
	candidates := keep(mains, directlyIn(s.folder))
	if candidates == nil {
		candidates = keep(mains, func(name string) bool { return isUnder(name, s.folder) })
	}
	main, err := s.role.choose(candidates)
	if err != nil {
		return nil
	}
	home, included := path.Dir(main), s.includedFiles()
	return keep(units, func(name string) bool {
		isInOtherProgram := slices.ContainsFunc(mains, func(other string) bool {
			return isUnder(name, path.Dir(other)) && !isUnder(main, path.Dir(other))
		})
		return path.Dir(name) == home || !isInOtherProgram && !included[path.Base(name)]
	})
}

// includedFiles has the name, without its folder, of each file that some other includes.
func (s Snapshot) includedFiles() map[string]bool {
	included := map[string]bool{}
	for _, name := range s.ownFiles() {
		for _, match := range include().FindAllSubmatch(withoutComments(name, s.files[name]), -1) {
			included[path.Base(string(match[1]))] = true
		}
	}
	return included
}

// foldersOfHeaders lists the folders to search for headers, or none if all the code is in the program's own.
func (s Snapshot) foldersOfHeaders() []string {
	code := keep(s.ownFiles(), func(name string) bool { return isHeader(name) || isCOrCpp(name) })
	if lists.Count(code, directlyIn(s.folder)) == len(code) {
		return nil
	}
	// Headers may be named from any folder above them, as in "logica/passo.h".
	return append([]string{s.folder}, foldersAbove(keep(code, isHeader))...)
}
