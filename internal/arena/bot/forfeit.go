package bot

import (
	"bytes"
	"errors"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/process"
)

// Causes of a forfeit that both protocols have. Each other limit has one too: "forfeit.memory" and so on.
const (
	ErrIllegal fault.Code = "forfeit.illegal"
	ErrCPU     fault.Code = "forfeit.cpu"
	ErrWall    fault.Code = "forfeit.wall"
	ErrCrashed fault.Code = "forfeit.crashed"
	errStatus  fault.Code = "forfeit.with_status"
)

// ErrBlocked says that a bot needs a file that the sandbox keeps from it.
const ErrBlocked fault.Code = "sandbox.blocked"

// Forfeit is a bot's own fault, which loses the game.
type Forfeit struct {
	Cause error
	// Output is the end of what the bot printed, and Wrote what it gave as its move.
	Output, Wrote string
	// WasKilled says that something outside may have ended the bot, so it deserves a second try.
	WasKilled bool
	// Blocked is ErrBlocked if the sandbox is why the bot gave no answer.
	Blocked error
}

func (f *Forfeit) Error() string { return f.Cause.Error() }
func (f *Forfeit) Unwrap() error { return f.Cause }

// IsUnanswered reports whether the bot ended with no answer at all, right or wrong.
func (f *Forfeit) IsUnanswered() bool { return errors.Is(f, ErrNoFile) || errors.Is(f, ErrDied) }

// IsByTheClock reports whether the bot may only have lacked a core.
func (f *Forfeit) IsByTheClock() bool { return errors.Is(f, ErrWall) || errors.Is(f, ErrSilent) }

// blame is the one place where a failed run is held against a bot. It first asks whether the machine may be
// the cause, so the bot's folder must still be there.
func blame(spec process.Spec, result process.Result, cause error, wrote string) (Answer, error) {
	if result.Passed != process.Files { // then the bot itself took the room
		if err := process.CheckMachine(spec); err != nil {
			return Answer{}, err
		}
	}
	forfeit := &Forfeit{Cause: cause, Output: result.Output, Wrote: wrote, WasKilled: result.WasKilled()}
	if spec.Sandbox != nil && forfeit.IsUnanswered() {
		forfeit.Blocked = blockedFile(spec, result)
	}
	return Answer{Forfeit: forfeit}, nil
}

func blockedFile(spec process.Spec, result process.Result) error {
	evidence := result.Output
	script := process.ReadLeft(spec.Args[0], 4<<10)
	if bytes.HasPrefix(script, []byte("#!")) {
		// Nothing is printed of an interpreter that cannot start. Nor need it be of a command, but then
		// the shell has a status for it.
		if result.Status != "exit status 126" && result.Status != "exit status 127" {
			script, _, _ = bytes.Cut(script, []byte("\n"))
		}
		evidence += "\n" + string(script)
	}
	rules := *spec.Sandbox
	rules.Write = []string{spec.Dir}
	if path := rules.Blocked(evidence); path != "" {
		return ErrBlocked.With("path", fault.Escape(path))
	}
	return nil
}

func withStatus(cause error, result process.Result) error {
	if result.Status == "" {
		return cause
	}
	if signal := result.Crash(); signal != "" {
		return ErrCrashed.With("cause", cause, "signal", signal)
	}
	return errStatus.With("cause", cause, "status", result.Status)
}
