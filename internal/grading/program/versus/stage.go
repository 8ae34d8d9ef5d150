package versus

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"tabuleiro/internal/grading/program"
	"tabuleiro/internal/runner/process"
)

// stage runs a program again and again, and types at it a line at a time.
type stage interface {
	// start begins a run, and ends any that was under way. Size, unless it is 0, replaces the program's own.
	start(size int) reply
	enter(line string) reply
}

// reply is what a program printed until it waited or ended.
type reply struct {
	text    string
	waiting bool
	// fault is the crash or the limit that ended it, if one did.
	fault error
}

// stopped says why a program does not wait.
func (r reply) stopped() error {
	if r.fault != nil {
		return r.fault
	}
	return program.ErrEnded
}

// stepCPU is for the reply to one line.
const stepCPU = 2 * time.Second

// connection is a session with a program, or with the host of one. It starts none after a fault of the machine's.
type connection struct {
	ctx     context.Context
	subject program.Subject
	// overruns counts the runs that passed a limit. Each takes seconds.
	overruns int
	err      error

	session *process.Session
	lines   *bufio.Scanner
	folder  string
}

func (c *connection) open(command process.Command, typing process.Typing) {
	c.close()
	if c.err == nil {
		c.err = c.startSession(command, typing)
	}
}

func (c *connection) startSession(command process.Command, typing process.Typing) (err error) {
	c.folder, err = process.NewFolder()
	if err != nil {
		return err
	}
	spec, _, err := c.subject.Spec(c.folder, command)
	if err == nil {
		spec.Typing = typing
		spec.Wall = 0 // it would count our own thinking
		c.session, err = process.Start(spec)
	}
	if err != nil {
		process.RemoveFolder(c.folder)
		return err
	}
	c.lines = bufio.NewScanner(c.session.Out)
	c.lines.Buffer(nil, 1<<20)
	return nil
}

func (c *connection) send(line string) {
	if c.session != nil {
		c.session.Allow(stepCPU)
		fmt.Fprintln(c.session.In, line) // if the program has ended, receive tells
	}
}

// receive returns the next line that isReply accepts. With none, it closes the session and says why.
func (c *connection) receive(isReply func(line string) bool) (line string, fault error) {
	if c.session == nil {
		return "", program.ErrEnded
	}
	found := make(chan bool, 1)
	go func(lines *bufio.Scanner) {
		for lines.Scan() {
			if isReply(lines.Text()) {
				found <- true
				return
			}
		}
		found <- false
	}(c.lines)
	select {
	case isFound := <-found:
		if isFound {
			return c.lines.Text(), nil
		}
		return "", c.end()
	case <-time.After(program.MostWall):
		c.close()
		c.overruns++
		return "", process.Wall.Exceeded(stepCPU, program.MostWall)
	case <-c.ctx.Done():
		c.close()
		c.err = c.ctx.Err()
		return "", program.ErrEnded
	}
}

// end waits for a program that is ending by itself, and returns its crash or limit, if any.
func (c *connection) end() error {
	result := c.stop(time.Second)
	if result.Passed != "" {
		c.overruns++
	}
	return program.FaultOf(result, stepCPU)
}

func (c *connection) close() { c.stop(0) }

func (c *connection) stop(grace time.Duration) process.Result {
	if c.session == nil {
		return process.Result{}
	}
	result, err := c.session.Stop(grace)
	if c.err == nil {
		c.err = err
	}
	process.RemoveFolder(c.folder)
	c.session = nil
	return result
}

// terminal is the stage of a program in any language. Each run is a process of its own.
type terminal struct {
	*connection
	patience time.Duration
}

func (t terminal) start(int) reply {
	t.open(t.subject.Command, process.Typing{AtTerminal: true, Patience: t.patience})
	return t.next()
}

func (t terminal) enter(line string) reply {
	t.send(line)
	return t.next()
}

func (t terminal) next() reply {
	var got process.Reply
	line, fault := t.receive(func(string) bool { return true })
	if json.Unmarshal([]byte(line), &got) != nil {
		return reply{fault: fault}
	}
	r := reply{text: program.Readable(got.Text), waiting: got.Waiting}
	if !r.waiting {
		r.fault = t.end()
	}
	return r
}
