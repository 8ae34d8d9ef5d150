// Package process runs outside programs within limits, and ends all that they start. They have
// the user's rights, unless they are given a sandbox.
package process

import (
	"os"
	"slices"
	"strings"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/runner/sandbox"
)

// The limits of every program, with all its children.
const (
	MostMemory    = 1 << 30
	MostOutput    = 16 << 20
	MostFileSize  = 16 << 20
	MostFolder    = 64 << 20
	MostProcesses = 64
)

// Command is a program and its arguments.
type Command struct {
	Args []string
	// Env is added to this program's own environment, or to the sandbox's.
	Env []string
	// Sandbox, if set, confines it to these rules and to the folder that it runs in.
	Sandbox *sandbox.Rules
}

// With adds arguments.
func (c Command) With(args ...string) Command {
	c.Args = slices.Concat(c.Args, args)
	return c
}

// Spec says what to run.
type Spec struct {
	Command
	Dir string
	// Variables are added to the command's.
	Variables []string
	CPU       time.Duration
	// Wall is 0 for no limit. Where the system tells, the time that the program waits for a core is left out.
	Wall time.Duration
	// KeepStart keeps the start of the output in place of its end.
	KeepStart bool
	Typing
	// session is set by Start, and empty for a program that is run to its end.
	session link
}

func (s Spec) environment() []string {
	base := os.Environ()
	if s.Sandbox != nil {
		base = sandbox.Environment(s.Dir)
	}
	return slices.Concat(base, s.Env, s.Variables)
}

// Limit names a limit that a program passed.
type Limit string

// The limits.
const (
	CPU       Limit = "cpu"
	Wall      Limit = "wall"
	Memory    Limit = "memory"
	Output    Limit = "output"
	Files     Limit = "files"
	Processes Limit = "processes"
)

// Exceeded says that a program passed the limit, given those on its time.
func (l Limit) Exceeded(cpu, wall time.Duration) error {
	return fault.Code("forfeit."+l).With(
		"cpu", cpu.String(), "wall", wall.String(), "memory", MostMemory>>20, "output", MostOutput>>20,
		"file", MostFileSize>>20, "folder", MostFolder>>20, "processes", MostProcesses,
	)
}

// Result is how a program ended.
type Result struct {
	Passed Limit
	// Status is the system's word for an end other than success, such as "exit status 1".
	Status string
	CPU    time.Duration
	// Output is the end, or the start, of what it printed.
	Output string
	Transcript
}

// Crash names the signal, or the exception of Windows, that ended a program. It is empty for any other end.
func (r Result) Crash() string {
	if signal, found := strings.CutPrefix(r.Status, "signal: "); found {
		return signal
	}
	if code, found := strings.CutPrefix(r.Status, "exit status 0xc"); found {
		return "0xc" + code
	}
	return ""
}

// killedStatuses are the ends by the signals that stop a job. A shell, and Java, add 128 to the signal's number.
var killedStatuses = []string{
	"signal: killed", "signal: terminated", "signal: hangup", "exit status 137", "exit status 143", "exit status 129",
}

// WasKilled reports whether a program was ended within its limits by a signal such as a scheduler sends, or
// a machine that shuts down or has no memory left. The program may have sent it itself, so try once more
// and believe the second run.
func (r Result) WasKilled() bool { return r.Passed == "" && slices.Contains(killedStatuses, r.Status) }
