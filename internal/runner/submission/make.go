package submission

import (
	"path"
	"path/filepath"
	"strings"

	"tabuleiro/internal/runner/process"
)

// This file runs the build that a project in C or C++ brings with it.

var (
	makefile = toolchain{
		name: "make", tools: [][]string{{"make", "mingw32-make"}}, sources: nearest(isMake), rescues: true,
		build: buildMake, sample: map[string]string{"bot.c": emptyC, "Makefile": "bot: bot.c\n\tgcc -o bot bot.c\n"},
	}
	cmake = toolchain{
		name: "cmake", tools: [][]string{{"cmake"}}, sources: nearest(isCMake), rescues: true, build: buildCMake,
		sample: map[string]string{"bot.c": emptyC, "CMakeLists.txt": "project(bot C)\nadd_executable(bot bot.c)\n"},
	}
)

// nearest finds a build file in the program's folder or above it. One above bot/ would be the other program's.
func nearest(isWanted filter) func(Snapshot) []string {
	return func(s Snapshot) []string {
		if s.below(s.folder, isCOrCpp) == nil {
			return nil
		}
		for folder := s.folder; ; folder = path.Dir(folder) {
			found := s.in(folder, isWanted)
			if found != nil || folder == "." || Bot.owns(folder) {
				return found
			}
		}
	}
}

func buildMake(w *workshop, makefiles []string) {
	w.runsOwnBuild = true
	w.run(path.Dir(makefiles[0]), w.tools[0], "--silent")
	w.takeExecutable()
}

func buildCMake(w *workshop, lists []string) {
	w.runsOwnBuild = true
	folder := path.Dir(lists[0])
	w.run(folder, w.tools[0], "-S", ".", "-B", "cmake-build", "-DCMAKE_BUILD_TYPE=Release",
		"--log-level=ERROR", "-Wno-dev", "-Wno-deprecated")
	if !w.Failed {
		w.Messages = ""
	}
	w.run(folder, w.tools[0], "--build", "cmake-build")
	if !w.Failed && !warning().MatchString(w.Messages) { // it only said how far it had got
		w.Messages = ""
	}
	w.takeExecutable()
}

// takeExecutable finds what the build made.
func (w *workshop) takeExecutable() {
	isLibrary := endsIn(".o", ".so", ".dll", ".dylib")
	programs := keep(process.FilesLeft(w.source), func(name string) bool {
		return !strings.Contains(name, "CMakeFiles/") && !isLibrary(name) && isNative(filepath.Join(w.source, name))
	})
	program := w.pick(programs)
	w.take(programName(), filepath.Join(w.source, program))
}
