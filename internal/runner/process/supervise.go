package process

import (
	"context"
	"io"
	"os"
	"os/exec"
	"time"
)

// pipes is the standard input and output of a program that holds a session. It is empty for any other.
type pipes struct{ in, out *os.File }

func (t pipes) isSet() bool { return t.in != nil }

func (t pipes) close() {
	t.in.Close()
	t.out.Close()
}

// supervise runs a program to its end. When ctx ends the program is stopped, which is no failure.
func supervise(ctx context.Context, spec Spec, session pipes, allow <-chan allowance) (Result, error) {
	reading, writing, err := os.Pipe()
	if err != nil {
		return Result{}, err
	}
	defer reading.Close()
	defer writing.Close()
	command := newCommand(spec, session, writing)
	var screen *terminal
	if spec.AtTerminal {
		screen, err = openTerminal(command)
		if err != nil {
			return Result{}, err
		}
		defer screen.close()
	}
	running, err := start(command, spec)
	// The program has its own copies now, and the pipes must end when it does.
	writing.Close()
	if !spec.AtTerminal || err != nil {
		session.close()
	}
	if isProgramsFault(err) {
		return Result{Status: err.Error()}, nil
	}
	if err != nil {
		return Result{}, err
	}
	output := &excerpt{start: spec.KeepStart}
	awaitOutput := drain(reading, output)

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	typed := make(chan Transcript, 1)
	if screen != nil {
		go func() {
			typed <- screen.follow(ctx, spec.Typing, session, output)
			stop()
		}()
	}

	passed, err := watch(ctx, spec, running, output, allow)
	result := running.end()
	stop()
	if screen != nil {
		result.Transcript = <-typed
		if result.Waiting {
			result.Status = "" // it did not end by itself
		}
	}
	awaitOutput()
	printed, text := output.seen()
	result.Output = text
	// A quick program may pass a limit and end between two looks.
	switch {
	case passed != "":
		result.Passed = passed
	case result.Passed != "":
	case !session.isSet() && result.CPU > spec.CPU:
		result.Passed = CPU
	case printed > MostOutput:
		result.Passed = Output
	}
	return result, err
}

func newCommand(spec Spec, session pipes, output *os.File) *exec.Cmd {
	command := limited(spec, !session.isSet())
	command.Dir = spec.Dir
	command.Env = spec.environment()
	command.Stdout, command.Stderr = output, output
	if session.isSet() {
		command.Stdin, command.Stdout = session.in, session.out
	}
	return command
}

// drain copies a program's output as it comes. Await returns when the last of it has arrived.
func drain(from io.Reader, to io.Writer) (await func()) {
	drained := make(chan struct{})
	go func() {
		// Most programs print nothing, and are spared the large buffer of a copy.
		if _, err := io.CopyN(to, from, 1); err == nil {
			_, _ = io.Copy(to, from)
		}
		close(drained)
	}()
	return func() {
		select {
		case <-drained:
		case <-time.After(time.Second): // something that could not be ended holds the pipe
		}
	}
}

func statusOf(command *exec.Cmd) string {
	if command.ProcessState == nil || command.ProcessState.Success() {
		return ""
	}
	return command.ProcessState.String()
}
