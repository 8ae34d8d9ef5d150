package submission

import (
	"context"
	"path/filepath"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/i18n"
)

// ErrNoCompiler stops a run before any game, since it is no entrant's fault.
const ErrNoCompiler fault.Code = "submission.no_compiler"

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
	said := fault.EscapeLines(b.Messages)
	if strings.Contains(said, "multiple definition of") { // the linker does not say how that comes about
		said += "\n" + say.Text("submission.defined_twice")
	}
	if b.Cause != nil {
		said += "\n" + say.Error(b.Cause.Err())
	}
	return strings.TrimSpace(said)
}

// built is a build, and what it takes to run its products.
type built struct {
	Build
	Toolchain string `json:"toolchain,omitempty"`
	Main      string `json:"main,omitempty"`
	// tools are the paths of the toolchain's, in the run that built it.
	tools []string
	// products go by their names in a frozen folder.
	products fileMap
}

// build returns a failure only once it is sure to be the submission's: the tools build a sample, and the failure
// happens again. So a disk that was full for a moment, or a compiler that was killed, costs nobody anything.
func (s Snapshot) build(ctx context.Context, compiler Compiler) (built, error) {
	result, err := s.tryToolchains(ctx, compiler)
	if err != nil || !result.Failed || result.Toolchain == "" {
		return result, err
	}
	if err := toolchainCalled(result.Toolchain).buildSample(ctx, compiler, s.sandboxed); err != nil {
		return built{}, err
	}
	if result.Cause != nil { // such a failure is tried again by the next run, and may have taken a minute
		return result, nil
	}
	return s.tryToolchains(ctx, compiler)
}

// tryToolchains tries each that fits. If all fail, it has the messages of each.
func (s Snapshot) tryToolchains(ctx context.Context, compiler Compiler) (built, error) {
	var failures []built
	var missing error // the first tool that would have been tried, had it been installed
	for _, t := range toolchains {
		isWorthATry := failures == nil || t.rescues
		if !isWorthATry || t.sources(s) == nil {
			continue
		}
		if _, err := t.find(compiler); err != nil {
			if t.tools == nil && failures == nil { // nothing stands in for the C compiler that the user chose
				return built{}, err
			}
			if missing == nil {
				missing = err
			}
			continue
		}
		tried, err := s.buildWith(ctx, t, compiler)
		if err != nil || !tried.Failed {
			return tried, err
		}
		if failures == nil && !t.rescues {
			missing = nil // this one stood in for it, as Mono does for .NET
		}
		failures = append(failures, tried)
	}
	if failures == nil {
		return built{Build: Build{Failed: true, Cause: fault.Store(errNothingRun)}}, missing
	}
	result := joinFailures(failures)
	if missing != nil {
		result.Cause = fault.Store(missing)
	}
	return result, nil
}

// joinFailures leaves out a try at one folder if there was one with its subfolders, which lacked less.
func joinFailures(failures []built) built {
	last := failures[len(failures)-1]
	if len(failures) > 1 && last.Toolchain == failures[0].Toolchain+withSubfolders {
		failures = append([]built{last}, failures[1:len(failures)-1]...)
	}
	result := failures[0]
	for _, later := range failures[1:] {
		result.Messages += "\n\n" + later.Toolchain + ":\n" + later.Messages
	}
	return result
}

// buildSample fails only if the machine is to blame, as for a bad flag or a missing library.
func (t toolchain) buildSample(ctx context.Context, compiler Compiler, sandboxed bool) error {
	sample := Snapshot{content: contentOfTexts(t.sample), folder: ".", sandboxed: sandboxed}
	result, err := sample.buildWith(ctx, t, compiler)
	if err != nil || !result.Failed {
		return err
	}
	messages := "\n" + fault.EscapeLines(result.Messages)
	return ErrNoCompiler.With("command", fault.Quote(filepath.Base(result.tools[0])), "messages", messages)
}
