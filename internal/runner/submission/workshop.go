package submission

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox"
)

const (
	compileTime  = time.Minute
	keptMessages = 6000

	errKilled fault.Code = "submission.compiler_killed"
)

var warning = lazy.Regexp(`(?m)(: (warning|aviso)( CS\d+)?|SyntaxWarning): `)

// workshop is one try at a build. It works on a copy, since a Makefile may do anything to it.
type workshop struct {
	Snapshot
	built
	ctx         context.Context
	compiler    Compiler
	env         []string
	rules       *sandbox.Rules
	source, out string
	// includes are flags that tell a C compiler where headers are.
	includes []string
	// runsOwnBuild says that the steps are the students' own, which may do anything.
	runsOwnBuild bool
	// err is a failure of the machine's.
	err error
}

func (s Snapshot) buildWith(ctx context.Context, t toolchain, compiler Compiler) (built, error) {
	tools, err := t.find(compiler)
	if err != nil {
		return built{}, err
	}
	scratch, err := process.NewFolder()
	if err != nil {
		return built{}, err
	}
	defer process.RemoveFolder(scratch)
	w := &workshop{
		Snapshot: s, ctx: ctx, compiler: compiler,
		built:  built{Toolchain: t.name, tools: tools, products: fileMap{}},
		source: filepath.Join(scratch, sourceFolder), out: filepath.Join(scratch, "out"),
		env: []string{"TMPDIR=" + scratch}, // a compiler that is stopped leaves its temporary files
	}
	if s.sandboxed {
		w.env = sandbox.Environment(scratch)
		w.rules = t.rules(tools)
		w.rules.Write = []string{scratch}
	}
	w.env = append(w.env, t.env...)
	if err := w.layOut(); err != nil {
		return built{}, err
	}
	t.build(w, t.sources(s))
	if w.err != nil {
		return built{}, w.err
	}
	if err := process.CheckRoom(scratch); err != nil {
		return built{}, err
	}
	w.tidyMessages()
	return w.built, nil
}

// layOut writes the source as compilers take it. A byte order mark would stop javac and make. The strings of Java
// and C# are text, so those files become UTF-8, while those of C are bytes, and stay as they are.
func (w *workshop) layOut() error {
	copies := fileMap{}
	for name, source := range w.files {
		if isJava(name) || isCSharp(name) {
			copies[name] = []byte(text.Decode(source))
		} else {
			copies[name] = text.Unmark(source)
		}
	}
	if err := os.Mkdir(w.out, 0o755); err != nil {
		return process.CannotWrite(w.out, err)
	}
	return process.WriteFiles(w.source, copies, 0o644)
}

func (w *workshop) tidyMessages() {
	w.Warnings = len(warning().FindAllString(w.Messages, -1))
	for _, temporary := range []string{w.source, filepath.Dir(w.source)} {
		w.Messages = strings.ReplaceAll(w.Messages, temporary+string(filepath.Separator), "")
	}
	if len(w.Messages) > keptMessages {
		w.Messages = strings.ToValidUTF8(w.Messages[:keptMessages], "") + "\n[...]"
	}
}

func (w *workshop) product(name string) string { return filepath.Join(w.out, name) }

// folderOfTool is the one that the first tool is really in.
func (w *workshop) folderOfTool() string {
	resolved, _ := filepath.EvalSymlinks(w.tools[0])
	return filepath.Dir(cmp.Or(resolved, w.tools[0]))
}

func (w *workshop) hasStopped() bool { return w.Failed || w.err != nil }

// fail gives a cause that no compiler tells of.
func (w *workshop) fail(cause error) {
	w.Failed = true
	w.Cause = fault.Store(cause)
}

// run runs one step in a folder of the source, unless an earlier one has failed.
func (w *workshop) run(folder string, args ...string) {
	if w.hasStopped() {
		return
	}
	result, err := process.Run(w.ctx, process.Spec{
		Command:   process.Command{Args: args, Env: w.env, Sandbox: w.rules},
		Dir:       filepath.Join(w.source, folder),
		CPU:       compileTime,
		Wall:      5 * compileTime,
		KeepStart: true, // the first error explains the rest
	})
	w.Messages = strings.TrimSpace(w.Messages + "\n" + result.Output)
	switch {
	case err != nil:
		w.err = err
	case result.Passed != "":
		w.fail(result.Passed.Exceeded(compileTime, 5*compileTime))
	case result.WasKilled() && !w.runsOwnBuild: // as when the machine runs out of memory
		w.err = process.MachineFault(errKilled.With("command", fault.Quote(filepath.Base(args[0]))))
	case result.Status != "":
		w.Failed = true
		w.Messages = cmp.Or(w.Messages, result.Status)
	}
}

// takeProducts takes all that the steps left in w.out.
func (w *workshop) takeProducts() {
	for _, name := range process.FilesLeft(w.out) {
		w.take(name, w.product(name))
	}
}

func (w *workshop) take(name, path string) {
	if w.hasStopped() {
		return
	}
	product, err := os.ReadFile(path) // the limits of a process have bounded its size
	w.products[name] = product
	w.err = process.MachineFault(err)
}

// pick returns the role's program among some, or fails the build.
func (w *workshop) pick(names []string) string {
	name, err := w.role.choose(names)
	if err != nil && !w.Failed {
		w.fail(err)
	}
	return name
}

// mainOf picks the file where the program starts. If none seems to, the compiler will say why.
func (w *workshop) mainOf(sources []string) string {
	if mains := w.mainsAmong(sources); mains != nil {
		return w.pick(mains)
	}
	return w.pick(sources)
}

// withOneMain leaves out the files where other programs start. If it cannot tell which, the compiler will complain.
func (s Snapshot) withOneMain(sources []string) []string {
	mains := s.mainsAmong(sources)
	main, err := s.role.choose(mains)
	if err != nil {
		return sources
	}
	return keep(sources, func(name string) bool { return name == main || !slices.Contains(mains, name) })
}

// asPaths spells the names of files as seen from a folder, and so that none can pass for a flag.
func asPaths(folder string, names []string) (paths []string) {
	for _, name := range names {
		relative, _ := filepath.Rel(folder, name) // both are relative, and inside the source
		paths = append(paths, "."+string(filepath.Separator)+relative)
	}
	return paths
}
