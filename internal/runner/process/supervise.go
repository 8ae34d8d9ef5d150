package process

import (
	"context"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"
)

// supervise runs a program to its end. When ctx ends the program is stopped, which is no failure.
func supervise(ctx context.Context, spec Spec) (Result, error) {
	reading, writing, err := os.Pipe()
	if err != nil {
		return Result{}, err
	}
	defer reading.Close()
	defer writing.Close()
	command := limited(spec)
	command.Dir = spec.Dir
	command.Env = spec.environment()
	command.Stdout, command.Stderr = writing, writing
	if spec.session.isSet() {
		command.Stdin, command.Stdout = spec.session.in, spec.session.out
	}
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
		spec.session.close()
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
	typist := typist{terminal: screen, output: output}
	var typing sync.WaitGroup
	if spec.AtTerminal {
		typing.Go(func() {
			typist.follow(ctx, spec)
			stop()
		})
	}

	passed, err := watch(ctx, spec, running, output)
	result := running.end()
	stop()
	typing.Wait()
	result.Transcript = typist.Transcript
	if result.Waiting {
		result.Status = "" // it did not end by itself
	}
	awaitOutput()
	printed, text := output.seen()
	result.Output = text
	// A quick program may pass a limit and end between two looks.
	switch {
	case passed != "":
		result.Passed = passed
	case result.Passed != "":
	case !spec.session.isSet() && result.CPU > spec.CPU:
		result.Passed = CPU
	case printed > MostOutput:
		result.Passed = Output
	}
	return result, err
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
