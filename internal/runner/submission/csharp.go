package submission

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"tabuleiro/internal/runner/process"
)

// This file builds C#. It calls the compiler itself, since "dotnet build" wants the network and leaves servers running.

var (
	emptyCSharp = map[string]string{"Bot.cs": "class Bot { static void Main() {} }"}

	dotnet = toolchain{
		name: "dotnet", tools: [][]string{{"dotnet"}}, sources: anywhere(isCSharp), build: buildDotnet,
		start: startDotnet, env: dotnetEnvironment, home: atTheTop, readsProc: true, sample: emptyCSharp,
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

func buildDotnet(w *workshop, loose []string) {
	a := w.assemble(loose)
	compiler := newest(filepath.Join(w.folderOfTool(), "sdk/*/Roslyn/bincore/csc.dll"))
	framework := newest(filepath.Join(w.folderOfTool(), "packs/Microsoft.NETCore.App.Ref/*/ref/net*"))
	libraries, _ := filepath.Glob(filepath.Join(framework, "*.dll"))
	var references []byte
	for _, library := range libraries {
		references = fmt.Appendf(references, "-r:\"%s\"\n", library)
	}
	w.err = process.WriteFiles(w.source, fileMap{".usings.cs": a.usings(), ".references": references}, 0o644)
	command := []string{
		w.tools[0], compiler, "-nologo", "-deterministic", "-nullable:annotations", "-out:" + w.product("bot.dll"),
		"@.references", ".usings.cs",
	}
	w.run(".", slices.Concat(command, a.flags(), asPaths(".", a.sources))...)
	w.takeProducts()
	version := strings.TrimPrefix(filepath.Base(framework), "net")
	w.products["bot.runtimeconfig.json"] = fmt.Appendf(nil, runtimeConfig, version)
}

func startDotnet(f *Frozen, tools []string) []string {
	return []string{tools[0], filepath.Join(f.folder, "bot.dll")}
}
