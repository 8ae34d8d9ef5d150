package submission

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/i18n"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox"
)

// ErrNoCompiler stops a run before any game, since it is no entrant's fault.
const ErrNoCompiler fault.Code = "submission.no_compiler"

const (
	compileTime  = time.Minute
	keptMessages = 6000
)

var warning = regexp.MustCompile(`(?m)(: (warning|aviso)( CS\d+)?|SyntaxWarning): `)

// Build is how building a snapshot went.
type Build struct {
	Failed bool `json:"failed"`
	// Messages is the start of what the compiler said: its errors, or its warnings.
	Messages string `json:"messages"`
	Warnings int    `json:"warnings,omitempty"`
	// Cause is any part of a failure that no compiler told of.
	Cause *fault.Stored `json:"cause,omitempty"`
}

// Explain returns all that there is to say of a build, fit to be shown.
func (b Build) Explain(say *i18n.Printer) string {
	if b.Cause == nil {
		return fault.EscapeLines(b.Messages)
	}
	return strings.TrimSpace(fault.EscapeLines(b.Messages) + "\n" + say.Error(b.Cause.Err()))
}

// workshop is one try at a build. It works on a copy, since a Makefile may do anything to it.
type workshop struct {
	Snapshot
	Build
	ctx         context.Context
	compiler    Compiler
	tools, env  []string
	rules       *sandbox.Rules
	source, out string
	// made has the products, to which those in out are added. Err is a failure of the machine's.
	made map[string][]byte
	err  error
}

func (w *workshop) product(name string) string { return filepath.Join(w.out, name) }

// homeOfTool is the folder that the first tool is really in, or one so many above that.
func (w *workshop) homeOfTool(up int) string {
	tool, _ := filepath.EvalSymlinks(w.tools[0])
	return filepath.Join(filepath.Dir(tool), strings.Repeat("../", up))
}

// run runs one step in a folder of the source, unless an earlier one has failed.
func (w *workshop) run(folder string, args ...string) {
	if w.Failed || w.err != nil {
		return
	}
	var runner process.Runner
	defer runner.Close()
	var result process.Result
	result, w.err = runner.Run(w.ctx, process.Spec{
		Command: process.Command{Args: args, Env: w.env, Sandbox: w.rules}, Dir: filepath.Join(w.source, folder),
		CPU: compileTime, Wall: 5 * compileTime, KeepStart: true, // the first error explains the rest
	})
	w.Messages, w.Failed = strings.TrimSpace(w.Messages+"\n"+result.Output), result.Status != "" || result.Passed != ""
	if result.Passed != "" {
		w.Cause = fault.Store(result.Passed.Exceeded(compileTime, 5*compileTime))
	}
}

func (w *workshop) mainsAmong(sources []string) (mains []string) {
	for _, name := range sources {
		if definesMain(name, w.files[name]) {
			mains = append(mains, name)
		}
	}
	return mains
}

// pick returns the role's program among some, or fails the build.
func (w *workshop) pick(names []string) string {
	name, err := w.role.choose(names)
	if err != nil && !w.Failed {
		w.Failed, w.Cause = true, fault.Store(err)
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

// built is a build, and what it takes to run its products.
type built struct {
	Build
	Toolchain string `json:"toolchain,omitempty"`
	Main      string `json:"main,omitempty"`
	products  map[string][]byte
}

// build tries each toolchain that fits. If all fail, it has the messages of each.
func (s Snapshot) build(ctx context.Context, compiler Compiler) (result built, missing error) {
	var first *toolchain
	for _, t := range toolchains {
		sources := t.sources(s)
		if sources == nil || first != nil && !t.rescues {
			continue
		} else if _, err := t.find(compiler); err != nil {
			if missing = cmp.Or(missing, err); t.tools == nil {
				break
			}
			continue
		}
		tried, err := s.buildWith(ctx, t, compiler)
		if err != nil || !tried.Failed {
			return tried, err
		}
		if first == nil {
			first, result, missing = &t, tried, nil
		} else {
			result.Messages += "\n\n" + t.name + ":\n" + tried.Messages
		}
	}
	if first == nil {
		return built{Build: Build{Failed: true, Cause: fault.Store(errNothingRun)}}, missing
	} else if missing != nil {
		result.Cause = fault.Store(missing)
	}
	return result, first.check(ctx, compiler, s.sandboxed)
}

// check builds the sample. If that fails too, the machine is to blame: a bad flag, no library, or a full disk.
func (t toolchain) check(ctx context.Context, compiler Compiler, sandboxed bool) error {
	sample := Snapshot{content: &content{files: map[string][]byte{}}, folder: ".", sandboxed: sandboxed}
	for name, text := range t.sample {
		sample.files[name] = []byte(text)
	}
	result, err := sample.buildWith(ctx, t, compiler)
	if tools, _ := t.find(compiler); err == nil && result.Failed {
		return ErrNoCompiler.With("command", fault.Quote(filepath.Base(tools[0])), "messages", "\n"+fault.EscapeLines(result.Messages))
	}
	return err
}

func (s Snapshot) buildWith(ctx context.Context, t toolchain, compiler Compiler) (built, error) {
	scratch, err := process.NewFolder()
	if err != nil {
		return built{}, err
	}
	defer process.RemoveFolder(scratch)
	w := &workshop{Snapshot: s, ctx: ctx, compiler: compiler, source: filepath.Join(scratch, sourceFolder), out: filepath.Join(scratch, "out"), made: map[string][]byte{}}
	if w.tools, err = t.find(compiler); s.sandboxed {
		w.rules, w.env = t.rules(w.tools), sandbox.Environment(scratch)
		w.rules.Write = []string{scratch}
	}
	copies := map[string][]byte{}
	for name, text := range s.files {
		copies[name] = bytes.TrimPrefix(text, []byte("\ufeff")) // at which javac and make would stop
	}
	if err = cmp.Or(err, os.Mkdir(w.out, 0o755), writeAll(w.source, copies, 0o644)); err != nil {
		return built{}, err
	}
	main := t.build(w, t.sources(s))
	_ = fs.WalkDir(os.DirFS(w.out), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && !t.rescues || name == programName() && w.made[name] == nil {
			w.made[name] = process.ReadLeft(w.product(name), process.MostFileSize)
		}
		return nil
	})
	w.Warnings, w.Messages = len(warning.FindAllString(w.Messages, -1)), strings.ReplaceAll(w.Messages, w.source+string(filepath.Separator), "")
	if len(w.Messages) > keptMessages {
		w.Messages = strings.ToValidUTF8(w.Messages[:keptMessages], "") + "\n[...]"
	}
	return built{w.Build, t.name, main, w.made}, w.err
}
