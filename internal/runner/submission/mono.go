package submission

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/runner/process"
)

// This file builds C# where only Mono is installed.

const (
	errNeedsDotnet fault.Code = "submission.needs_dotnet"
	errOnlyMono    fault.Code = "submission.only_mono"
)

var mono = toolchain{
	name: "mono", tools: [][]string{{"mcs"}, {"mono"}}, sources: anywhere(isCSharp), build: buildMono,
	start: startMono, home: atTheTop, readsProc: true, sample: emptyCSharp,
}

// monoLibraries are those that .NET always has, but that Mono must be asked for.
var monoLibraries = []string{"System.Data", "System.Drawing", "System.Net.Http", "System.Numerics", "System.Xml.Linq"}

// buildMono is tried only where .NET is missing. Mono's compiler stopped at C# 7, so its failure says nothing
// against a program that was written for a later one.
func buildMono(w *workshop, loose []string) {
	a := w.assemble(loose)
	command := []string{w.tools[0], "-langversion:latest", "-out:" + w.product("mono.exe")}
	for _, name := range monoLibraries {
		library := filepath.Join(w.folderOfTool(), "../lib/mono/4.5", name+".dll")
		if _, err := os.Stat(library); err == nil {
			command = append(command, "-r:"+library)
		}
	}
	w.err = process.WriteFiles(w.source, fileMap{".namespaces.cs": w.emptyNamespaces(a)}, 0o644)
	w.run(".", slices.Concat(command, a.flags(), asPaths(".", a.sources), []string{".namespaces.cs"})...)
	w.takeProducts()
	switch {
	case !w.Failed || w.Cause != nil || w.err != nil:
	case w.isForDotnet(a):
		w.tidyMessages()
		first, _, _ := strings.Cut(w.Messages, "\n")
		w.err = ErrNoCompiler.With("command", "dotnet", "messages", errNeedsDotnet.With("error", fault.Escape(first)))
	default:
		w.fail(errOnlyMono)
	}
}

var usingOfSystem = lazy.Regexp(`\busing\s+(System(?:\.[A-Za-z]\w*)+)\s*;`)

// emptyNamespaces is a file that declares each of the system's that the source names. Editors add usings that
// nothing needs, and Mono lacks many of them.
func (w *workshop) emptyNamespaces(a assembly) (file []byte) {
	for _, name := range a.sources {
		for _, match := range usingOfSystem().FindAllSubmatch(withoutComments(name, w.files[name]), -1) {
			file = fmt.Appendf(file, "namespace %s {}\n", match[1])
		}
	}
	return file
}

var (
	// laterCSharp matches the commonest syntax that came after C# 7.
	laterCSharp = lazy.Regexp(`\bnamespace\s+[\pL\w.]+\s*;|\bglobal\s+using\b|\brecord\s+\pL|\bswitch\s*\{|` +
		`\bnew\s*\(|\bis\s+not\b|\busing\s+var\b|\bstring\?|\?\?=|\[\^\d|\binit\s*;|=\s*\[`)
	usesConsole = lazy.Regexp(`[^.\w]Console\.`)
	usingSystem = lazy.Regexp(`\busing\s+System\s*;`)
)

func (w *workshop) isForDotnet(a assembly) bool {
	if slices.ContainsFunc(a.projects, func(p project) bool { return p.Sdk != "" }) {
		return true
	}
	return slices.ContainsFunc(a.sources, func(name string) bool {
		code := literals().ReplaceAll(withoutComments(name, w.files[name]), nil)
		impliesUsings := usesConsole().Match(code) && !usingSystem().Match(code)
		return laterCSharp().Match(code) || hasTopLevelStatements(code) || impliesUsings
	})
}

func startMono(f *Frozen, tools []string) []string {
	return []string{tools[1], filepath.Join(f.folder, "mono.exe")}
}
