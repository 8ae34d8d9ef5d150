package submission

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"tabuleiro/internal/runner/process"
)

// This file builds and starts the programs that need a runtime.

var javaPackage = regexp.MustCompile(`\bpackage\s+([\pL\w.]+)\s*;`)

// javaOptions keep the JVM within the limits, and out of the system's temporary folder.
var javaOptions = []string{"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx640m", "-Dfile.encoding=UTF-8"}

func buildJava(w *workshop, sources []string) (class string) {
	main, encoding := w.mainOf(sources), "UTF-8"
	folders := map[string]bool{}
	for _, name := range w.below(".", endsIn(".java")) {
		if !utf8.Valid(w.files[name]) {
			encoding = "ISO-8859-1"
		}
		for folder := name; folder != "."; folders[folder] = true {
			folder = path.Dir(folder)
		}
	}
	command := []string{w.tools[0], "-J-XX:TieredStopAtLevel=1"}
	for _, option := range javaOptions {
		command = append(command, "-J"+option)
	}
	// Any folder may be where packages start. The shortest paths go first.
	search := strings.Join(slices.Sorted(maps.Keys(folders)), string(os.PathListSeparator))
	w.run(".", slices.Concat(command, []string{"-Xlint:all,-serial", "-proc:none", "-encoding", encoding, "-sourcepath", search, "-d", w.product("classes")}, asPaths(sources))...)
	if parts := javaPackage.FindSubmatch(withoutComments(main, w.files[main])); parts != nil {
		class = string(parts[1]) + "."
	}
	return class + strings.TrimSuffix(path.Base(main), path.Ext(main))
}

func startJava(tools []string, folder, class string) process.Command {
	return process.Command{Args: slices.Concat(tools[1:], javaOptions, []string{"-cp", filepath.Join(folder, "classes"), class})}
}

// asPaths spells names so that none can pass for a flag.
func asPaths(names []string) (paths []string) {
	for _, name := range names {
		paths = append(paths, "."+string(filepath.Separator)+filepath.FromSlash(name))
	}
	return paths
}

// .NET would otherwise make a file larger than the limit, and open a socket for debuggers.
var dotnetEnvironment = []string{"DOTNET_EnableWriteXorExecute=0", "DOTNET_EnableDiagnostics=0", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"}

// buildDotnet calls the compiler itself, since "dotnet build" wants the network and leaves servers running.
func buildDotnet(w *workshop, sources []string) string {
	newest := func(pattern string) string {
		paths, _ := filepath.Glob(filepath.Join(w.homeOfTool(0), pattern))
		return slices.MaxFunc(append(paths, ""), func(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	}
	framework := newest("packs/Microsoft.NETCore.App.Ref/*/ref/net*")
	libraries, _ := filepath.Glob(filepath.Join(framework, "*.dll"))
	var usings string
	for _, name := range []string{"", ".Collections.Generic", ".IO", ".Linq", ".Threading", ".Threading.Tasks"} { // those that a new project implies
		usings += "global using global::System" + name + ";\n"
	}
	w.err = writeAll(w.source, map[string][]byte{".usings.cs": []byte(usings), ".libraries": []byte(`-r:"` + strings.Join(libraries, "\"\n-r:\"") + `"`)}, 0o644)
	w.env = append(w.env, dotnetEnvironment...)
	command := []string{w.tools[0], newest("sdk/*/Roslyn/bincore/csc.dll"), "-nologo", "-optimize", "-deterministic", "-nullable:annotations", "-out:" + w.product("bot.dll")}
	w.run(".", slices.Concat(command, []string{"@.libraries", ".usings.cs"}, asPaths(sources))...)
	w.made = map[string][]byte{"bot.runtimeconfig.json": fmt.Appendf(nil, `{"runtimeOptions": {"rollForward": "Major", "framework": {"name": "Microsoft.NETCore.App", "version": "%s.0"}}}`,
		strings.TrimPrefix(filepath.Base(framework), "net"))}
	return ""
}

func startDotnet(tools []string, folder, _ string) process.Command {
	return process.Command{Args: []string{tools[0], filepath.Join(folder, "bot.dll")}, Env: dotnetEnvironment}
}

func buildMono(w *workshop, sources []string) string {
	w.run(".", append([]string{w.tools[0], "-optimize", "-out:" + w.product("mono.exe")}, asPaths(sources)...)...)
	return ""
}

func startMono(tools []string, folder, _ string) process.Command {
	return process.Command{Args: []string{tools[1], filepath.Join(folder, "mono.exe")}}
}

func buildPython(w *workshop, sources []string) (main string) {
	if mains := w.mainsAmong(sources); mains != nil {
		sources = mains
	}
	main = w.pick(sources)
	w.run(".", append([]string{w.tools[0], "-I", "-m", "py_compile"}, asPaths(w.in(w.folder, endsIn(".py")))...)...)
	return main
}

func startPython(tools []string, folder, main string) process.Command {
	return process.Command{Args: []string{tools[0], "-B", "-X", "utf8", filepath.Join(folder, sourceFolder, main)}}
}
