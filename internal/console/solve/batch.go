package solve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tabuleiro/internal/base/fault"
	"tabuleiro/internal/base/text"
	"tabuleiro/internal/game"
	"tabuleiro/internal/game/record"
	"tabuleiro/internal/savefile"
)

const (
	errBatchLine fault.Code = "solve.bad_line"
	errLongLine  fault.Code = "solve.long_line"
)

// ErrBadLines ends a batch in which some line was refused. Each has already been reported.
var ErrBadLines = errors.New("the batch had bad lines")

// longestLine holds the moves of a whole game on the largest board, many times over.
const longestLine = 1 << 16

// interruptible passes on some input until ctx ends, so that Ctrl-C need not wait for a read.
func interruptible(ctx context.Context, in io.Reader) io.Reader {
	passed, feed := io.Pipe()
	go func() {
		_, err := io.Copy(feed, in)
		feed.CloseWithError(err)
	}()
	context.AfterFunc(ctx, func() { feed.CloseWithError(ctx.Err()) })
	return passed
}

// movesOn reads the first column of a line, which came with any failure to read it.
func movesOn(line string, err error) ([]string, error) {
	moves, _, hasMoreColumns := strings.Cut(line, "\t")
	switch {
	case err != nil:
		return nil, fault.System(err)
	case len(line) > longestLine && !hasMoreColumns:
		return nil, errLongLine
	}
	return savefile.Words(moves), nil
}

func (j *Job) runBatch(ctx context.Context) error {
	var failed error
	number := 0
	for line, err := range text.ReadLines(interruptible(ctx, j.In), longestLine) {
		if ctx.Err() != nil {
			break
		}
		number++
		var columns []string
		moves, err := movesOn(line, err)
		if err == nil {
			columns, err = j.answer(ctx, moves)
		}
		if err != nil {
			columns = []string{fault.Escape(strings.Join(moves, " ")), "error", "", ""}
			fmt.Fprintln(j.ErrOut, "tabuleiro:", j.Say.Error(errBatchLine.With("line", number, "cause", err)))
			failed = ErrBadLines
		}
		if !j.Distance {
			columns = columns[:3]
		}
		if j.ValueOnly {
			columns = slices.Delete(columns, 2, 3)
		}
		if _, err := fmt.Fprintln(j.Out, strings.Join(columns, "\t")); err != nil {
			return fault.System(err)
		}
	}
	if ctx.Err() != nil {
		return ErrInterrupted
	}
	return failed
}

// answer returns the columns for a line: its moves, their value, the moves that keep it, and the distance.
func (j *Job) answer(ctx context.Context, moves []string) ([]string, error) {
	r, err := record.Replay(j.solver.Game(), moves)
	if err != nil {
		return nil, err
	}
	p := r.Position()
	analysis := j.analyse(ctx, p)
	// The third column is all the moves that keep the value, so part of them would mislead.
	if !j.ValueOnly && len(analysis.Moves) < len(p.Moves()) {
		analysis.Value = game.Unknown
	}
	distance := ""
	if analysis.Distance.Moves > 0 && analysis.Value != game.Unknown {
		distance = strconv.Itoa(analysis.Distance.Moves)
	}
	played, keeping := game.Join(r.Moves(), " "), game.Join(analysis.Keeping(), " ")
	return []string{played, valueName(p, analysis.Value), keeping, distance}, nil
}
