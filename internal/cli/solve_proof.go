package cli

import (
	"context"
	"fmt"
	"io"

	"tabuleiro/internal/base/disk"
	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/game"
	"tabuleiro/internal/solver"
)

const (
	errNoStrategy fault.Code = "solve.no_strategy"
	errUnfinished fault.Code = "solve.unfinished_proof"
)

// strategist is a position whose winner's whole strategy can be written out.
type strategist interface {
	WriteStrategy(ctx context.Context, exact *solver.Solver, out io.Writer) (lines int, err error)
}

func (s *solving) checkProof(p game.Position) error {
	if s.proof == "" {
		return nil
	}
	if _, able := p.(strategist); !able {
		return misuse(errNoStrategy.With("name", p.Game().Name()))
	}
	if p.Outcome().Over {
		return game.ErrOver
	}
	return nil
}

func (s *solving) writeProof(ctx context.Context, p game.Position, value game.Value) error {
	if s.proof == "" {
		return nil
	} else if value == game.Unknown {
		return errUnfinished
	}
	ctx, stop := s.watch(ctx)
	var lines int
	err := disk.ReplaceWith(s.proof, func(out io.Writer) (err error) {
		lines, err = p.(strategist).WriteStrategy(ctx, s.solver, out)
		return err
	})
	unfinished := err != nil && ctx.Err() != nil
	if stop(); unfinished {
		return errUnfinished
	} else if err == nil {
		fmt.Fprintln(s.errOut, s.say.Text("solve.proof_written", "path", fault.Escape(s.proof), "lines", s.say.Count(int64(lines))))
	}
	return err
}
