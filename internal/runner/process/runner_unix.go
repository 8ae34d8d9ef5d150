//go:build unix

package process

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"syscall"

	"tabuleiro/internal/runner/sandbox"
)

// supervisors are a runner's. One that has confined a program keeps a part of the sandbox for good, so there is
// one for each kind.
type supervisors struct{ free, confining supervisor }

// spare has the confining supervisors of closed runners, since one takes as long to start as dozens of quick bots
// take to move. A free one is not kept, as its programs would get an environment that may be out of date.
var spare = make(chan supervisor, runtime.NumCPU())

func (r *supervisors) run(ctx context.Context, spec Spec) (Result, error) {
	s := &r.free
	if spec.Sandbox != nil {
		s = &r.confining
	}
	if s.command == nil {
		if err := s.start(spec); err != nil {
			return Result{}, MachineFault(err)
		}
	}
	result, err := s.ask(ctx, spec)
	if err != nil || ctx.Err() != nil || spec.session.isSet() {
		s.close()
	}
	if err == nil && result.WasKilled() && s.hasLostToMemory() {
		err = errOutOfMemory
	}
	return result, MachineFault(err)
}

func (r *supervisors) release() {
	r.free.close()
	if r.confining.command == nil {
		return
	}
	select {
	case spare <- r.confining:
		r.confining = supervisor{}
	default:
		r.confining.close()
	}
}

// EndSupervisors waits for the spare ones to end, so that the system counts their programs' time as this one's.
func EndSupervisors() {
	for len(spare) > 0 {
		s := <-spare
		s.close()
	}
}

// supervisor is the parent's side of one. Its command is nil while none is running.
type supervisor struct {
	command *exec.Cmd
	orders  io.WriteCloser
	reports *json.Decoder
	// memoryKills is their number when it was last looked at.
	memoryKills string
}

// hasLostToMemory reports whether the kernel has ended any process for want of memory since it was last asked.
func (s *supervisor) hasLostToMemory() bool {
	before := s.memoryKills
	s.memoryKills = countMemoryKills()
	return s.memoryKills != before
}

// memoryFacts is where Linux counts them. Elsewhere the count is always empty.
var memoryFacts = "/proc/vmstat"

func countMemoryKills() string {
	facts, _ := os.ReadFile(memoryFacts)
	_, rest, _ := strings.Cut(string(facts), "oom_kill ")
	count, _, _ := strings.Cut(rest, "\n")
	return count
}

func (s *supervisor) start(spec Spec) error {
	confines, session := spec.Sandbox != nil, spec.session
	if confines && !session.isSet() { // a session's pipes can only be given to a new one
		select {
		case *s = <-spare:
			return nil
		default:
		}
	}
	command := copyOfSelf(supervisorFlag)
	if confines {
		sandbox.PrepareSupervisor(command)
	}
	if session.isSet() {
		command.ExtraFiles = []*os.File{session.in, session.out}
		defer session.close()
	}
	orders, err := command.StdinPipe()
	if err != nil {
		return err
	}
	reports, err := command.StdoutPipe()
	if err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	*s = supervisor{command, orders, json.NewDecoder(reports), countMemoryKills()}
	return nil
}

// copyOfSelf is the command of another Tabuleiro, out of reach of the terminal's Ctrl-C.
func copyOfSelf(flag string) *exec.Cmd {
	self, err := os.Executable()
	attributes := &syscall.SysProcAttr{Setsid: true}
	return &exec.Cmd{Path: self, Args: []string{self, flag}, SysProcAttr: attributes, Err: err} // Start returns Err
}

// ask has a program run, and waits for the report. When ctx ends, it has the program stopped.
func (s *supervisor) ask(ctx context.Context, spec Spec) (Result, error) {
	orders := json.NewEncoder(s.orders)
	_ = orders.Encode(order{Spec: &spec, IsSession: spec.session.isSet()}) // a dead supervisor shows in the report
	var got report
	reported := make(chan error, 1)
	go func() { reported <- s.reports.Decode(&got) }()
	unwanted := ctx.Done()
	for {
		select {
		case more := <-spec.session.allow:
			_ = orders.Encode(order{Allow: more})
		case <-unwanted:
			unwanted = nil
			s.orders.Close()
		case err := <-reported:
			switch {
			case got.Failure != nil:
				return Result{}, got.Failure.Err()
			case err != nil && ctx.Err() == nil:
				return Result{}, errSupervisorEnded
			}
			return got.Result, nil
		}
	}
}

func (s *supervisor) close() {
	if s.command != nil {
		s.orders.Close()
		_ = s.command.Wait()
		s.command = nil
	}
}
