package entrant

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"tabuleiro/internal/arena/bot"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/engine"
	"tabuleiro/internal/runner/process"
	"tabuleiro/internal/runner/sandbox"
	"tabuleiro/internal/runner/submission"
)

// ErrBuild says that an entrant's source did not compile.
const ErrBuild fault.Code = "entrant.no_build"

// Identify works out the entrant's hash. For a submission it returns the snapshot that the
// hash is of, to be frozen.
func (e *Entrant) Identify() (snapshot submission.Snapshot, err error) {
	if e.Kind == Submission {
		snapshot, err = e.work.Submission.Read(e.Role, e.Sandboxed)
		if err == nil && e.Content != snapshot.Hash() {
			e.Content = snapshot.Hash()
			e.Hash = e.Content
		}
		return snapshot, err
	}
	// A command is not copied, since it may need the files beside it. Those that it names are hashed.
	hash := sha256.New()
	for _, word := range append([]string{string(e.Kind)}, e.Words...) {
		if info, err := os.Stat(word); err != nil || !filepath.IsAbs(word) || !info.Mode().IsRegular() {
			fmt.Fprintf(hash, "%q", word)
		} else if file, err := os.Open(word); err == nil {
			_, _ = io.Copy(hash, file)
			file.Close()
		}
	}
	e.Hash = fmt.Sprintf("%.12x", hash.Sum(nil))
	return snapshot, nil
}

// Freeze builds a submission's snapshot under a folder. A failure to compile is in e.Build.
func (e *Entrant) Freeze(ctx context.Context, snapshot submission.Snapshot, under string, compiler submission.Compiler) (err error) {
	if e.Kind != Submission {
		return nil
	}
	folder, _ := filepath.Abs(e.Folder(under))
	if e.frozen, err = snapshot.Freeze(ctx, folder, compiler); err == nil {
		e.Build = e.frozen.Build
	}
	return err
}

// Intact reports whether a prepared entrant's frozen copy, if it has one, is unchanged.
func (e *Entrant) Intact() bool { return e.frozen == nil || e.frozen.Intact() }

// Command starts a prepared entrant that is no level.
func (e *Entrant) Command() process.Command {
	if e.frozen != nil {
		return e.frozen.Command
	}
	command := process.Command{Args: slices.Clone(e.Words)}
	if e.Sandboxed { // it may read its own program, and what its words name
		command.Args[0], _ = exec.LookPath(e.Words[0])
		command.Sandbox = &sandbox.Rules{}
		if !filepath.IsAbs(e.Words[0]) {
			command.Sandbox.Read = []string{sandbox.Installation(command.Args[0])}
		}
		for _, word := range e.Words {
			command.Sandbox.Read = append(command.Sandbox.Read, slices.DeleteFunc(filepath.SplitList(word), func(path string) bool { return !filepath.IsAbs(path) })...)
		}
	}
	return command
}

// BuildFailure says why the entrant did not build.
func (e *Entrant) BuildFailure() error {
	var cause any = ""
	if e.Cause != nil {
		cause = e.Cause.Err()
	}
	return ErrBuild.With("name", e.Name, "messages", strings.TrimPrefix(fault.EscapeLines(e.Messages)+"\n", "\n"), "cause", cause)
}

// Folder is where a submission is frozen, under another.
func (e *Entrant) Folder(under string) string { return filepath.Join(under, e.Name+"-"+e.Hash) }

// Argument spells the entrant for a command line. A submission is its copy frozen under a folder.
func (e *Entrant) Argument(under string) string {
	switch e.Kind {
	case Submission:
		return filepath.ToSlash(e.work.Submission.Frozen(e.Folder(under)))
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
	folder, err := os.MkdirTemp("", "tabuleiro-build-")
	if err != nil {
		return nil, fault.System(err)
	}
	snapshot, err := e.Identify()
	if err == nil {
		err = e.Freeze(ctx, snapshot, folder, compiler)
	}
	if err == nil && e.Failed {
		err = e.BuildFailure()
	}
	release = func() { _ = os.RemoveAll(folder) }
	if err != nil {
		release()
	}
	return release, err
}

// Seat returns a player for one game.
func (e *Entrant) Seat(limits bot.Limits, runner *process.Runner, seed uint64) bot.Player {
	switch e.Kind {
	case Level:
		// With no clock, a level's moves depend on its seed and not on the machine's load.
		thinker := &engine.Engine{Random: rand.New(rand.NewPCG(seed, 0)), Time: limits.Time}
		return levelPlayer{thinker.Player(engine.Level(strings.Join(e.Words, "")))}
	case UGI:
		return &bot.Engine{Command: e.Command(), Limits: limits}
	}
	return &bot.File{Command: e.Command(), Limits: limits, Runner: runner}
}

type levelPlayer struct{ engine.Player }

func (levelPlayer) Close() {}
