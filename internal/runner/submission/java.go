package submission

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/process"
)

const classesFolder = "classes"

var (
	isJava      = endsIn(".java")
	javaPackage = lazy.Regexp(`\bpackage\s+([\pL\w.]+)\s*;`)

	// javaOptions keep the JVM within the limits and out of the system's temporary folder, and have it talk UTF-8.
	// Java 19 renamed the properties that start with "sun".
	javaOptions = []string{
		"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx640m", "-Dfile.encoding=UTF-8", "-Dstdin.encoding=UTF-8",
		"-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
		"-Dsun.stdout.encoding=UTF-8", "-Dsun.stderr.encoding=UTF-8",
	}
	// quickStart suits a short run. A bot goes without, since it searches faster with the optimizing compiler.
	quickStart = []string{"-XX:TieredStopAtLevel=1", "-Xshare:auto"}
)

var java = toolchain{
	name: "java", tools: [][]string{{"javac"}, {"java"}}, sources: anywhere(isJava), build: buildJava, start: startJava,
	home:   func(string) string { return classesFolder },
	sample: map[string]string{"Bot.java": "class Bot { public static void main(String[] words) {} }"},
}

func javac(tool string, args ...string) []string {
	command := []string{tool}
	for _, option := range slices.Concat(javaOptions, quickStart) {
		command = append(command, "-J"+option)
	}
	return slices.Concat(command, []string{"-proc:none", "-encoding", "UTF-8"}, args)
}

func buildJava(w *workshop, sources []string) {
	main := w.mainOf(sources)
	command := javac(w.tools[0], "-Xlint:all,-serial", "-d", w.product(classesFolder))
	// A bot may use classes of the other program's, which the compiler then looks up.
	others := keep(w.below(".", isJava), func(name string) bool { return !slices.Contains(sources, name) })
	command = append(command, "-sourcepath", strings.Join(w.packageRoots(others), string(os.PathListSeparator)))
	w.run(".", append(command, asPaths(".", sources)...)...)
	w.takeProducts()
	class := strings.TrimSuffix(path.Base(main), path.Ext(main))
	w.Main = strings.TrimPrefix(w.packageOf(main)+"."+class, ".")
}

// packageOf is empty for a file that declares none.
func (c *content) packageOf(name string) string {
	match := javaPackage().FindSubmatch(withoutComments(name, c.files[name]))
	if match == nil {
		return ""
	}
	return string(match[1])
}

// packageRoots lists the folders where the packages of some files start.
func (c *content) packageRoots(names []string) []string {
	roots := []string{"."}
	for _, name := range names {
		folders := strings.ReplaceAll(c.packageOf(name), ".", "/")
		roots = append(roots, path.Join(".", strings.TrimSuffix(path.Dir(name), folders)))
	}
	return lists.Distinct(roots)
}

func startJava(f *Frozen, tools []string) []string {
	args := append([]string{tools[1]}, javaOptions...)
	if f.role == Interactive {
		args = append(args, quickStart...)
	}
	return append(args, "-cp", filepath.Join(f.folder, classesFolder), f.Main)
}

// WithSources builds other Java source, by its paths with slashes, into a folder of the caller's. It returns the
// command that starts one of those classes. Both are confined if the frozen program is.
func (f *Frozen) WithSources(
	ctx context.Context, folder, main string, sources map[string]string,
) (process.Command, Build, error) {
	snapshot := Snapshot{content: contentOfTexts(sources), folder: ".", sandboxed: f.confined}
	asGiven := java
	asGiven.sources = func(s Snapshot) []string { return s.files.names() }
	asGiven.build = func(w *workshop, sources []string) {
		// Each new class loader would otherwise take long to link the joining of strings.
		command := javac(w.tools[0], "-XDstringConcat=inline", "-g", "-nowarn", "-d", w.product(classesFolder))
		w.run(".", append(command, asPaths(".", sources)...)...)
		w.takeProducts()
	}
	result, err := snapshot.buildWith(ctx, asGiven, Compiler{})
	if err != nil || result.Failed {
		return process.Command{}, result.Build, err
	}
	if err := process.WriteFiles(folder, result.products, 0o644); err != nil {
		return process.Command{}, Build{}, err
	}
	result.Main = main
	other := Frozen{built: result, folder: folder, role: Interactive, confined: f.confined}
	err = other.setCommand()
	return other.Command, result.Build, err
}
