package solve

import (
	"context"
	"fmt"
	"io"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/solver"
)

const errUnfinished fault.Code = "solve.unfinished_proof"

// strategist is a position whose winner's whole strategy can be written out.
type strategist interface {
	WriteStrategy(ctx context.Context, exact *solver.Solver, out io.Writer) (lines int, err error)
}

func (j *Job) writeProof(ctx context.Context) error {
	ctx, stop := j.watch(ctx)
	var lines int
	err := disk.ReplaceWith(j.Proof, func(out io.Writer) (err error) {
		lines, err = j.Position.(strategist).WriteStrategy(ctx, j.solver, out)
		return err
	})
	unfinished := err != nil && ctx.Err() != nil
	stop()
	if unfinished {
		return errUnfinished
	}
	if err != nil {
		return err
	}
	written := j.Say.Text("solve.proof_written", "path", fault.Escape(j.Proof), "lines", j.Say.Count(int64(lines)))
	fmt.Fprintln(j.ErrOut, written)
	return nil
}
