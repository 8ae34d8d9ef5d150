package entrant

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/lists"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox"
	"tabuleiro/internal/runner/submission"
)

// ErrBuild says that an entrant's source did not compile.
const ErrBuild fault.Code = "entrant.no_build"

const errCannotStart fault.Code = "entrant.cannot_start"

// Identify works out the entrant's hash. For a submission it returns the snapshot that the
// hash is of, to be frozen.
func (e *Entrant) Identify() (snapshot submission.Snapshot, err error) {
	if e.Kind != Submission {
		e.Hash = e.hashOfCommand()
		return snapshot, nil
	}
	snapshot, err = e.work.Submission.Read(e.Role, e.Sandboxed)
	if err == nil && e.Content != snapshot.Hash() {
		e.Content = snapshot.Hash()
		e.Hash = e.Content
	}
	return snapshot, err
}

// hashOfCommand covers the content of the files that a command names. They are not copied, since they may
// need the files beside them.
func (e *Entrant) hashOfCommand() string {
	hash := sha256.New()
	for _, word := range append([]string{string(e.Kind)}, e.Words...) {
		info, err := os.Stat(word)
		if err != nil || !filepath.IsAbs(word) || !info.Mode().IsRegular() {
			fmt.Fprintf(hash, "%q", word)
			continue
		}
		if file, err := os.Open(word); err == nil {
			_, _ = io.Copy(hash, file)
			file.Close()
		}
	}
	return fmt.Sprintf("%.12x", hash.Sum(nil))
}

// Freeze builds a submission's snapshot under a folder, which no other process may be using. A failure
// to compile is in e.Build.
func (e *Entrant) Freeze(
	ctx context.Context, snapshot submission.Snapshot, under string, compiler submission.Compiler,
) error {
	if e.Kind != Submission {
		return nil
	}
	folder, err := filepath.Abs(e.Folder(under))
	if err != nil {
		return err
	}
	e.frozen, err = snapshot.Freeze(ctx, folder, compiler)
	if err != nil {
		return err
	}
	e.Build = e.frozen.Build
	return nil
}

// Intact reports whether a prepared entrant's frozen copy, if it has one, is unchanged.
func (e *Entrant) Intact() bool { return e.frozen == nil || e.frozen.Intact() }

// Command starts a prepared entrant that is no level.
func (e *Entrant) Command() process.Command {
	switch {
	case e.frozen != nil:
		return e.frozen.Command
	case e.Sandboxed:
		return confine(e.Words)
	}
	return process.Command{Args: e.Words}
}

// confine lets a command that the user spelt out read its own program, and what its words name.
func confine(words []string) process.Command {
	args, rules := slices.Clone(words), &sandbox.Rules{}
	if !filepath.IsAbs(words[0]) {
		args[0], _ = exec.LookPath(words[0])
		rules.Read = append(rules.Read, sandbox.Installation(args[0]))
	}
	for _, word := range words {
		rules.Read = append(rules.Read, lists.Keep(filepath.SplitList(word), filepath.IsAbs)...)
	}
	rules.Read = append(rules.Read, sandbox.SanitizerNeeds(args[0])...)
	return process.Command{Args: args, Sandbox: rules}
}

// Block keeps from playing an entrant that the sandbox does not let start. The cause is bot.ErrBlocked.
func (e *Entrant) Block(cause error) { e.Failed, e.Cause = true, fault.Store(cause) }

// IsBlocked reports whether the entrant failed by Block, and not in its build.
func (e *Entrant) IsBlocked() bool { return e.Cause != nil && e.Cause.Code == bot.ErrBlocked }

// BuildFailure says why the entrant did not build, or was blocked.
func (e *Entrant) BuildFailure() error {
	if e.IsBlocked() {
		return errCannotStart.With("name", e.Name, "cause", e.Cause.Err())
	}
	var cause any = ""
	if e.Cause != nil {
		cause = e.Cause.Err()
	}
	messages := fault.EscapeLines(e.Messages)
	if messages != "" {
		messages += "\n"
	}
	return ErrBuild.With("name", e.Name, "messages", messages, "cause", cause)
}

// Folder is where a submission is frozen, under another.
func (e *Entrant) Folder(under string) string { return filepath.Join(under, e.Name+"-"+e.Hash) }

// Argument spells the entrant for a command line. A submission is its copy frozen under a folder.
func (e *Entrant) Argument(under string) string {
	switch e.Kind {
	case Submission:
		return filepath.ToSlash(e.work.Submission.BotIn(e.Folder(under)))
	case Level:
		return Join(e.Words)
	}
	return string(e.Kind) + ":" + Join(e.Words)
}

// BuildTemporary makes an entrant ready outside a tournament. Release removes what was built.
func (e *Entrant) BuildTemporary(ctx context.Context, compiler submission.Compiler) (release func(), err error) {
	if e.Kind != Submission {
		return func() {}, nil
	}
	folder, err := process.NewFolder()
	if err != nil {
		return nil, err
	}
	release = func() { process.RemoveFolder(folder) }
	if err := e.build(ctx, folder, compiler); err != nil {
		release()
		return release, err
	}
	return release, nil
}

func (e *Entrant) build(ctx context.Context, under string, compiler submission.Compiler) error {
	snapshot, err := e.Identify()
	if err != nil {
		return err
	}
	if err := e.Freeze(ctx, snapshot, under, compiler); err != nil {
		return err
	}
	if e.Failed {
		return e.BuildFailure()
	}
	return nil
}
