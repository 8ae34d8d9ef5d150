package solve

import (
	"context"
	"fmt"
	"io"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

const errUnfinished fault.Code = "solve.unfinished_proof"

// strategist is a position whose winner's whole strategy can be written out.
type strategist interface {
	WriteStrategy(ctx context.Context, exact *solver.Solver, out io.Writer) (lines int, err error)
}

func (j Job) checkProof() error {
	p := j.Position
	if j.Proof == "" {
		return nil
	}
	if _, able := p.(strategist); !able {
		return ErrNoStrategy.With("name", p.Game().Name())
	}
	if p.Outcome().Over {
		return game.ErrOver
	}
	return nil
}

func (s *session) writeProof(ctx context.Context, p game.Position, value game.Value) error {
	if s.Proof == "" {
		return nil
	}
	if value == game.Unknown {
		return errUnfinished
	}
	ctx, stop := s.watch(ctx)
	var lines int
	err := disk.ReplaceWith(s.Proof, func(out io.Writer) (err error) {
		lines, err = p.(strategist).WriteStrategy(ctx, s.solver, out)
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
	written := s.Say.Text("solve.proof_written", "path", fault.Escape(s.Proof), "lines", s.Say.Count(int64(lines)))
	fmt.Fprintln(s.ErrOut, written)
	return nil
}
