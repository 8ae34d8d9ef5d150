package submission

import (
	"path"
	"path/filepath"
	"slices"
)

var isGo = endsIn(".go")

var golang = toolchain{
	name: "go", tools: [][]string{{"go"}}, sources: anywhere(isGo), build: buildGo,
	sample: map[string]string{"bot.go": "package main\nfunc main() {}\n"},
}

func buildGo(w *workshop, sources []string) {
	folder := path.Dir(w.mainOf(sources))
	what := []string{"."}
	if w.below(".", isCalled("go.mod")) == nil {
		files := w.in(folder, func(name string) bool { return isGo(name) && !isTest(name) })
		what = asPaths(folder, w.withOneMain(files))
	}
	w.env = append(w.env, "CGO_ENABLED=0", "GOPROXY=off", "GOTOOLCHAIN=local", "GOWORK=off",
		"GOFLAGS=-buildvcs=false", "GOROOT="+filepath.Dir(w.folderOfTool()))
	w.run(folder, slices.Concat(w.tools, []string{"build", "-trimpath", "-o", w.product(programName())}, what)...)
	w.takeProgram()
}
