// Package doxygen measures how much of a program is documented, and gathers the facts that help a person to
// judge its modularity. Doxygen runs as confined as the program does, with our settings and never the student's.
package doxygen

import (
	"context"
	"maps"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"time"

	"tabuleiro/internal/arena/entrant"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lazy"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox"
)

// ErrNoDoxygen says that this machine cannot measure anything.
const ErrNoDoxygen fault.Code = "doxygen.absent"

// Why one program could not be measured.
const (
	errNoSource fault.Code = "doxygen.no_source"
	errFailed   fault.Code = "doxygen.failed"
)

const (
	mostCPU      = 30 * time.Second
	sourceFolder = "source"
	settingsFile = "settings"
)

// Settings have Doxygen list everything, with or without a comment, and write nothing but XML.
const Settings = `INPUT = ` + sourceFolder + `
RECURSIVE = YES
EXTRACT_ALL = YES
EXTRACT_STATIC = YES
EXTRACT_PRIVATE = YES
EXTRACT_PACKAGE = YES
TYPEDEF_HIDES_STRUCT = YES
FULL_PATH_NAMES = YES
STRIP_FROM_PATH = ` + sourceFolder + `
SEARCH_INCLUDES = NO
HAVE_DOT = NO
GENERATE_HTML = NO
GENERATE_LATEX = NO
GENERATE_XML = YES
XML_PROGRAMLISTING = NO
QUIET = YES
WARNINGS = NO
WARN_IF_DOC_ERROR = NO
`

// Report is what was found in one program's source. It is stored as its JSON.
type Report struct {
	// Unmeasured, if set, says why there is nothing else.
	Unmeasured *fault.Stored `json:"unmeasured,omitempty"`
	// Documented and Total count functions, structures and macros. Missing has those with no comment.
	Documented int     `json:"documented"`
	Total      int     `json:"total"`
	Missing    []Entry `json:"missing,omitempty"`
	// Longest has the few longest functions, the longest first.
	Longest []Function `json:"longest,omitempty"`
	Globals []Entry    `json:"globals,omitempty"`
	// IncludedSources has each .c file that another file includes.
	IncludedSources []string `json:"included_sources,omitempty"`
}

// Entry is something that is declared in a file.
type Entry struct {
	// Kind is "function", "structure", "macro" or "variable".
	Kind string `json:"kind"`
	Name string `json:"name"`
	File string `json:"file"`
	Line int    `json:"line"`
}

// Function is one with its length.
type Function struct {
	Name  string `json:"name"`
	File  string `json:"file"`
	Lines int    `json:"lines"`
}

// Share is the part that is documented, from 0 to 1. It is 0 if nothing was found.
func (r Report) Share() float64 { return float64(r.Documented) / float64(max(r.Total, 1)) }

// Percent rounds the share down, so that 100 means all.
func (r Report) Percent() int { return 100 * r.Documented / max(r.Total, 1) }

// Available returns ErrNoDoxygen, or nil.
func Available() error {
	if _, err := exec.LookPath("doxygen"); err != nil {
		return ErrNoDoxygen
	}
	return nil
}

// Measure reads the source of a prepared entrant, even one that did not build. The error is ErrNoDoxygen or
// the machine's. If the fault lies with the submission, the report says so in Unmeasured.
func Measure(ctx context.Context, e *entrant.Entrant) (Report, error) {
	tool, err := exec.LookPath("doxygen")
	if err != nil {
		return Report{}, ErrNoDoxygen
	}
	sources, err := e.Frozen().Sources()
	if err != nil {
		return Report{}, err
	}
	if len(sources) == 0 {
		return Report{Unmeasured: fault.Store(errNoSource)}, nil
	}
	folder, err := process.NewFolder()
	if err != nil {
		return Report{}, err
	}
	defer process.RemoveFolder(folder)
	result, err := run(ctx, tool, folder, sources, e.Sandboxed)
	switch {
	case err != nil:
		return Report{}, err
	case result.Passed != "":
		return failed(result.Passed.Exceeded(mostCPU, 0)), nil
	case result.Status != "":
		return failed(result.Status), nil
	}
	report, err := readXML(filepath.Join(folder, "xml"))
	if err != nil {
		return failed(fault.Escape(err.Error())), nil
	}
	report.IncludedSources = includedSources(sources)
	return report, nil
}

func failed(cause any) Report { return Report{Unmeasured: fault.Store(errFailed.With("cause", cause))} }

var includesSource = lazy.Regexp(`(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+\.(?:c|cc|cpp))[">]`)

func includedSources(sources map[string]string) (included []string) {
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		for _, match := range includesSource().FindAllStringSubmatch(sources[name], -1) {
			included = append(included, match[1])
		}
	}
	return included
}

// run gives Doxygen a copy of the source in UTF-8, which is what it expects.
func run(ctx context.Context, tool, folder string, sources map[string]string, isConfined bool) (process.Result, error) {
	files := map[string][]byte{settingsFile: []byte(Settings)}
	for name, source := range sources {
		files[path.Join(sourceFolder, name)] = []byte(source)
	}
	if err := process.WriteFiles(folder, files, 0o600); err != nil {
		return process.Result{}, err
	}
	command := process.Command{Args: []string{tool, settingsFile}}
	if isConfined {
		command.Sandbox = &sandbox.Rules{Read: []string{sandbox.Installation(tool)}}
	}
	result, err := process.Run(ctx, process.Spec{Command: command, Dir: folder, CPU: mostCPU})
	if err == nil && result.WasKilled() { // Doxygen does not do that to itself
		err = process.MachineFault(errFailed.With("cause", result.Status))
	}
	return result, err
}
