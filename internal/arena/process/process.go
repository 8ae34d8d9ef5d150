// Package process runs outside programs within limits, and ends all that they start. It is
// no sandbox: they have the user's rights.
package process

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"tabuleiro/internal/base/fault"
)

// ErrMachine marks a failure that is no fault of the program's, so its work can be done again.
const ErrMachine fault.Code = "process.machine"

// ErrSuspended is the cause when the machine slept or stood still.
const ErrSuspended fault.Code = "process.suspended"

// The limits of every program, with all its children.
const (
	MostMemory    = 1 << 30
	MostOutput    = 16 << 20
	MostFileSize  = 16 << 20
	MostFolder    = 64 << 20
	MostProcesses = 64
	pollGap       = 40 * time.Millisecond
)

// Spec says what to run.
type Spec struct {
	Args []string
	Dir  string
	// Env is added to this program's own environment.
	Env []string
	CPU time.Duration
	// Wall is 0 for no limit.
	Wall time.Duration
	// KeepStart keeps the start of the output in place of its end.
	KeepStart bool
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

// Result is how a program ended.
type Result struct {
	Passed Limit
	// Status is the system's word for an end other than success, such as "exit status 1".
	Status string
	CPU    time.Duration
	// Output is the end, or the start, of what it printed.
	Output string
}

// usage is what a tree of processes has taken so far.
type usage struct {
	cpu       time.Duration
	memory    int64
	processes int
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
	command.Dir, command.Env, command.Stdout, command.Stderr = spec.Dir, append(os.Environ(), spec.Env...), writing, writing
	if conversation.in != nil {
		command.Stdin, command.Stdout = conversation.in, conversation.out
	}
	running, err := start(command)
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

	result, err := watch(ctx, spec, running, output, allow)
	var passed Limit
	result.CPU, result.Status, passed = running.end()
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
		switch used := running.usage(); {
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
		case spec.Wall > 0 && elapsed > spec.Wall:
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
