package submission

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/process"
)

// This file builds C#. It calls the compiler itself, since "dotnet build" wants the network and leaves servers running.

const (
	errNeedsDotnet fault.Code = "submission.needs_dotnet"
	errOnlyMono    fault.Code = "submission.only_mono"
)

var (
	emptyCSharp = map[string]string{"Bot.cs": "class Bot { static void Main() {} }"}

	dotnet = toolchain{
		name: "dotnet", tools: [][]string{{"dotnet"}}, sources: anywhere(isCSharp), build: buildDotnet,
		start: startDotnet, home: atTheTop, readsProc: true, sample: emptyCSharp,
	}
	mono = toolchain{
		name: "mono", tools: [][]string{{"mcs"}, {"mono"}}, sources: anywhere(isCSharp), build: buildMono,
		start: startMono, home: atTheTop, readsProc: true, sample: emptyCSharp,
	}
)

func atTheTop(string) string { return "." }

var dotnetEnvironment = []string{
	"DOTNET_EnableWriteXorExecute=0", // or it would make a file larger than the limit
	"DOTNET_EnableDiagnostics=0",     // or it would open a socket for debuggers
	// It needs no ICU, and takes any culture, such as pt-PT, for the invariant one.
	"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY=0",
}

// assembly is all that is compiled together: a program with the projects that it refers to.
type assembly struct {
	projects []project
	sources  []string
}

// assemble takes the loose files as they are if no project says what to build.
func (w *workshop) assemble(loose []string) assembly {
	projects, err := w.projects()
	if err != nil {
		w.fail(err)
	}
	if projects == nil {
		return assembly{sources: w.withOneMain(loose)}
	}
	a := assembly{projects: projects, sources: w.sourcesOf(projects[0])}
	if projects[0].StartupObject == "" {
		a.sources = w.withOneMain(a.sources)
	}
	for _, p := range projects[1:] {
		for _, name := range w.sourcesOf(p) {
			startsAnother := p.isProgram() && definesMain(name, w.files[name])
			if !startsAnother && !slices.Contains(a.sources, name) {
				a.sources = append(a.sources, name)
			}
		}
	}
	return a
}

func (a assembly) flags() []string {
	flags := []string{"-optimize", "-unsafe", "-codepage:65001"}
	if a.projects != nil && a.projects[0].StartupObject != "" {
		flags = append(flags, "-main:"+a.projects[0].StartupObject)
	}
	return flags
}

// usings is a file of those that the projects imply. Source with no project gets those of a new one.
func (a assembly) usings() []byte {
	var usings []string
	if a.projects == nil || slices.ContainsFunc(a.projects, project.hasImplicitUsings) {
		usings = []string{
			"System", "System.Collections.Generic", "System.IO", "System.Linq",
			"System.Threading", "System.Threading.Tasks",
		}
	}
	for _, p := range a.projects {
		for _, using := range p.Usings {
			switch {
			case using.Static:
				usings = append(usings, "static "+using.Include)
			case using.Alias != "":
				usings = append(usings, using.Alias+" = "+using.Include)
			case using.Include != "" && !slices.Contains(usings, using.Include):
				usings = append(usings, using.Include)
			}
		}
	}
	var file []byte
	for _, using := range usings {
		file = fmt.Appendf(file, "global using %s;\n", using)
	}
	return file
}

// newest is the path of the highest version that matches a pattern.
func newest(pattern string) string {
	paths, _ := filepath.Glob(pattern)
	byVersion := func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }
	return slices.MaxFunc(append(paths, ""), byVersion)
}

const runtimeConfig = `{"runtimeOptions": {"rollForward": "Major",
	"framework": {"name": "Microsoft.NETCore.App", "version": "%s.0"}}}`

func buildDotnet(w *workshop, loose []string) string {
	a := w.assemble(loose)
	compiler := newest(filepath.Join(w.folderOfTool(), "sdk/*/Roslyn/bincore/csc.dll"))
	framework := newest(filepath.Join(w.folderOfTool(), "packs/Microsoft.NETCore.App.Ref/*/ref/net*"))
	libraries, _ := filepath.Glob(filepath.Join(framework, "*.dll"))
	var references []byte
	for _, library := range libraries {
		references = fmt.Appendf(references, "-r:\"%s\"\n", library)
	}
	w.err = writeAll(w.source, map[string][]byte{".usings.cs": a.usings(), ".references": references}, 0o644)
	w.env = append(w.env, dotnetEnvironment...)
	command := []string{
		w.tools[0], compiler, "-nologo", "-deterministic", "-nullable:annotations", "-out:" + w.product("bot.dll"),
		"@.references", ".usings.cs",
	}
	w.run(".", slices.Concat(command, a.flags(), asPaths(".", a.sources))...)
	w.takeProducts()
	version := strings.TrimPrefix(filepath.Base(framework), "net")
	w.made["bot.runtimeconfig.json"] = fmt.Appendf(nil, runtimeConfig, version)
	return ""
}

func startDotnet(l launch) process.Command {
	return process.Command{Args: []string{l.tools[0], filepath.Join(l.folder, "bot.dll")}, Env: dotnetEnvironment}
}

// monoLibraries are those that .NET always has and editors add usings for, but that Mono must be asked for.
var monoLibraries = []string{"System.Data", "System.Drawing", "System.Net.Http", "System.Numerics", "System.Xml.Linq"}

// buildMono is tried only where .NET is missing. Mono's compiler stopped at C# 7, so its failure says nothing
// against a program that was written for a later one.
func buildMono(w *workshop, loose []string) string {
	a := w.assemble(loose)
	command := []string{w.tools[0], "-langversion:latest", "-out:" + w.product("mono.exe")}
	for _, name := range monoLibraries {
		library := filepath.Join(w.folderOfTool(), "../lib/mono/4.5", name+".dll")
		if _, err := os.Stat(library); err == nil {
			command = append(command, "-r:"+library)
		}
	}
	w.run(".", slices.Concat(command, a.flags(), asPaths(".", a.sources))...)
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
	return ""
}

var (
	// laterCSharp matches the commonest syntax that came after C# 7.
	laterCSharp = regexp.MustCompile(`\bnamespace\s+[\pL\w.]+\s*;|\bglobal\s+using\b|\brecord\s+\pL|\bswitch\s*\{|` +
		`\bnew\s*\(|\bis\s+not\b|\busing\s+var\b|\bstring\?|\?\?=|\[\^\d|\binit\s*;|=\s*\[`)
	usesConsole = regexp.MustCompile(`[^.\w]Console\.`)
	usingSystem = regexp.MustCompile(`\busing\s+System\s*;`)
)

func (w *workshop) isForDotnet(a assembly) bool {
	if slices.ContainsFunc(a.projects, func(p project) bool { return p.Sdk != "" }) {
		return true
	}
	return slices.ContainsFunc(a.sources, func(name string) bool {
		code := literals.ReplaceAll(withoutComments(name, w.files[name]), nil)
		impliesUsings := usesConsole.Match(code) && !usingSystem.Match(code)
		return laterCSharp.Match(code) || hasTopLevelStatements(code) || impliesUsings
	})
}

func startMono(l launch) process.Command {
	return process.Command{Args: []string{l.tools[1], filepath.Join(l.folder, "mono.exe")}}
}
