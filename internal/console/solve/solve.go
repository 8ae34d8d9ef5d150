// Package solve gives the exact value of a position, or of a batch of them, to a person or a program.
package solve

import (
	"context"
	"io"
	"math"
	"os"
	"time"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/console"
	"tabuleiro/internal/console/terminal"
	"tabuleiro/internal/game"
	"tabuleiro/internal/games"
	"tabuleiro/internal/solver"
)

// Causes for ending without a whole answer.
const (
	ErrInterrupted fault.Code = "solve.interrupted"
	ErrNoStrategy  fault.Code = "solve.no_strategy"
)

// Job is one run of the solver.
type Job struct {
	Position game.Position
	Options  solver.Options
	// Time bounds each position and the proof; 0 is no limit.
	Time time.Duration
	// Proof is the file to write the winner's strategy to, if any.
	Proof string
	// Batch solves the positions that In lists, which are of Position's game.
	Batch           bool
	JSON, ValueOnly bool
	// Distance adds how long each win and loss takes.
	Distance bool

	In     io.Reader
	Out    io.Writer
	ErrOut *os.File
	// Console shows an analysis to a person.
	*console.Console
}

// session is a job and its solver.
type session struct {
	Job
	solver *solver.Solver
	// watched says that ErrOut is a terminal, which a batch need not ask at each line.
	watched bool
}

// Run solves and prints. If ctx ends first, it prints what was proven by then.
func (j Job) Run(ctx context.Context) error {
	p := j.Position
	if err := j.checkProof(); err != nil {
		return err
	}
	exact, err := games.NewSolver(p.Game(), j.Options)
	if err != nil {
		return err
	}
	defer exact.Close()
	s := &session{j, exact, terminal.IsTerminal(j.ErrOut)}
	if s.Batch {
		return s.runBatch(ctx)
	}
	began := time.Now()
	analysis := s.analyse(ctx, p)
	if err := s.print(p, analysis, time.Since(began)); err != nil {
		return err
	}
	if ctx.Err() != nil {
		return ErrInterrupted
	}
	return s.writeProof(ctx, p, analysis.Value)
}

// watch shows progress, and bounds a piece of work by --time.
func (s *session) watch(ctx context.Context) (context.Context, func()) {
	cancel := func() {}
	if s.Time > 0 {
		ctx, cancel = context.WithTimeout(ctx, s.Time)
	}
	if !s.watched {
		return ctx, cancel
	}
	before := s.solver.Nodes()
	stop := terminal.Progress{Out: s.ErrOut}.Watch(func(elapsed time.Duration) string {
		return s.Say.Text("solve.progress", "nodes", s.Say.Count(s.solver.Nodes()-before), "elapsed", elapsed)
	})
	return ctx, func() {
		stop()
		cancel()
	}
}

func (s *session) analyse(ctx context.Context, p game.Position) solver.Analysis {
	if p.Outcome().Over {
		return solver.Analysis{}
	}
	ctx, stop := s.watch(ctx)
	defer stop()
	switch {
	case s.ValueOnly:
		a := solver.Analysis{Value: s.solver.Value(ctx, p, p.Turn())}
		if s.Distance {
			a.Distance = s.solver.Measure(ctx, p, a, nil).Distance
		}
		return a
	case s.Distance:
		return s.solver.AnalyseWithDistances(ctx, p, math.MaxInt64, nil)
	}
	return s.solver.Analyse(ctx, p, nil)
}
