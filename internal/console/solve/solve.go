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

	solver *solver.Solver
	// watched says that ErrOut is a terminal, which a batch need not ask at each line.
	watched bool
}

// Run solves and prints. If ctx ends first, it prints what was proven by then.
func (j *Job) Run(ctx context.Context) (err error) {
	p := j.Position
	_, hasStrategy := p.(strategist)
	switch {
	case j.Proof != "" && !hasStrategy:
		return ErrNoStrategy.With("name", p.Game().Name())
	case j.Proof != "" && p.Outcome().Over:
		return game.ErrOver
	}
	j.solver, err = games.NewSolver(p.Game(), j.Options)
	if err != nil {
		return err
	}
	defer j.solver.Close()
	j.watched = terminal.IsTerminal(j.ErrOut)
	if j.Batch {
		return j.runBatch(ctx)
	}
	began := time.Now()
	analysis := j.analyse(ctx, p)
	err = j.print(p, analysis, time.Since(began))
	switch {
	case err != nil:
		return err
	case ctx.Err() != nil:
		return ErrInterrupted
	case j.Proof == "":
		return nil
	case analysis.Value == game.Unknown:
		return errUnfinished
	}
	return j.writeProof(ctx)
}

// watch shows progress, and bounds a piece of work by --time.
func (j *Job) watch(ctx context.Context) (context.Context, func()) {
	cancel := func() {}
	if j.Time > 0 {
		ctx, cancel = context.WithTimeout(ctx, j.Time)
	}
	if !j.watched {
		return ctx, cancel
	}
	before := j.solver.Nodes()
	stop := terminal.Progress{Out: j.ErrOut}.Watch(func(elapsed time.Duration) string {
		return j.Say.Text("solve.progress", "nodes", j.Say.Count(j.solver.Nodes()-before), "elapsed", elapsed)
	})
	return ctx, func() {
		stop()
		cancel()
	}
}

func (j *Job) analyse(ctx context.Context, p game.Position) solver.Analysis {
	if p.Outcome().Over {
		return solver.Analysis{}
	}
	ctx, stop := j.watch(ctx)
	defer stop()
	switch {
	case j.ValueOnly:
		a := solver.Analysis{Value: j.solver.Value(ctx, p, p.Turn())}
		if j.Distance {
			a.Distance = j.solver.Measure(ctx, p, a, nil).Distance
		}
		return a
	case j.Distance:
		return j.solver.AnalyseWithDistances(ctx, p, math.MaxInt64, nil)
	}
	return j.solver.Analyse(ctx, p, nil)
}
