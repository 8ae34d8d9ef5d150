// Package process runs outside programs within limits, and ends all that they start. They have
// the user's rights, unless they are given a sandbox.
package process

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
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
	pollGap       = 40 * time.Millisecond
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
	// Script, if there is one, is typed a line at a time. The program is ended when it waits for more.
	Script []string
}

func (s Spec) environment() []string {
	if s.Sandbox != nil {
		return slices.Concat(sandbox.Environment(s.Dir), s.Env, s.Variables)
	}
	return slices.Concat(os.Environ(), s.Env, s.Variables)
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

// usage is what a tree of processes has taken so far.
type usage struct {
	cpu       time.Duration
	memory    int64
	processes int
	// runnable says that it is on a core, or waits for one.
	runnable bool
}

// talk is the standard input and output of a program that holds a conversation.
type talk struct{ in, out *os.File }

// supervise runs a program to its end. Each duration from allow gives it that much more CPU
// time from then on. When ctx ends the program is stopped, which is no failure.
func supervise(ctx context.Context, spec Spec, conversation talk, allow <-chan time.Duration) (Result, error) {
	reading, writing, err := os.Pipe()
	if err != nil {
		return Result{}, err
	}
	defer reading.Close()
	command := limited(spec, conversation.in == nil)
	command.Dir, command.Env, command.Stdout, command.Stderr = spec.Dir, spec.environment(), writing, writing
	if conversation.in != nil {
		command.Stdin, command.Stdout = conversation.in, conversation.out
	}
	var screen *terminal
	if spec.Script != nil {
		if screen, err = openTerminal(command); err != nil {
			return Result{}, errors.Join(err, writing.Close())
		}
		defer screen.close()
	}
	running, err := start(command, spec)
	for _, file := range []*os.File{writing, conversation.in, conversation.out} {
		file.Close()
	}
	if err != nil {
		if isProgramsFault(err) {
			return Result{Status: err.Error()}, nil
		}
		return Result{}, err
	}
	output, drained := &excerpt{start: spec.KeepStart}, make(chan struct{})
	go func() { _, _ = io.Copy(output, reading); close(drained) }()

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	typed := make(chan Transcript, 1)
	if screen != nil {
		go func() { typed <- screen.follow(ctx, spec.Script, output); stop() }()
	}

	result, err := watch(ctx, spec, running, output, allow)
	var passed Limit
	result.CPU, result.Status, passed = running.end()
	if stop(); screen != nil {
		if result.Transcript = <-typed; result.Waiting {
			result.Status = "" // it did not end by itself
		}
	}
	select {
	case <-drained:
	case <-time.After(time.Second): // something that could not be ended holds the pipe
	}
	printed, text := output.seen()
	result.Output = text
	switch {
	case result.Passed != "":
	case passed != "":
		result.Passed = passed
	case conversation.in == nil && result.CPU > spec.CPU:
		result.Passed = CPU
	case printed > MostOutput:
		result.Passed = Output
	}
	return result, err
}

// watch returns when the program exits, passes a limit, or is no longer wanted.
func watch(ctx context.Context, spec Spec, running *tree, output *excerpt, allow <-chan time.Duration) (Result, error) {
	ticker, awake, cpu := time.NewTicker(pollGap), NewStopwatch(), spec.CPU
	defer ticker.Stop()
	var seen, idle time.Duration
	for {
		select {
		case <-running.exited:
			return Result{}, nil
		case <-ctx.Done():
			return Result{}, nil
		case more := <-allow:
			cpu = running.usage().cpu + more
			continue
		case <-ticker.C:
		}
		elapsed, err := awake.Elapsed()
		printed, _ := output.seen()
		used := running.usage()
		if !used.runnable { // a busy program meets its limit of CPU time, however slow the machine is
			idle += elapsed - seen
		}
		seen = elapsed
		switch {
		case err != nil:
			return Result{}, err
		case used.processes > MostProcesses:
			return Result{Passed: Processes}, nil
		case used.memory > MostMemory:
			return Result{Passed: Memory}, nil
		case printed > MostOutput:
			return Result{Passed: Output}, nil
		case isOverfull(spec.Dir):
			return Result{Passed: Files}, nil
		case used.cpu > cpu:
			return Result{Passed: CPU}, nil
		case spec.Wall > 0 && idle > spec.Wall:
			return Result{Passed: Wall}, nil
		}
	}
}

func isOverfull(folder string) bool {
	const entryCost = 16 << 10 // so that empty files count too
	var size int64
	return filepath.WalkDir(folder, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil {
			if info, err := entry.Info(); err == nil {
				size += info.Size() + entryCost
				if info.Size() > MostFileSize { // Windows has no such limit of its own
					return errors.ErrUnsupported
				}
			}
		}
		if size > MostFolder {
			return errors.ErrUnsupported
		}
		return nil
	}) != nil
}

func statusOf(command *exec.Cmd) string {
	if command.ProcessState == nil || command.ProcessState.Success() {
		return ""
	}
	return command.ProcessState.String()
}

// Crash names the signal, or the exception of Windows, that ended a program. It is empty for any other end.
func (r Result) Crash() string {
	if signal, found := strings.CutPrefix(r.Status, "signal: "); found {
		return signal
	} else if code, found := strings.CutPrefix(r.Status, "exit status 0xc"); found {
		return "0xc" + code
	}
	return ""
}
