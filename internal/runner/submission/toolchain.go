package submission

import (
	"os/exec"
	"path"
	"strings"
	"sync"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/sandbox"
)

// toolchain is how one kind of project is built and run.
type toolchain struct {
	name string
	// tools must all be installed. Each has the names that it goes by. With none, the tool is the C compiler.
	tools [][]string
	// sources returns the files to build, or none for a project of another kind.
	sources func(Snapshot) []string
	// rescues says that it is also tried when an earlier toolchain has failed.
	rescues bool
	// build leaves its products in the workshop, and in its Main what start needs to know of them.
	build func(w *workshop, sources []string)
	// start returns the words that start a frozen program. It is nil for a native one.
	start func(f *Frozen, tools []string) []string
	// env is added to the environment of its tools.
	env []string
	// home is the folder of a frozen copy that the runtime tells a program it is in.
	home func(main string) string
	// readsProc says that its tools cannot start without /proc.
	readsProc bool
	// sample is a project that cannot be wrong.
	sample map[string]string
}

// toolchains are tried in this order. The course builds the C files of one folder with no Makefile, so that is first.
var toolchains = []toolchain{
	plainC, plainCpp, java, dotnet, mono, golang, makefile, cmake, python, inSubfolders(plainC), inSubfolders(plainCpp),
}

// toolchainCalled is empty for an executable, which has none.
func toolchainCalled(name string) toolchain {
	for _, t := range toolchains {
		if t.name == name {
			return t
		}
	}
	return toolchain{}
}

func inFolder(wanted filter) func(Snapshot) []string {
	return func(s Snapshot) []string { return s.in(s.folder, wanted) }
}

// anywhere is for the languages whose packages are folders.
func anywhere(wanted filter) func(Snapshot) []string {
	return func(s Snapshot) []string {
		if s.below(s.folder, wanted) == nil {
			return nil
		}
		return keep(s.ownFiles(), func(name string) bool { return wanted(name) && !isTest(path.Dir(name)) })
	}
}

// find returns the path of each tool.
func (t toolchain) find(compiler Compiler) ([]string, error) {
	if t.tools == nil {
		t.tools = [][]string{compiler.Command[:1]}
	}
	return lists.TryMap(t.tools, findTool)
}

// findTool takes the names that one tool goes by.
func findTool(names []string) (string, error) {
	for _, name := range names {
		if path := pathOfTool(name); path != "" {
			return path, nil
		}
	}
	return "", ErrNoCompiler.With("command", fault.Quote(names[0]), "messages", "")
}

// interpreters has, for each path of a Python, the function that asks it once where it is.
var interpreters sync.Map

// pathOfTool is empty for one that is missing. Python is asked where it is, since what has its
// name is often a slow wrapper, or on Windows only an advertisement.
func pathOfTool(name string) string {
	found, _ := exec.LookPath(name)
	if found == "" || !strings.HasPrefix(name, "py") {
		return found
	}
	ask, _ := interpreters.LoadOrStore(found, sync.OnceValue(func() string {
		const script = "import os, sys; print(os.path.realpath(sys.executable), end='')"
		said, _ := exec.Command(found, "-I", "-c", script).Output()
		return string(said)
	}))
	return ask.(func() string)()
}

// rules lets a confined program read its tools, and some more.
func (t toolchain) rules(tools []string, more ...string) *sandbox.Rules {
	rules := &sandbox.Rules{Read: more}
	for _, tool := range tools {
		rules.Read = append(rules.Read, sandbox.Installation(tool))
	}
	if t.readsProc {
		rules.Read = append(rules.Read, "/proc")
	}
	return rules
}
